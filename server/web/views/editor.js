/** Where a session's puzzle comes from: a new one, an example, or text, with what is wrong with it. */
import { button, byId, h } from "../dom.js";
import { formatInput, spanOfProblem } from "../json-text.js";
import { explain } from "./problems.js";

/** @import { Child } from "../dom.js" */
/** @import { Session } from "../session.js" */
/** @import { Actions } from "../types.js" */

const CONTEXT = 24;
const LONGEST_MARK = 120;
const MOST_LISTED_CASES = 1000;

/** Whether the edit under way is one key. Its `input` events cannot tell: each line may get one. */
let isOneKey = false;

/** @param {InputEvent} event */
function noteKey({ inputType, data }) {
  isOneKey =
    inputType.startsWith("deleteContent") || inputType === "insertLineBreak" || data?.length === 1;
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
    "code.excerpt",
    (start > CONTEXT ? "…" : "") + text.slice(Math.max(0, start - CONTEXT), start),
    h("mark", cut ? `${text.slice(start, start + LONGEST_MARK)}…` : text.slice(start, end)),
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
export function faultSentence(session) {
  const { draft, fault } = session;
  if (!fault) return "";
  const span = spanOfProblem(draft.text, fault);
  const line = span ? `Line ${draft.text.slice(0, span[0]).split("\n").length}: ` : "";
  return line + explain(fault, session).text;
}

/** @type {(session: Session, actions: Actions) => Child} */
function drawCasePicker({ cases, draft }, { write }) {
  const change = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    write({ choice: target.selectedIndex, mode: draft.mode });
  const options = cases
    .slice(0, MOST_LISTED_CASES)
    .map((_, at) => h("option", { value: at }, `Case ${at + 1} of ${cases.length}`));
  return cases.length > 1
    ? h("select", { "aria-label": "Case", value: draft.choice, change }, ...options)
    : null;
}

/** @type {(session: Session, actions: Actions) => Child[]} */
export function drawEditor(session, actions) {
  const { puzzle, draft, fault } = session;
  /** @type {(entry: [string, object]) => Child} */
  const drawPreset = ([label, input]) => {
    const text = formatInput(input);
    return button(label, () => actions.write({ text }), { "aria-pressed": text === draft.text });
  };
  const drawLevel = (/** @type {string} */ level) =>
    button(level, () => {
      const query = `seed=${Math.floor(Math.random() * 2 ** 31)}&difficulty=${level.toLowerCase()}`;
      actions.generate(`${puzzle.name}/generate?${query}`);
    });
  /** @param {{ target: HTMLTextAreaElement }} event */
  const type = ({ target }) => actions.write({ text: target.value }, isOneKey ? "text" : "");
  const solve = () => {
    actions.enter("solve");
    byId("stage").scrollIntoView({ block: "nearest" });
  };
  const span = fault && spanOfProblem(draft.text, fault);
  return [
    h("h2", "New puzzle"),
    h("div.row", ...["Easy", "Medium", "Hard"].map(drawLevel), drawPreset(["Blank", puzzle.blank])),
    h("h2", "Examples"),
    h("div#presets.row", ...Object.entries(puzzle.presets).map(drawPreset)),
    h("h2", h("label", { for: "text" }, "Paste JSON or a judge’s text")),
    h("textarea#text", {
      rows: 7,
      spellcheck: false,
      autocapitalize: "off",
      "aria-describedby": "problem",
      "aria-invalid": Boolean(fault),
      value: draft.text,
      beforeinput: noteKey,
      input: type,
    }),
    h(
      "div.row",
      button("Solve this", solve),
      drawCasePicker(session, actions),
      span ? button("Show me", () => showInBox(span)) : null,
    ),
    h(
      "div#problem",
      { role: "alert" },
      drawExcerpt(session),
      fault ? h("p", faultSentence(session)) : null,
    ),
  ];
}
