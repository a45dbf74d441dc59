/** The types that the modules share. Replies are as in openapi.yaml. */

/** @import { Child } from "./dom.js" */
/** @import { Placing } from "./graph/placing.js" */

/**
 * @typedef {{ route: string, body?: string }} Request A GET if it has no body.
 * @typedef {"edit" | "solve" | "play"} Mode
 * @typedef {number | number[]} Move
 * @typedef {{ headline: string, detail: string }} Verdict
 * @typedef {{ width: number, height: number }} Box
 * @typedef {{ label: string, input: any }} Offer Another puzzle that is worth solving.
 */

/**
 * One step of a puzzle's history.
 * @typedef {object} Draft
 * @property {string} text
 * @property {number} choice A case of a judge's text.
 * @property {Mode | null} mode Until one is chosen, a text with a plan is played and any other edited.
 * @property {Move[] | null} moves Of a game by hand: those that the service accepted.
 * @property {Placing | null} places Of a graph that was edited by hand.
 */

/**
 * One puzzle with its history, which is one stored record.
 * @typedef {object} Work
 * @property {string} id It starts with the `writer` that made it.
 * @property {string} name
 * @property {number} editedAt
 * @property {Draft[]} steps
 * @property {number} at The step on screen. Redo reaches the later ones.
 */

/**
 * What is going on in one puzzle's tab. None of it is stored.
 * @typedef {object} Activity
 * @property {string} tool
 * @property {number[]} selected
 * @property {Move[]} queue Moves that the service has not yet accepted.
 * @property {Refused | null} refused
 * @property {boolean} isHinted
 * @property {boolean} showsWorth
 * @property {"escape" | number | null} demo Shown in place of the game; a number is a better line's start.
 * @property {number | null} step Of the replay; null where it opens.
 * @property {boolean} isPlaying
 * @property {string} generating The route that is asked for a new puzzle.
 * @property {boolean} isCutLink
 * @property {string} unfinished The place of a cell whose text is no whole number.
 * @property {any} before The input until the last change.
 * @property {number | null} considered The player under the pointer.
 * @property {import("./graph/camera.js").Camera | null} camera
 */

/**
 * @typedef {{ problem: Problem, move: Move }} Refused
 * @typedef {{ text: string, named: number[], isAboutMark?: boolean }} Message With the nodes or
 *   players that it names, and whether it speaks of a mark in the text.
 * @typedef {{ about: string, key: string, value?: any, problem?: Problem }} Reply
 * @typedef {{ id: string, works: Work[], isForgotten: boolean }} Row Of Recent. It opens the first
 *   of its records, which covers the others.
 */

/**
 * Changes that are undone together.
 * @typedef {object} Typing
 * @property {string} place
 * @property {number} at
 * @property {any} before The input.
 * @property {boolean} hasAdded Whether the last one added text.
 */

/**
 * @typedef {object} State
 * @property {string} writer Names this load of the page, so no other browser tab has it.
 * @property {number} records How many it has begun.
 * @property {number} now
 * @property {string} tab
 * @property {Record<string, Work>} works
 * @property {Record<string, Activity>} activities
 * @property {Record<string, Reply>} replies The last in each slot.
 * @property {Record<string, number>} askedAt By slot.
 * @property {Problem | null} outage While it lasts, nothing is asked.
 * @property {Message & { isRead: boolean } | null} notice
 * @property {Typing | null} typing
 * @property {{ source: string, note: string } | null} copied
 * @property {{ rows: Row[] | null, undoable: string[] } | null} recent While the list is open. The
 *   store gives the rows. Undo puts back those that were removed since the last command.
 * @property {"history" | "puzzle" | null} unsaved
 * @property {boolean} isApiOpen
 * @property {Box} box The board's size.
 */

/**
 * @typedef {object} Problem
 * @property {string} code
 * @property {string} detail
 * @property {number} [status] Missing if the service was not reached.
 * @property {string} [pointer]
 * @property {string} [reason]
 * @property {string} [see]
 * @property {number} [node]
 * @property {number} [limit]
 * @property {number} [line]
 * @property {number} [column]
 * @property {number[][]} [rounds] The best hunt that a stopped search found.
 */

/**
 * @typedef {object} Review
 * @property {string} [verdict] Or "unproven": the continuation is only the best that was found.
 * @property {number | null} optimum
 * @property {number | null} reachable
 * @property {number | null} first_mistake
 * @property {Move[]} continuation
 * @property {{ move: number, reachable: number | null }[]} [moves]
 */

/**
 * @typedef {object} Solution
 * @property {any} reply The answer, or the problem of a search that reached its limit.
 * @property {Move[] | null} plan
 * @property {any} replay Null if there is no plan, or no board to show it on.
 * @property {Offer | null} offer
 */

/** @typedef {import("./state.js").Actions} Actions */
/** @typedef {ReturnType<typeof import("./views/stage.js").sceneOf>} Scene */

/**
 * How the API plays one kind of input, and the words for it.
 * @typedef {object} Rules
 * @property {string} route
 * @property {string} planField
 * @property {string} unit What the optimum counts.
 * @property {Move[]} opening The plan before the first move.
 * @property {boolean} [hasVolleys] A move is made of several choices.
 * @property {(input: any, plan: Move[] | null) => object | null} [defaults] The fields that the
 *   page assumes and the API would not, if the input lacks any.
 * @property {(replay: any) => boolean} isOver
 * @property {(replay: any) => number} movesPlayed Before the end.
 * @property {(replay: any, move: number) => number} stepsBefore
 * @property {(move: Move) => string} advise The move as an order, such as "shoot node 3".
 * @property {(answer: any, offer: Offer | null) => Verdict} announce
 * @property {(replay: any) => string} standing The headline of a game so far.
 * @property {(scene: Scene) => string} narrate
 * @property {{ label: string, isThere: (replay: any) => boolean }} [reveal]
 * @property {(input: any, answer: any, signal: AbortSignal) => Promise<Offer | null>} [offer]
 * @property {(input: any, replay: any, moves: number, signal: AbortSignal) => Promise<Review>} [review]
 *   For a route that has no review of its own. It judges the replay's first moves.
 */

/**
 * One tab.
 * @typedef {object} Puzzle
 * @property {string} name Its route and its icon.
 * @property {string} title
 * @property {string} story
 * @property {(input: any) => string} sizeOf
 * @property {object} blank
 * @property {Record<string, object>} presets
 * @property {Record<string, string>} tools Each with its hint; the first is the default.
 * @property {(value: any) => boolean} canDraw Whether it has the right shape and is small enough.
 * @property {(input: any) => Rules} rulesOf
 * @property {(input: any) => number[][]} judgeLines
 * @property {(field: string, indices: number[], input: any) => string | undefined} nameOf A place.
 * @property {(scene: Scene, actions: Actions) => Child} draw
 * @property {(scene: Scene, actions: Actions) => Child[]} [controls] Beside the shared ones.
 */

export {};
