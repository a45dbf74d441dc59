/** The actions that happen around a person: replies, the clock, the pointer and the browser. */
import { alter, edit, replacePuzzle, setForgotten } from "./changes.js";
import { formatInput } from "./json-text.js";
import { sessionOf } from "./session.js";

/** @import { Camera } from "./graph/camera.js" */
/** @import { Need } from "./session.js" */
/** @import { Box, Problem, Row, State } from "./types.js" */

/**
 * Each move that was accepted is a step of its own.
 * @type {(state: State, position: import("./game.js").Position) => void}
 */
function accept(state, position) {
  const { game, mode, rules } = sessionOf(state);
  const { plan, replay, refused } = position;
  const known = game?.plan.length ?? 0;
  for (let length = known + 1; length <= plan.length; length++)
    edit(state, { moves: plan.slice(0, length), mode });
  alter(state, { queue: [], refused });
  // The board must show the position in which the move was refused.
  if (refused) alter(state, { step: null, isPlaying: false });
  const { slot, about, key } = sessionOf(state).game?.locating ?? {};
  if (plan.length === known || !slot || !about || !key) return;
  state.replies[slot] = { about, key, value: { ...position, refused: null } };
  // A move may take several steps, and each should be seen.
  if (mode === "play" && !refused)
    alter(state, { step: rules.stepsBefore(replay, plan.length - 1) + 1, isPlaying: true });
}

export const EVENTS = {
  /** @type {(state: State, need: Need<any>) => void} */
  asked(state, { slot }) {
    state.askedAt[slot] = state.now;
  },
  /** @type {(state: State, need: Need<any>, outcome: { value?: any, problem?: Problem }) => void} */
  replied(state, { slot, about, key }, { value, problem }) {
    const { needs, generating, game } = sessionOf(state);
    if (!needs.some((need) => need.slot === slot && need.key === key)) return;
    if (problem?.code === "unreachable") state.outage = problem;
    else if (value && slot === generating.slot) replacePuzzle(state, { text: formatInput(value) });
    else if (value && slot === game?.moving.slot) accept(state, value);
    else state.replies[slot] = { about, key, value, problem };
  },
  /** @type {(state: State) => void} */
  tick() {},
  /** @type {(state: State) => void} */
  advance: (state) => alter(state, { step: sessionOf(state).playback.step + 1 }),
  /** @type {(state: State, player: number | null) => void} */
  consider: (state, player) => alter(state, { considered: player }),
  /** @type {(state: State, camera: Camera | null) => void} */
  moveCamera: (state, camera) => alter(state, { camera }),
  /** @type {(state: State) => void} */
  beginTyping(state) {
    state.typing = null;
  },
  /** @type {(state: State, place: string) => void} */
  typedNoNumber: (state, place) => alter(state, { unfinished: place }),
  /**
   * A notice lasts until a command that begins after it, so it outlives the press that caused it.
   * @type {(state: State) => void}
   */
  beginPress(state) {
    if (state.notice) state.notice = { ...state.notice, isRead: true };
  },
  /** @type {(state: State, rows: Row[]) => void} */
  listed(state, rows) {
    state.recent = { rows, undoable: [] };
  },
  setForgotten,
  /** @type {(state: State, source: string, note: string) => void} */
  copied(state, source, note) {
    state.copied = { source, note };
  },
  /** @type {(state: State, unsaved: State["unsaved"]) => void} */
  stored(state, unsaved) {
    state.unsaved = unsaved;
  },
  /** @type {(state: State, box: Box) => void} */
  resized(state, box) {
    state.box = box;
  },
};
