/** The page's state, and how a named action changes it. This needs no browser. */
import { IDLE, alter, dropFailures, setForgotten } from "./changes.js";
import { COMMANDS } from "./commands.js";
import { EVENTS } from "./events.js";
import { draftOf } from "./history.js";
import { PUZZLES, exampleOf } from "./puzzles/index.js";
import { sessionOf } from "./session.js";

/** @import { Activity, State, Work } from "./types.js" */

/**
 * @param {string} writer
 * @param {{ tab?: string, works: Record<string, Work | undefined> }} stored
 * @returns {State}
 */
export function initialState(writer, { tab = PUZZLES[0].name, works }) {
  /** @type {<T>(make: (puzzle: (typeof PUZZLES)[0]) => T) => Record<string, T>} */
  const each = (make) => Object.fromEntries(PUZZLES.map((puzzle) => [puzzle.name, make(puzzle)]));
  return {
    writer,
    records: 0,
    now: 0,
    tab,
    replies: {},
    askedAt: {},
    outage: null,
    notice: null,
    typing: null,
    copied: null,
    recent: null,
    unsaved: null,
    isApiOpen: false,
    box: { width: 0, height: 0 },
    works: each(
      ({ name }) =>
        works[name] ?? { id: "", name, editedAt: 0, steps: [draftOf(exampleOf(name))], at: 0 },
    ),
    activities: each(({ tools }) => ({ ...IDLE, tool: Object.keys(tools)[0], camera: null })),
  };
}

const ACTIONS = { ...COMMANDS, ...EVENTS };

/**
 * @typedef {{ [Name in keyof typeof ACTIONS]: (typeof ACTIONS)[Name] extends
 *   (state: State, ...given: infer Given) => void ? (...given: Given) => void : never }} Actions
 */

/**
 * What every command does first.
 * @type {(state: State, name: keyof Actions) => void}
 */
function beginCommand(state, name) {
  const { generating, game, activity } = sessionOf(state);
  if (name !== "retry" && (state.outage || generating.problem)) alter(state, { generating: "" });
  // After a move has failed, the next one is another try at it.
  if (name === "move" && (state.outage || game?.moving.problem))
    alter(state, { queue: activity.queue.slice(0, -1) });
  alter(state, { selected: [], refused: null, unfinished: "" });
  dropFailures(state, ({ status = 0 }) => status >= 500);
  Object.assign(state, { outage: null, copied: null });
  // Closing the list makes its removals final, so only a command that is about the list does that.
  const rows = state.recent?.rows;
  state.recent = rows?.some(({ isForgotten }) => isForgotten) ? { rows, undoable: [] } : null;
  if (state.notice?.isRead) state.notice = null;
}

/**
 * What is left of an act that is only begun, if the command takes back a part of that and no step.
 * Such an act is a choice of nodes, or a cell that holds no number yet.
 * @type {(state: State, name: keyof Actions) => Partial<Activity> | null}
 */
function withoutBegunAct(state, name) {
  const { activity, rules } = sessionOf(state);
  const { selected, unfinished } = activity;
  if (selected.length > 0 && (name === "undo" || (name === "takeBack" && rules.hasVolleys)))
    return { selected: selected.slice(0, -1) };
  const hasNoStep = unfinished !== "" && state.typing?.place !== unfinished;
  return name === "undo" && hasNoStep ? { unfinished: "" } : null;
}

/**
 * The state after an action. The old one stays as it was: an action only changes this copy's
 * members, and the entries of its four tables.
 * @type {(old: State, now: number, name: keyof Actions, ...given: any[]) => State}
 */
export function update(old, now, name, ...given) {
  const state = {
    ...old,
    now,
    works: { ...old.works },
    activities: { ...old.activities },
    replies: { ...old.replies },
    askedAt: { ...old.askedAt },
  };
  const removal = name === "undo" ? state.recent?.undoable.at(-1) : undefined;
  if (removal !== undefined) {
    setForgotten(state, removal, false);
    return state;
  }
  const action = /** @type {(state: State, ...given: any[]) => void} */ (ACTIONS[name]);
  const left = name in COMMANDS ? withoutBegunAct(state, name) : null;
  if (name in COMMANDS) beginCommand(state, name);
  if (left) alter(state, left);
  else action(state, ...given);
  return state;
}

/** @type {(dispatch: (name: keyof Actions, ...given: any[]) => void) => Actions} */
export function actionsThrough(dispatch) {
  const names = /** @type {(keyof Actions)[]} */ (Object.keys(ACTIONS));
  return /** @type {any} */ (
    Object.fromEntries(names.map((name) => [name, dispatch.bind(null, name)]))
  );
}
