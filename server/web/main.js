/** The tabs, and the wiring between the page, the workspace and the sessions. */
import { followAddress, showAddress } from "./address.js";
import { refreshLimits } from "./api.js";
import { button, byId, h, icon, render } from "./dom.js";
import { formatInput } from "./json-text.js";
import { PUZZLES } from "./puzzles/index.js";
import { Session } from "./session.js";
import { draftOf } from "./store.js";
import { ApiPanel } from "./views/api-panel.js";
import { drawEditor, drawProblem } from "./views/editor.js";
import { drawShare } from "./views/share.js";
import { drawStage } from "./views/stage.js";
import { Workspace } from "./workspace.js";

/** @type {import("./types.js").Page} */
const page = {
  redraw: redrawSoon,
  notice: "",
  tell(notice) {
    page.notice = notice;
    redrawSoon();
  },
  cancel: () => apiPanel.reply.cancel(),
};
const examples = PUZZLES.map(({ name, presets }) => [
  name,
  draftOf(formatInput(Object.values(presets)[0]), name),
]);
const workspace = new Workspace(Object.fromEntries(examples), redrawSoon);
const sessions = PUZZLES.map((puzzle) => new Session(puzzle, workspace, page));
const apiPanel = new ApiPanel(redrawSoon);
let box = { width: 0, height: 0 };
let isRedrawDue = false;
/** The puzzle and mode that were drawn last. */
let staged = "";

/** The open tab's session, brought up to date with the workspace. */
function current() {
  const session = sessions.find(({ puzzle }) => puzzle.name === workspace.state.tab) ?? sessions[0];
  session.sync();
  return session;
}

function redrawSoon() {
  if (!isRedrawDue) queueMicrotask(redraw);
  isRedrawDue = true;
}

/** @param {Session} open */
function drawTabs(open) {
  /** @param {Session} session */
  const visit = (session) => {
    open.playback.pause();
    workspace.view({ tab: session.puzzle.name });
    byId(`tab-${session.puzzle.name}`).focus();
  };
  const keydown = (/** @type {KeyboardEvent} */ { key }) => {
    const turn = { ArrowRight: 1, ArrowLeft: sessions.length - 1 }[key];
    if (turn) visit(sessions[(sessions.indexOf(open) + turn) % sessions.length]);
  };
  const tabs = sessions.map((session) => {
    const { name, title } = session.puzzle;
    const state = { "aria-selected": session === open, tabindex: session === open ? 0 : -1 };
    return h(
      "button",
      {
        id: `tab-${name}`,
        role: "tab",
        "aria-controls": "panel",
        ...state,
        click: () => visit(session),
      },
      icon(name),
      title,
    );
  });
  return h("div", { id: "tabs", role: "tablist", "aria-label": "Puzzle", keydown }, ...tabs);
}

function toggleApi() {
  apiPanel.toggle();
  if (apiPanel.isOpen) queueMicrotask(() => byId("api").focus());
}

/** @param {Session} session */
function drawPage(session) {
  const { name, story } = session.puzzle;
  return [
    h(
      "header",
      {},
      h(
        "h1",
        {},
        h("img", { src: "web/icon.svg", alt: "", width: 32, height: 32 }),
        h("span", {}, "puzzled"),
      ),
      drawTabs(session),
      h(
        "div",
        { class: "row" },
        button("Undo", session.canUndo ? () => session.undo() : null),
        button("Redo", workspace.canRedo ? () => workspace.redo() : null),
        button("API", toggleApi, { "aria-expanded": apiPanel.isOpen }),
      ),
    ),
    h(
      "main",
      { id: "panel", role: "tabpanel", "aria-labelledby": `tab-${name}` },
      h("p", { id: "story" }, story),
      drawStage(session, box),
      h(
        "aside",
        { class: "card", "aria-label": "Input" },
        ...drawEditor(session),
        ...drawShare(session),
        drawProblem(session),
      ),
      apiPanel.draw(session),
    ),
  ];
}

function measureBoard() {
  const { clientWidth: width, clientHeight: height } = byId("board");
  if (width !== box.width || height !== box.height) {
    box = { width, height };
    redrawSoon();
  }
}

/**
 * On a phone, the button that changed the board may be far from it.
 * @param {Session} session
 */
function showStage({ draft, mode }) {
  const before = staged;
  staged = `${mode} ${draft.choice} ${draft.text}`;
  const isAtWork = document.activeElement?.closest("#text, #board, header");
  if (before && before !== staged && !isAtWork) byId("stage").scrollIntoView({ block: "nearest" });
}

function redraw() {
  // Here, and not on its event, or a redraw in between would write over a new address.
  const isCutShort = followAddress(workspace, page.tell);
  const session = current();
  if (isCutShort) session.blameLink();
  showAddress(session);
  isRedrawDue = false;
  render(byId("page"), ...drawPage(session));
  showStage(session);
  measureBoard();
}

/** A notice lasts until the next action begins, so it outlives the press that caused it. */
function expireNotices() {
  for (const start of ["mousedown", "keydown", "input", "popstate"])
    addEventListener(start, () => (page.notice = ""), { capture: true });
  for (const end of ["click", "keydown", "popstate"]) addEventListener(end, redrawSoon);
}

/** The browser's own undo knows one box at a time, and would glue two puzzles together. */
function takeOverUndo() {
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (key === "escape") current().select([]);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) current().undo();
    else workspace.redo();
  });
  addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (event.inputType === "historyUndo") current().undo();
    else workspace.redo();
  });
}

takeOverUndo();
expireNotices();
addEventListener("resize", measureBoard);
refreshLimits();
redrawSoon();
