/** The actions that a person takes. */
import { isPastALimit, parsed } from "./api.js";
import {
  alter,
  commit,
  dropFailures,
  edit,
  editOnBoard,
  replacePuzzle,
  resetTool,
  show,
  takeBack,
  tell,
} from "./changes.js";
import { isSamePuzzle, isSameWork, replaced, shownIn } from "./history.js";
import { looksLikeObject } from "./json-text.js";
import { exampleOf } from "./puzzles/index.js";
import { sessionOf } from "./session.js";

/** @import { Activity, Draft, Mode, Move, State, Work } from "./types.js" */

/**
 * The step before an edit may be a game, but who types in a cell means to stay with the cells.
 * @type {(work: Work) => Work}
 */
const inEditMode = (work) => replaced(work, { ...shownIn(work), mode: "edit" });

/** Each ends any aim, and asks again for what the service failed to answer. */
export const COMMANDS = {
  /** @type {(state: State, name: string) => void} */
  open(state, name) {
    alter(state, { isPlaying: false });
    Object.assign(state, { tab: name, typing: null });
  },
  /** @type {(state: State, work: Work) => void} */
  reopen(state, work) {
    COMMANDS.open(state, work.name);
    state.recent = null;
    // As a copy, even of a record of our own, so that it can cover no later edit.
    show(state, { ...work, id: "" });
    resetTool(state);
  },
  /** @type {(state: State, name: string, draft: Draft, isWhole: boolean) => void} */
  follow(state, name, draft, isWhole) {
    COMMANDS.open(state, name);
    const held = shownIn(state.works[name]);
    state.notice = null;
    if (isWhole ? isSameWork(draft, held) : draft.text === held.text) return;
    edit(state, draft);
    resetTool(state);
    const { text } = draft;
    alter(state, {
      isCutLink: !isWhole && looksLikeObject(text) && !/\}\s*$/.test(text) && !parsed(text),
    });
    if (held.moves || held.text !== exampleOf(name))
      tell(state, "This address replaced your puzzle. Undo brings yours back.");
  },
  /** @type {(state: State, mode: Mode) => void} */
  enter(state, mode) {
    // The service may have been restarted with higher limits.
    dropFailures(state, isPastALimit);
    if (mode !== sessionOf(state).mode) resetTool(state);
    edit(state, { mode });
  },
  write: replacePuzzle,
  /** @type {(state: State, input: object, place?: string) => void} */
  change: (state, input, place) => editOnBoard(state, input, {}, place),
  /** @type {(state: State, input: object) => void} */
  solveInstead: (state, input) => editOnBoard(state, input, { mode: "solve" }),
  /** @type {(state: State, input: object | null, places: Draft["places"]) => void} */
  rearrange: (state, input, places) =>
    input ? editOnBoard(state, input, { places }) : edit(state, { places }),
  /**
   * Takes back what was typed in that place, and leaves no trace of it.
   * @type {(state: State, place: string) => void}
   */
  abandon(state, place) {
    const work = state.works[state.tab];
    if (state.typing?.place !== place) return;
    commit(state, inEditMode({ ...work, steps: work.steps.slice(0, work.at), at: work.at - 1 }));
  },
  /** @type {(state: State) => void} */
  undo(state) {
    const { work, draft, mode, rules, activity } = sessionOf(state);
    // After Take back, the moves before may have no steps of their own.
    const isGoingBack =
      mode === "play" &&
      (draft.moves?.length ?? 0) > rules.opening.length &&
      isSamePuzzle(draft, work.steps[work.at + 1]) &&
      !work.steps[work.at - 1]?.moves;
    if (activity.queue.length > 0 || isGoingBack) return takeBack(state);
    if (work.at === 0) return;
    const back = { ...work, at: work.at - 1 };
    const isInCell = state.typing !== null && state.typing.place !== "text";
    commit(state, isInCell ? inEditMode(back) : back);
  },
  /** @type {(state: State) => void} */
  redo(state) {
    const work = state.works[state.tab];
    if (work.at + 1 < work.steps.length) commit(state, { ...work, at: work.at + 1 });
  },
  /** @type {(state: State, move: Move) => void} */
  move(state, move) {
    const { game, activity } = sessionOf(state);
    if (game?.canMove) alter(state, { queue: [...activity.queue, move], isHinted: false });
  },
  takeBack,
  /** @type {(state: State) => void} */
  startOver(state) {
    edit(state, { moves: sessionOf(state).rules.opening, mode: "play" });
    alter(state, { queue: [] });
  },
  /** @type {(state: State, tool: string) => void} */
  pickTool: (state, tool) => alter(state, { tool }),
  /** @type {(state: State, nodes: number[]) => void} */
  select: (state, nodes) => alter(state, { selected: nodes }),
  /** @type {(state: State) => void} */
  askForHint: (state) => alter(state, { isHinted: true }),
  /** @type {(state: State, isOn: boolean) => void} */
  rateMoves: (state, isOn) => alter(state, { showsWorth: isOn }),
  /** @type {(state: State, demo: Activity["demo"]) => void} */
  showDemo: (state, demo) => alter(state, { demo, step: null, isPlaying: demo !== null }),
  /** @type {(state: State, step: number) => void} */
  stopAt: (state, step) => alter(state, { step, isPlaying: false }),
  /** @type {(state: State, step: number) => void} */
  playFrom: (state, step) => alter(state, { step, isPlaying: true }),
  /** @type {(state: State, route: string) => void} */
  generate: (state, route) => alter(state, { generating: route }),
  /** @type {(state: State) => void} */
  retry(state) {
    dropFailures(state, () => true);
    const { solving } = sessionOf(state);
    if (solving.value?.reply.code) delete state.replies[solving.slot];
  },
  /** @type {(state: State) => void} */
  cancel(state) {
    const { activity, mode } = sessionOf(state);
    if (mode === "solve" && !activity.generating) edit(state, { mode: "edit" });
    alter(state, { generating: "", demo: null, step: null });
    const { slot, about, key, isPending } = sessionOf(state).api;
    if (isPending)
      state.replies[slot] = { about, key, problem: { code: "cancelled", detail: "Cancelled." } };
  },
  /** @type {(state: State, isOpen: boolean) => void} */
  showApi(state, isOpen) {
    state.isApiOpen = isOpen;
    delete state.replies[sessionOf(state).api.slot];
  },
  /** @type {(state: State) => void} */
  showRecent(state) {
    state.recent = { rows: null, undoable: [] };
  },
  /** @type {(state: State) => void} */
  dismiss(state) {
    state.recent = null;
  },
  tell,
};
