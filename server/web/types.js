/** The types that the modules share. Replies are as in openapi.yaml. */

/** @import { Child } from "./dom.js" */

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
 * @typedef {object} Problem
 * @property {string} code
 * @property {string} detail
 * @property {number} [status] Missing if the service was not reached.
 * @property {string} [pointer]
 * @property {number} [line]
 * @property {number} [column]
 */

/**
 * @typedef {object} Review
 * @property {string} [verdict]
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
