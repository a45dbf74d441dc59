/** Connects the app to the browser: its address, screen, clock and keys. */
import { followAddress, showAddress } from "./address.js";
import { refreshLimits } from "./api.js";
import { App } from "./app.js";
import { byId, render } from "./dom.js";
import { guardPresses } from "./presses.js";
import { drawPage } from "./views/page.js";

/** @import { Session } from "./session.js" */

const STEP_MS = 1100;
const TICK_MS = 500;

/** Whether the browser took the last address. */
let hasAddress = true;
/** The puzzle and mode that were drawn last. */
let staged = "";

const app = new App({
  areas: window,
  now: () => Date.now(),
  readAddress: ({ store }) => followAddress(store, actions),
  writeAddress({ store }, session) {
    hasAddress = showAddress(session, store);
  },
  draw({ state }, session) {
    render(byId("page"), ...drawPage(session, actions));
    showStage(session);
    measureBoard();
    stepSoon(session.playback.isPlaying && `${state.tab} ${session.playback.step}`);
    tickSoon(session.needs.length > 0 || !hasAddress);
  },
});
const { actions } = app;

/**
 * Calls the action once a cause has lasted so long. A new cause starts the wait anew.
 * @type {(action: () => void, milliseconds: number) => (cause: unknown) => void}
 */
function timer(action, milliseconds) {
  /** @type {{ cause?: unknown, id?: number }} */
  let waiting = {};
  const end = () => {
    waiting = {};
    action();
  };
  return (cause) => {
    if (cause === waiting.cause) return;
    clearTimeout(waiting.id);
    waiting = cause ? { cause, id: setTimeout(end, milliseconds) } : {};
  };
}
const stepSoon = timer(actions.advance, STEP_MS);
const tickSoon = timer(actions.tick, TICK_MS);

function measureBoard() {
  const { clientWidth: width, clientHeight: height } = byId("board");
  const { box } = app.state;
  if (width !== box.width || height !== box.height) actions.resized({ width, height });
}

/**
 * On a phone, the button that changed the board may be far from it.
 * @param {Session} session
 */
function showStage({ draft, mode }) {
  const before = staged;
  staged = `${mode} ${draft.choice} ${draft.text}`;
  const isAtWork = document.activeElement?.closest("#text, #board, #controls, header");
  if (before && before !== staged && !isAtWork) byId("stage").scrollIntoView({ block: "nearest" });
}

guardPresses();
// The browser's own undo knows one box at a time, and would glue two puzzles together.
addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (key === "escape") actions.dismiss();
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
function beginPress() {
  if (app.state.notice) actions.beginPress();
}
for (const start of ["mousedown", "keydown", "beforeinput"])
  addEventListener(start, beginPress, { capture: true });
addEventListener("popstate", () => actions.tick());
addEventListener("resize", measureBoard);
addEventListener("pagehide", () => app.leave());
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) app.restore();
});
refreshLimits();
