/** The whole page: its tabs, Undo and Recent, and the open puzzle. Drawing changes nothing. */
import { button, byId, h, icon } from "../dom.js";
import { PUZZLES, puzzleNamed } from "../puzzles/index.js";
import { drawApiPanel } from "./api-panel.js";
import { drawEditor } from "./editor.js";
import { drawRecent } from "./recent-list.js";
import { drawShare } from "./share.js";
import { drawStage } from "./stage.js";

/** @import { Child } from "../dom.js" */
/** @import { Session } from "../session.js" */
/** @import { Actions, State } from "../types.js" */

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

/** @type {(session: Session, actions: Actions) => Child[]} */
export function drawPage(session, actions) {
  const { state, puzzle, work, activity } = session;
  const toggleApi = () => {
    actions.showApi(!state.isApiOpen);
    if (!state.isApiOpen) queueMicrotask(() => byId("api").focus());
  };
  const toggleRecent = () => (state.recent ? actions.dismiss() : actions.showRecent());
  const logo = h("img", { src: "web/icon.svg", alt: "", width: 32, height: 32 });
  const input = [...drawEditor(session, actions), ...drawShare(session, actions)];
  const { queue, selected, unfinished } = activity;
  const hasBegun = queue.length > 0 || selected.length > 0 || unfinished !== "";
  const canUndo = work.at > 0 || hasBegun || Boolean(state.recent?.undoable.length);
  // A cell that loses the focus mends itself, and Undo would then reach the change before.
  const mousedown = (/** @type {MouseEvent} */ event) => {
    if (unfinished) event.preventDefault();
  };
  return [
    h(
      "header.row",
      { tabindex: -1 },
      h("h1", logo, h("span", "puzzled")),
      drawTabs(state, actions),
      h(
        "div.row",
        button("Undo", canUndo ? () => actions.undo() : null, { mousedown }),
        button("Redo", work.at + 1 < work.steps.length ? () => actions.redo() : null),
        button("Recent", toggleRecent, { "aria-expanded": state.recent !== null }),
        button("API", toggleApi, { "aria-expanded": state.isApiOpen }),
      ),
      drawRecent(state, actions),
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
