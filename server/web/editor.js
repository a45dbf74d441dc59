/** Draws a session's input: the examples, the JSON, and what the API found wrong with it. */
import { button, byId, html, inputById, redraw, redrawButtons } from "./dom.js";
import { formatInput, spanOfProblem } from "./json-text.js";

/** @import { Session } from "./session.js" */

const CONTEXT = 24;
const LONGEST_MARK = 120;

/**
 * @param {string} text
 * @param {[number, number]} span
 */
function excerpt(text, [start, end]) {
  const cut = end - start > LONGEST_MARK;
  return html(
    "code",
    {},
    (start > CONTEXT ? "…" : "") + text.slice(Math.max(0, start - CONTEXT), start),
    html("mark", {}, cut ? `${text.slice(start, start + LONGEST_MARK)}…` : text.slice(start, end)),
    cut ? null : text.slice(end, end + CONTEXT) + (end + CONTEXT < text.length ? "…" : ""),
  );
}

/** @param {Session} session */
function drawProblem({ text, problem }) {
  const json = inputById("json");
  json.ariaInvalid = String(problem !== null);
  if (!problem) return redraw(byId("problem"));
  const span = spanOfProblem(text, problem);
  const line = problem.line ? `Line ${problem.line}: ` : "";
  redraw(byId("problem"), html("p", {}, line + problem.detail), span && excerpt(text, span));
  // A typist keeps the caret; anyone else finds the fault selected on entering the field.
  if (span && document.activeElement !== json) json.setSelectionRange(...span);
}

/** @param {Session} session */
export function drawEditor(session) {
  const { presets, random } = session.puzzle;
  redrawButtons(byId("presets"), session.puzzle.name, [
    ...Object.entries(presets).map(([label, input]) => {
      const text = formatInput(input);
      return button(label, () => session.setText(text), { "aria-pressed": text === session.text });
    }),
    button("Random", () => session.setText(formatInput(random()))),
  ]);
  if (inputById("json").value !== session.text) inputById("json").value = session.text;
  drawProblem(session);
}
