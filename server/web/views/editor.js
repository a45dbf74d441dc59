/** Where a session's puzzle comes from: a new one, an example, or text, with what is wrong with it. */
import { button, byId, h } from "../dom.js";
import { formatInput, spanOfProblem } from "../json-text.js";
import { plainly } from "../words.js";

/** @import { Session } from "../session.js" */

const CONTEXT = 24;
const LONGEST_MARK = 120;
const MOST_LISTED_CASES = 1000;

/** Keys that each come within this time of the last are undone together. */
const TYPING_PAUSE_MS = 1500;

/** The place of the edit under way. Its `input` events cannot tell: each line may get one. */
const typing = { place: "", at: 0 };

/** @param {InputEvent} event */
function noteKey({ inputType, data }) {
  const isOneKey =
    inputType.startsWith("deleteContent") || inputType === "insertLineBreak" || data?.length === 1;
  const goesOn = Date.now() - typing.at < TYPING_PAUSE_MS;
  typing.at = Date.now();
  typing.place = isOneKey ? (goesOn && typing.place) || `text ${typing.at}` : "";
}

/**
 * The fault, marked among the text around it.
 * @param {Session} session
 */
export function drawExcerpt({ draft: { text }, fault }) {
  const span = fault && spanOfProblem(text, fault);
  if (!span) return null;
  const [start, end] = span;
  const cut = end - start > LONGEST_MARK;
  return h(
    "code",
    { class: "excerpt" },
    (start > CONTEXT ? "…" : "") + text.slice(Math.max(0, start - CONTEXT), start),
    h("mark", {}, cut ? `${text.slice(start, start + LONGEST_MARK)}…` : text.slice(start, end)),
    cut ? null : text.slice(end, end + CONTEXT) + (end + CONTEXT < text.length ? "…" : ""),
  );
}

/** @param {[number, number]} span */
function showInBox([start, end]) {
  const box = /** @type {HTMLTextAreaElement} */ (byId("text"));
  const text = box.value;
  // A box does not scroll to its selection, and only it knows where its lines wrap.
  box.value = text.slice(0, start);
  const above = box.scrollHeight;
  box.value = text;
  box.focus();
  box.setSelectionRange(start, end);
  box.scrollTop = above > box.clientHeight ? above - box.clientHeight / 2 : 0;
}

/** @param {Session} session */
export function faultSentence({ draft: { text }, fault, puzzle, input }) {
  if (!fault) return "";
  const [span, sentence] = [spanOfProblem(text, fault), plainly(fault, puzzle, input)];
  return span && !sentence.startsWith("Line")
    ? `Line ${text.slice(0, span[0]).split("\n").length}: ${sentence}`
    : sentence;
}

/** @param {Session} session */
function drawCasePicker(session) {
  const { cases, draft } = session;
  const change = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    session.write({ choice: target.selectedIndex, mode: draft.mode });
  const options = cases
    .slice(0, MOST_LISTED_CASES)
    .map((_, at) => h("option", { value: at }, `Case ${at + 1} of ${cases.length}`));
  return cases.length > 1
    ? h("select", { "aria-label": "Case", value: draft.choice, change }, ...options)
    : null;
}

/** @param {Session} session */
export function drawEditor(session) {
  const { puzzle, draft, fault } = session;
  /** @type {(entry: [string, object]) => import("../dom.js").View} */
  const drawPreset = ([label, input]) =>
    button(label, () => session.change(input), {
      "aria-pressed": formatInput(input) === draft.text,
    });
  /** @param {{ target: HTMLTextAreaElement }} event */
  const type = ({ target }) => session.write({ text: target.value }, typing.place);
  const solve = () => {
    session.enter("solve");
    byId("stage").scrollIntoView({ block: "nearest" });
  };
  return [
    h("h2", {}, "New puzzle"),
    h(
      "div",
      { class: "row" },
      ...["Easy", "Medium", "Hard"].map((level) =>
        button(level, () => session.generate(level.toLowerCase())),
      ),
      drawPreset(["Blank", puzzle.blank]),
    ),
    h("h2", {}, "Examples"),
    h("div", { id: "presets", class: "row" }, ...Object.entries(puzzle.presets).map(drawPreset)),
    h("h2", {}, h("label", { for: "text" }, "Paste JSON or a judge’s text")),
    h("textarea", {
      id: "text",
      rows: 7,
      spellcheck: false,
      autocapitalize: "off",
      "aria-describedby": "problem",
      "aria-invalid": fault !== null,
      value: draft.text,
      beforeinput: noteKey,
      input: type,
    }),
    h("div", { class: "row" }, button("Solve this", solve), drawCasePicker(session)),
  ];
}

/**
 * It comes and goes, so it stands below every control.
 * @param {Session} session
 */
export function drawProblem(session) {
  const { draft, fault } = session;
  const span = fault && spanOfProblem(draft.text, fault);
  return h(
    "div",
    { id: "problem", role: "alert" },
    fault && h("p", {}, faultSentence(session)),
    drawExcerpt(session),
    span && button("Show me", () => showInBox(span)),
  );
}
