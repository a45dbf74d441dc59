/** The types that the modules share. Replies are as in openapi.yaml. */

/** @import { Child } from "./dom.js" */
/** @import { Placing } from "./graph/placing.js" */

/**
 * @typedef {{ route: string, body?: string }} Request A GET if it has no body.
 * @typedef {"edit" | "solve" | "play"} Mode
 * @typedef {number | number[]} Move
 * @typedef {[one: string, many: string]} Unit
 * @typedef {{ headline: string, detail: string }} Verdict
 * @typedef {{ width: number, height: number }} Box
 * @typedef {{ label: string, input: object }} Offer Another puzzle that is worth solving.
 */

/**
 * One puzzle, with all the work on it.
 * @typedef {object} Draft
 * @property {string} id Anything but a new mode gives a new one.
 * @property {string} text
 * @property {number} choice A case of a judge's text.
 * @property {Mode | null} mode Until one is chosen, a text with a plan is played and any other edited.
 * @property {Move[] | null} moves Of a game by hand.
 * @property {Placing | null} places Of a graph that was edited by hand.
 */

/**
 * @typedef {object} Doc
 * @property {string} tab
 * @property {Record<string, Draft>} drafts
 * @property {{ name: string, before: Draft, after: Draft }[]} changes
 * @property {number} done How many of the changes are not undone.
 * @property {string} address The link that the page last wrote or followed.
 * @property {string} entry The draft that the browser's history then named.
 * @property {string[]} own The puzzles that this browser tab has changed.
 * @property {number} [migrated] The hash of the version 1 store that it has taken in.
 */

/**
 * What a session may ask of the page around it.
 * @typedef {object} Page
 * @property {() => void} redraw
 * @property {string} notice Why an action changed nothing, or what else to know of it.
 * @property {(notice: string) => void} tell
 * @property {() => void} cancel Ends the page's own requests.
 */

/**
 * @typedef {object} Problem
 * @property {string} code
 * @property {string} detail
 * @property {number} [status] Missing if the service was not reached.
 * @property {string} [pointer]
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

/**
 * All that a board is drawn from.
 * @typedef {object} Scene
 * @property {any} input
 * @property {any} before The input until the last change, if any.
 * @property {Placing | null} places
 * @property {Mode} mode
 * @property {string} tool
 * @property {number[]} selected
 * @property {any} answer In Solve, once it has come.
 * @property {any} replay
 * @property {number} step How many of the replay's steps have been played.
 * @property {boolean} canMove
 * @property {boolean} revealed The player has asked for Rules.reveal.
 * @property {number[]} sent The moves that are on their way.
 * @property {number[]} hint
 * @property {number[]} mistake
 * @property {Map<number, { score: number | null, isBest: boolean }>} worth By move.
 * @property {number[]} named The nodes or players that a complaint names.
 * @property {string} pointer Where the API found a fault, or "".
 * @property {Box} box The board's size.
 */

/**
 * @typedef {object} Actions
 * @property {(input: any, place?: string) => void} change `place` is where it is being typed.
 * @property {(place: string) => any} abandon Takes back what was typed there, and gives the input.
 * @property {(input: any, places: Placing | null) => void} rearrange A change that moves nodes.
 * @property {(selected: number[]) => void} select
 * @property {(move: Move) => void} move
 * @property {(notice: string) => void} tell
 * @property {() => void} redraw
 */

/**
 * How the API plays one kind of input, and the words for it.
 * @typedef {object} Rules
 * @property {string} route
 * @property {string} planField
 * @property {Unit} unit What the optimum counts.
 * @property {Move[]} opening The plan before the first move.
 * @property {(replay: any) => boolean} isOver
 * @property {(replay: any) => number} movesPlayed Before the end.
 * @property {(replay: any, move: number) => number} stepsBefore
 * @property {(move: Move) => string} advise The move as an order, such as "shoot node 3".
 * @property {(answer: any) => Verdict} announce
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
 * @property {string} noun What its moves choose.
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
