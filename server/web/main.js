/** The tabs, and the wiring between the page, the workspace and the sessions. */
import { ask, limits, parsed } from "./api.js";
import { button, byId, h, icon, render } from "./dom.js";
import { formatInput, looksLikeObject } from "./json-text.js";
import { readLink, writeLink } from "./link.js";
import { PUZZLES } from "./puzzles/index.js";
import { Remote } from "./remote.js";
import { Session } from "./session.js";
import { ApiPanel } from "./views/api-panel.js";
import { drawEditor, drawProblem } from "./views/editor.js";
import { drawShare } from "./views/share.js";
import { drawStage } from "./views/stage.js";
import { Workspace } from "./workspace.js";

const examples = PUZZLES.map(({ name, presets }) => [
  name,
  { text: formatInput(Object.values(presets)[0]), choice: 0 },
]);
const workspace = new Workspace(Object.fromEntries(examples), () => current());
const sessions = PUZZLES.map((puzzle) => new Session(puzzle, workspace, redrawSoon));
const apiPanel = new ApiPanel(redrawSoon);
let box = { width: 0, height: 0 };
let isRedrawDue = false;

/** The open tab's session, brought up to date with the workspace. */
function current() {
  const session = sessions.find(({ puzzle }) => puzzle.name === workspace.state.tab) ?? sessions[0];
  session.sync();
  redrawSoon();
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
    workspace.open(session.puzzle.name);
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
        button("Undo", workspace.canUndo ? () => workspace.undo() : null),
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

function redraw() {
  // Here, and not on its event, or a redraw in between would write over a new address.
  followLink();
  const session = current();
  workspace.showAddress(writeLink(session.puzzle.name, session.json));
  isRedrawDue = false;
  render(byId("page"), ...drawPage(session));
  measureBoard();
}

function followLink() {
  const link = readLink(location.hash);
  if (location.hash === workspace.state.address || location.hash.length <= 1) return;
  if (!link || !PUZZLES.some(({ name }) => name === link.name)) {
    current().tell("This link is cut short, or comes from a newer version, so it changed nothing.");
    return;
  }
  workspace.change(link.name, { text: link.text, choice: 0 });
  workspace.open(link.name);
  if (looksLikeObject(link.text) && !link.text.trimEnd().endsWith("}") && !parsed(link.text))
    current().blameLink();
}

/** The browser's own undo knows one box at a time, and would glue two puzzles together. */
function takeOverUndo() {
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (key === "escape") current().select([]);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) workspace.undo();
    else workspace.redo();
  });
  addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (event.inputType === "historyUndo") workspace.undo();
    else workspace.redo();
  });
}

takeOverUndo();
addEventListener("hashchange", redrawSoon);
addEventListener("resize", measureBoard);
new Remote(redrawSoon).run(async (signal) =>
  Object.assign(limits, await ask({ route: "limits" }, signal)),
);
