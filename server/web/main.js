/** Holds the state, and after each action brings the page, the requests and the store into line. */
import { followAddress, showAddress } from "./address.js";
import { refreshLimits } from "./api.js";
import { byId, render } from "./dom.js";
import { Remote } from "./remote.js";
import { sessionOf } from "./session.js";
import { actionsThrough, initialState, update } from "./state.js";
import { Store } from "./store.js";
import { drawPage } from "./views/page.js";

const STEP_MS = 1100;
const TICK_MS = 500;

const writer = crypto.getRandomValues(new Uint32Array(2)).join("x");
const store = new Store(window, writer);
let state = initialState(writer, store.load());
let isDue = false;

const actions = actionsThrough((name, ...given) => {
  state = update(state, Date.now(), name, ...given);
  if (!isDue) queueMicrotask(catchUp);
  isDue = true;
});
const remote = new Remote(actions);

/**
 * Calls the action once a cause has lasted so long. A new cause starts the wait anew.
 * @type {(action: () => void, milliseconds: number) => (cause: unknown) => void}
 */
function timer(action, milliseconds) {
  /** @type {{ cause?: unknown, id?: number }} */
  let waiting = {};
  const end = () => ((waiting = {}), action());
  return (cause) => {
    if (cause === waiting.cause) return;
    clearTimeout(waiting.id);
    waiting = cause ? { cause, id: setTimeout(end, milliseconds) } : {};
  };
}
const [stepSoon, tickSoon] = [timer(actions.advance, STEP_MS), timer(actions.tick, TICK_MS)];

function measureBoard() {
  const { clientWidth: width, clientHeight: height } = byId("board");
  if (width !== state.box.width || height !== state.box.height) actions.resized({ width, height });
}

/** The puzzle and mode that were drawn last. */
let staged = "";

/**
 * On a phone, the button that changed the board may be far from it.
 * @param {import("./session.js").Session} session
 */
function showStage({ draft, mode }) {
  const before = staged;
  staged = `${mode} ${draft.choice} ${draft.text}`;
  const isAtWork = document.activeElement?.closest("#text, #board, header");
  if (before && before !== staged && !isAtWork) byId("stage").scrollIntoView({ block: "nearest" });
}

function catchUp() {
  // Here, and not on its event, or an action in between would write over a new address.
  followAddress(store, actions);
  isDue = false;
  const session = sessionOf(state);
  const hasAddress = showAddress(session, store);
  const unsaved = store.save(state);
  render(byId("page"), ...drawPage(session, actions, store));
  showStage(session);
  measureBoard();
  if (unsaved !== state.unsaved) actions.stored(unsaved);
  remote.follow(session.needs);
  stepSoon(session.playback.isPlaying && `${state.tab} ${session.playback.step}`);
  tickSoon(session.needs.length > 0 || !hasAddress);
}

// The browser's own undo knows one box at a time, and would glue two puzzles together.
addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (key === "escape") actions.showRecent(null);
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "z" && !event.shiftKey) actions.undo();
  else actions.redo();
});
addEventListener("beforeinput", (event) => {
  if (!event.inputType.startsWith("history")) return;
  event.preventDefault();
  if (event.inputType === "historyUndo") actions.undo();
  else actions.redo();
});
for (const start of ["mousedown", "keydown", "beforeinput"])
  addEventListener(start, () => state.notice && actions.beginPress(), { capture: true });
addEventListener("popstate", () => actions.tick());
addEventListener("resize", measureBoard);
addEventListener("pagehide", () => Object.values(state.works).forEach((work) => store.leave(work)));
refreshLimits();
actions.tick();
