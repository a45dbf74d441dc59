/** The page's one state, and the named actions that change it. This needs no browser. */
import { isPastALimit, parsed } from "./api.js";
import {
  countRemoved,
  draftOf,
  extended,
  isSamePuzzle,
  isSameWork,
  replaced,
  retreated,
  shownIn,
  stepOfLastMove,
} from "./history.js";
import { formatInput, looksLikeObject } from "./json-text.js";
import { PUZZLES, exampleOf, puzzleNamed } from "./puzzles/index.js";
import { sessionOf } from "./session.js";

/** @import { Camera } from "./graph/camera.js" */
/** @import { Need } from "./session.js" */
/** @import { Activity, Box, Draft, Mode, Move, Problem, Row, State, Work } from "./types.js" */

/** Keys in the text box that each come within this time of the last are undone together. */
const TYPING_PAUSE_MS = 1500;

/** @type {Omit<Activity, "tool" | "camera">} */
// prettier-ignore
const IDLE = {
  selected: [], queue: [], refused: null, isHinted: false, showsWorth: false, demo: null, step: null,
  isPlaying: false, generating: "", isCutLink: false, before: null, considered: null, unfinished: "",
};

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

/** @type {(state: State, changes: Partial<Activity>) => void} */
function alter(state, changes) {
  state.activities[state.tab] = { ...state.activities[state.tab], ...changes };
}

/**
 * Puts a work on screen, and ends what belonged to the draft before.
 * @type {(state: State, work: Work) => void}
 */
function show(state, work) {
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
function commit(state, work) {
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
function edit(state, changes, place = "") {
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
function tell(state, text, named = []) {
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
function resetTool(state) {
  const { tools, blank } = puzzleNamed(state.tab);
  const isBlank = shownIn(state.works[state.tab]).text === formatInput(blank);
  alter(state, { tool: isBlank && "Add node" in tools ? "Add node" : Object.keys(tools)[0] });
}

/** @type {(state: State, changes: Partial<Draft>, place?: string) => void} */
function replacePuzzle(state, changes, place) {
  write(state, changes, place);
  resetTool(state);
}

/**
 * An edit on the board, which makes JSON of whatever the text was.
 * @type {(state: State, input: object, changes: Partial<Draft>, place?: string) => void}
 */
function editOnBoard(state, input, changes, place) {
  const { cases, draft } = sessionOf(state);
  write(state, { text: formatInput(input), ...changes }, place);
  const notice = `Only case ${draft.choice + 1} is kept. Undo brings back all ${cases.length} cases.`;
  if (cases.length > 1) tell(state, notice);
}

/** @type {(state: State) => void} */
function takeBack(state) {
  const { work, game, rules, activity } = sessionOf(state);
  if (activity.queue.length > 0) return alter(state, { queue: activity.queue.slice(0, -1) });
  if (!game || game.plan.length <= rules.opening.length) return;
  const moves = game.plan.slice(0, -1);
  const before = work.steps[stepOfLastMove(work) - 1];
  // Before its first move, a game that was not given has no list.
  const isStart = moves.length === rules.opening.length && !game.hasGivenPlan && !before?.moves;
  commit(state, retreated(work, isStart ? null : moves));
}

/** @type {(state: State, isDropped: (problem: Problem) => boolean) => void} */
function dropFailures(state, isDropped) {
  for (const [slot, { problem }] of Object.entries(state.replies))
    if (problem && isDropped(problem)) delete state.replies[slot];
}

/** What a person does. Each ends any aim, and asks again for what the service failed to answer. */
const COMMANDS = {
  /** @type {(state: State, name: string) => void} */
  open(state, name) {
    alter(state, { isPlaying: false });
    Object.assign(state, { tab: name, typing: null });
  },
  /** @type {(state: State, work: Work) => void} */
  reopen(state, work) {
    COMMANDS.open(state, work.name);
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
    const back = { ...work, steps: work.steps.slice(0, work.at), at: work.at - 1 };
    commit(state, replaced(back, { ...shownIn(back), mode: "edit" }));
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
    if (activity.queue.length > 0 || isGoingBack) takeBack(state);
    else if (work.at > 0) commit(state, { ...work, at: work.at - 1 });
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
    state.recent = { rows: null };
  },
  /**
   * Does only what every command does.
   * @type {(state: State) => void}
   */
  dismiss() {},
  tell,
};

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

/** What happens around a person: replies, the clock, the pointer and the browser. */
const EVENTS = {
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
    state.recent = { rows };
  },
  /**
   * The list stays open, and the row in its place.
   * @type {(state: State, fingerprint: string, isForgotten: boolean) => void}
   */
  setForgotten(state, fingerprint, isForgotten) {
    const mark = (/** @type {Row} */ row) =>
      row.fingerprint === fingerprint ? { ...row, isForgotten } : row;
    if (state.recent?.rows) state.recent = { rows: state.recent.rows.map(mark) };
  },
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
  Object.assign(state, { outage: null, copied: null, recent: null });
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
