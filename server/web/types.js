/** The types that the modules share. Replies are as in openapi.yaml. */

/**
 * @typedef {object} Problem
 * @property {string} code
 * @property {string} detail
 * @property {string} [pointer]
 * @property {number} [line]
 * @property {number} [column]
 * @property {number} [lower_bound]
 * @property {number} [upper_bound]
 * @property {number[]} [kills]
 * @property {number[]} [order]
 */

/**
 * What is known of the optimum. The bounds differ if it is not proven.
 * @typedef {object} Optimum
 * @property {number} lower
 * @property {number} upper
 * @property {number[] | null} plan Reaches `lower`; null if the puzzle is impossible.
 * @property {any} reply The answer or the problem, as it came.
 */

/** @typedef {"edit" | "solve" | "play"} Mode */
/** @typedef {{ headline: string, detail: string }} Verdict */

/**
 * All that a board is drawn from.
 * @template Input, Replay
 * @typedef {object} Scene
 * @property {Input} input
 * @property {Mode} mode
 * @property {string} tool
 * @property {number | null} selected
 * @property {string} pointer Where the API found a fault, or "".
 * @property {Optimum | null} optimum
 * @property {Replay | null} replay
 * @property {number} step How many of the replay's steps have been played.
 * @property {boolean} revealed The player has asked to see the escape.
 */

/**
 * @template Input
 * @typedef {object} Actions
 * @property {(input: Input) => void} change
 * @property {(node: number | null) => void} select
 * @property {(move: number) => void} move
 */

/**
 * One tab.
 * @template Input, Replay
 * @typedef {object} Puzzle
 * @property {string} name Its route and its icon.
 * @property {string} title
 * @property {string} rules
 * @property {string} unit What the optimum counts.
 * @property {"shots" | "kills" | "order"} planField
 * @property {number[]} opening The plan before the first move.
 * @property {Record<string, Input>} presets
 * @property {() => Input} random
 * @property {Record<string, string>} tools Each with its hint; the first is the default.
 * @property {(value: any) => boolean} canDraw Whether it has the right shape and is small enough.
 * @property {(replay: Replay) => boolean} isOver
 * @property {(answer: any) => number} score
 * @property {(answer: any) => Verdict} announce
 * @property {(replay: Replay, optimum: Optimum) => Verdict} judge Of the player's own plan.
 * @property {(scene: Scene<Input, Replay>) => string} narrate
 * @property {(scene: Scene<Input, Replay>, actions: Actions<Input>, width: number) => Element} draw
 */

export {};
