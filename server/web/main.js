/** The tabs, and the wiring between the page and their sessions. */
import { byId, html, icon, inputById, redrawButtons } from "./dom.js";
import { drawEditor } from "./editor.js";
import { readLink } from "./link.js";
import { mafia } from "./puzzles/mafia.js";
import { monkey } from "./puzzles/monkey.js";
import { sheep } from "./puzzles/sheep.js";
import { Session } from "./session.js";
import { noteShare, setUpSharing } from "./share.js";
import { drawStage, setUpStepper } from "./stage.js";

const sessions = [monkey, mafia, sheep].map((puzzle) => new Session(puzzle, draw));
let current = sessions[0];
let sharedText = current.text;

/** @param {Session} session */
function open(session) {
  const left = current;
  current = session;
  left.pause();
}

/** @param {Session} session */
function tabOf(session) {
  const { name, title } = session.puzzle;
  const selected = session === current;
  return html(
    "button",
    {
      id: `tab-${name}`,
      role: "tab",
      "aria-selected": selected,
      "aria-controls": "panel",
      tabindex: selected ? 0 : -1,
      "data-key": name,
      click: () => open(session),
    },
    icon(name),
    title,
  );
}

function draw() {
  redrawButtons(byId("tabs"), "page", sessions.map(tabOf));
  byId("panel").setAttribute("aria-labelledby", `tab-${current.puzzle.name}`);
  byId("rules").textContent = current.puzzle.rules;
  drawStage(current);
  drawEditor(current);
  if (current.text !== sharedText) noteShare("");
  sharedText = current.text;
}

function followLink() {
  const link = readLink(location.hash);
  const session = sessions.find(({ puzzle }) => puzzle.name === link?.name);
  if (link && session) {
    open(session);
    session.setText(link.text);
  } else if (location.hash.length > 1) {
    current.problem = {
      code: "bad_link",
      detail: "This link is cut short, or comes from a newer version. An example is shown instead.",
    };
  }
  draw();
}

byId("tabs").addEventListener("keydown", ({ key }) => {
  const turn = { ArrowRight: 1, ArrowLeft: sessions.length - 1 }[key];
  if (turn) {
    open(sessions[(sessions.indexOf(current) + turn) % sessions.length]);
    byId(`tab-${current.puzzle.name}`).focus();
  }
});
byId("json").addEventListener("input", () => current.setText(inputById("json").value));
setUpStepper(() => current);
setUpSharing(() => current);
addEventListener("hashchange", followLink);

// A phone's keyboard changes only the height, and a redraw would close it.
let drawnWidth = innerWidth;
addEventListener("resize", () => {
  if (innerWidth !== drawnWidth) drawStage(current);
  drawnWidth = innerWidth;
});
followLink();
