/** The whole page: its tabs, Undo and Recent, and the open puzzle. Drawing changes nothing. */
import { parsed } from "../api.js";
import { button, byId, h, icon, once } from "../dom.js";
import { shownIn } from "../history.js";
import { PUZZLES, puzzleNamed } from "../puzzles/index.js";
import { counted } from "../words.js";
import { drawApiPanel } from "./api-panel.js";
import { drawEditor } from "./editor.js";
import { drawShare } from "./share.js";
import { drawStage } from "./stage.js";

/** @import { Child } from "../dom.js" */
/** @import { Session } from "../session.js" */
/** @import { Store } from "../store.js" */
/** @import { Actions, State, Work } from "../types.js" */

const UNSAVED = {
  puzzle:
    "The browser’s storage is full or forbidden, so this puzzle may be gone once you close this page. Copy its link or its text.",
  history: "The history is too large to store whole. After a reload, Undo will not go as far back.",
};

/** @type {(state: State, actions: Actions) => Child} */
function drawTabs({ tab }, actions) {
  const visit = (/** @type {string} */ name) => {
    actions.open(name);
    byId(`tab-${name}`).focus();
  };
  const keydown = (/** @type {KeyboardEvent} */ { key }) => {
    const turn = { ArrowRight: 1, ArrowLeft: PUZZLES.length - 1 }[key];
    if (turn) visit(PUZZLES[(PUZZLES.indexOf(puzzleNamed(tab)) + turn) % PUZZLES.length].name);
  };
  const tabs = PUZZLES.map(({ name, title }) => {
    const state = { "aria-selected": name === tab, tabindex: name === tab ? 0 : -1 };
    const role = { id: `tab-${name}`, role: "tab", "aria-controls": "panel" };
    return h("button", { ...role, ...state, click: () => visit(name) }, icon(name), title);
  });
  return h("div#tabs", { role: "tablist", "aria-label": "Puzzle", keydown }, ...tabs);
}

/** @type {(work: Work, now: number) => string} */
function describe(work, now) {
  const { title, sizeOf } = puzzleNamed(work.name);
  const { text, moves } = shownIn(work);
  const size =
    sizeOf(parsed(text) ?? {}) || `a text of ${counted(text.trim().split("\n").length, "line")}`;
  const minutes = (now - work.editedAt) / 60_000;
  const [length, unit] =
    minutes < 60 ? [1, "minute"] : minutes < 2880 ? [60, "hour"] : [1440, "day"];
  const age = minutes < 1 ? "just now" : `${counted(Math.floor(minutes / length), unit)} ago`;
  // A work of an earlier version has a small number in place of a time.
  return `${title}, ${size}${moves ? ", with a game" : ""}: ${work.editedAt < 100 ? "from an earlier version" : age}`;
}

/** @type {(state: State, actions: Actions, store: Store) => Child} */
function drawRecent({ recent, works, now }, actions, store) {
  if (!recent) return null;
  const drawWork = (/** @type {Work} */ work) => {
    const label = describe(work, now);
    const open = () => (store.leave(works[work.name]), actions.reopen(work));
    const forget = () => (store.forget(work), actions.showRecent(store.recent()));
    return h(
      "li",
      { key: work.id },
      button([icon(work.name), label], open),
      button("×", once(forget), { "aria-label": `Forget ${label}`, title: "Forget" }),
    );
  };
  return h(
    "section#recent.card",
    { "aria-label": "Recent", tabindex: -1 },
    recent.length > 0
      ? h("ul", ...recent.map(drawWork))
      : h("p", "Puzzles that you edit in any browser tab will be listed here."),
  );
}

/** @type {(session: Session, actions: Actions, store: Store) => Child[]} */
export function drawPage(session, actions, store) {
  const { state, puzzle, work, activity } = session;
  const toggleApi = () => {
    actions.showApi(!state.isApiOpen);
    if (!state.isApiOpen) queueMicrotask(() => byId("api").focus());
  };
  const toggleRecent = () => actions.showRecent(state.recent ? null : store.recent());
  const logo = h("img", { src: "web/icon.svg", alt: "", width: 32, height: 32 });
  const input = [...drawEditor(session, actions), ...drawShare(session, actions)];
  const canUndo = work.at > 0 || activity.queue.length > 0;
  return [
    h(
      "header.row",
      h("h1", logo, h("span", "puzzled")),
      drawTabs(state, actions),
      h(
        "div.row",
        button("Undo", canUndo ? () => actions.undo() : null),
        button("Redo", work.at + 1 < work.steps.length ? () => actions.redo() : null),
        button("Recent", once(toggleRecent), { "aria-expanded": state.recent !== null }),
        button("API", once(toggleApi), { "aria-expanded": state.isApiOpen }),
      ),
      drawRecent(state, actions, store),
    ),
    h("p#unsaved", { role: "alert" }, state.unsaved && UNSAVED[state.unsaved]),
    h(
      "main",
      { id: "panel", role: "tabpanel", "aria-labelledby": `tab-${puzzle.name}` },
      h("p#story", puzzle.story),
      drawStage(session, actions),
      h("aside.card", { "aria-label": "Input" }, ...input),
      state.isApiOpen ? drawApiPanel(session, actions) : null,
    ),
  ];
}
