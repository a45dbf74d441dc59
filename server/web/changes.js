/** The changes to the state that several actions share. */
import {
  countRemoved,
  extended,
  isSamePuzzle,
  isSameWork,
  replaced,
  retreated,
  shownIn,
  stepOfLastMove,
} from "./history.js";
import { formatInput } from "./json-text.js";
import { puzzleNamed } from "./puzzles/index.js";
import { sessionOf } from "./session.js";

/** @import { Activity, Draft, Problem, State, Work } from "./types.js" */

/** Keys in the text box that each come within this time of the last are undone together. */
const TYPING_PAUSE_MS = 1500;

/** @type {Omit<Activity, "tool" | "camera">} */
// prettier-ignore
export const IDLE = {
  selected: [], queue: [], refused: null, isHinted: false, showsWorth: false, demo: null, step: null,
  isPlaying: false, generating: "", isCutLink: false, before: null, considered: null, unfinished: "",
};

/** @type {(state: State, changes: Partial<Activity>) => void} */
export function alter(state, changes) {
  state.activities[state.tab] = { ...state.activities[state.tab], ...changes };
}

/**
 * Puts a work on screen, and ends what belonged to the draft before.
 * @type {(state: State, work: Work) => void}
 */
export function show(state, work) {
  const { draft, input, activity } = sessionOf(state);
  const next = shownIn(work);
  state.works[state.tab] = work;
  state.typing = null;
  if (!isSamePuzzle(draft, next)) alter(state, { ...IDLE, before: input });
  else if (String(draft.moves) !== String(next.moves))
    alter(state, { ...IDLE, showsWorth: activity.showsWorth });
  else if (draft.mode !== next.mode) alter(state, { demo: null, step: null, isPlaying: false });
}

/**
 * Shows an edited work. One that another load of the page made becomes a record of our own.
 * @type {(state: State, work: Work) => void}
 */
export function commit(state, work) {
  const id = work.id.startsWith(state.writer) ? work.id : `${state.writer}-${++state.records}`;
  show(state, { ...work, id, editedAt: state.now });
}

/**
 * Whether a key in the text box belongs to the step before it. One that removes what that step
 * added does not, so a slip loses nothing.
 * @type {(state: State, before: string, after: string) => boolean}
 */
function continuesText({ typing, now }, before, after) {
  if (!typing || now - typing.at >= TYPING_PAUSE_MS) return false;
  const removed = countRemoved(before, after);
  return removed === 0 || (removed === 1 && !typing.hasAdded);
}

/**
 * Changes the draft on screen. Changes that are typed in one `place` make one step.
 * @type {(state: State, changes: Partial<Draft>, place?: string) => void}
 */
export function edit(state, changes, place = "") {
  const { work, draft, input } = sessionOf(state);
  const { typing, now } = state;
  const next = { ...draft, ...changes };
  // A text box has only these line ends, and a fault's place must match it.
  next.text = next.text.replace(/\r\n?/g, "\n").replace(/^\uFEFF/, "");
  if (isSameWork(draft, next)) {
    if (next.mode !== draft.mode) show(state, replaced(work, next));
    return;
  }
  const goesOn =
    typing?.place === place && (place !== "text" || continuesText(state, draft.text, next.text));
  commit(state, goesOn ? replaced(work, next) : extended(work, next));
  if (!place) return;
  const hasAdded = countRemoved(next.text, draft.text) > 0;
  state.typing = { place, at: now, before: goesOn ? typing.before : input, hasAdded };
}

/** @type {(state: State, text: string, named?: number[]) => void} */
export function tell(state, text, named = []) {
  state.notice = { text, named, isRead: false };
}

/**
 * Replaces the puzzle. The same one again keeps its game.
 * @type {(state: State, changes: Partial<Draft>, place?: string) => void}
 */
function write(state, changes, place) {
  const draft = shownIn(state.works[state.tab]);
  const isSame = isSamePuzzle(draft, { ...draft, choice: 0, ...changes });
  edit(state, isSame ? changes : { choice: 0, mode: null, moves: null, ...changes }, place);
  alter(state, { generating: "" });
}

/**
 * A tool outlasts only the edits that are made on the board, since it may remove what it touches.
 * @param {State} state
 */
export function resetTool(state) {
  const { tools, blank } = puzzleNamed(state.tab);
  const isBlank = shownIn(state.works[state.tab]).text === formatInput(blank);
  alter(state, { tool: isBlank && "Add node" in tools ? "Add node" : Object.keys(tools)[0] });
}

/** @type {(state: State, changes: Partial<Draft>, place?: string) => void} */
export function replacePuzzle(state, changes, place) {
  write(state, changes, place);
  resetTool(state);
}

/**
 * An edit on the board, which makes JSON of whatever the text was.
 * @type {(state: State, input: object, changes: Partial<Draft>, place?: string) => void}
 */
export function editOnBoard(state, input, changes, place) {
  const { cases, draft } = sessionOf(state);
  write(state, { text: formatInput(input), ...changes }, place);
  const notice = `Only case ${draft.choice + 1} is kept. Undo brings back all ${cases.length} cases.`;
  if (cases.length > 1) tell(state, notice);
}

/** @type {(state: State) => void} */
export function takeBack(state) {
  const { work, game, rules, activity } = sessionOf(state);
  if (activity.queue.length > 0) return alter(state, { queue: activity.queue.slice(0, -1) });
  if (!game || game.plan.length <= rules.opening.length) return;
  const moves = game.plan.slice(0, -1);
  const before = work.steps[stepOfLastMove(work) - 1];
  // Before its first move, a game that was not given has no list.
  const isStart = moves.length === rules.opening.length && !game.hasGivenPlan && !before?.moves;
  commit(state, retreated(work, isStart ? null : moves));
}

/**
 * The list stays open, and the row in its place.
 * @type {(state: State, id: string, isForgotten: boolean) => void}
 */
export function setForgotten(state, id, isForgotten) {
  if (!state.recent?.rows) return;
  const rows = state.recent.rows.map((row) => (row.id === id ? { ...row, isForgotten } : row));
  const others = state.recent.undoable.filter((other) => other !== id);
  state.recent = { rows, undoable: isForgotten ? [...others, id] : others };
}

/** @type {(state: State, isDropped: (problem: Problem) => boolean) => void} */
export function dropFailures(state, isDropped) {
  for (const [slot, { problem }] of Object.entries(state.replies))
    if (problem && isDropped(problem)) delete state.replies[slot];
}
