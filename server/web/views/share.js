/** The buttons that copy a link, the judge's text or the answer. */
import { button, byId, h } from "../dom.js";
import { writeLink } from "../link.js";

/** @import { Child } from "../dom.js" */
/** @import { Session } from "../session.js" */
/** @import { Actions } from "../types.js" */

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it was copied.
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Browsers offer no such clipboard to a page on plain HTTP, as in a classroom's network.
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    // Safari before 18 fires no such event unless something is selected.
    getSelection()?.selectAllChildren(byId("story"));
    const copied = document.execCommand("copy");
    getSelection()?.removeAllRanges();
    removeEventListener("copy", fill);
    return copied;
  }
}

/**
 * `otherwise` is said if there is no text.
 * @type {(actions: Actions, source: string, label: string, text: () => string, done: string, otherwise?: string) => Child}
 */
export function drawCopier({ copied }, source, label, text, done, otherwise = "") {
  return button(label, async () => {
    const value = text();
    if (!value) copied(source, otherwise);
    else copied(source, (await copy(value)) ? done : "The browser did not allow copying.");
  });
}

/** @param {Session} session */
function whyNoText({ puzzle, rules, fault, reading }) {
  if (fault) return "Correct the puzzle first.";
  if (rules.route !== puzzle.name) return "No judge takes this puzzle.";
  return reading.value ? "This text has no puzzle." : "The service has not read this text yet.";
}

/** @type {(session: Session, actions: Actions) => Child[]} */
export function drawShare(session, actions) {
  const { state, puzzle, rules, input, fault, reading, solving } = session;
  const isSound =
    rules.route === puzzle.name && (session.canDraw ? !fault : input && reading.value);
  const judgeText = () =>
    (isSound ? puzzle.judgeLines(input) : []).map((line) => `${line.join(" ")}\n`).join("");
  const link = () => {
    const hash = writeLink(puzzle.name, session.json());
    return hash && new URL(hash, location.href).href;
  };
  const answer = () => (solving.value ? JSON.stringify(solving.value.reply) : "");
  const copier = drawCopier.bind(null, actions, "share");
  const command = h("code", `puzzled stress ${puzzle.name} mine.py`);
  return [
    h(
      "div#share.row",
      copier("Copy link", link, "Link copied.", "This puzzle is too large for a link."),
      copier("Copy judge’s text", judgeText, "Text copied.", whyNoText(session)),
      copier("Copy answer", answer, "Answer copied.", "Solve the puzzle first."),
    ),
    h(
      "p#copy-note",
      { role: "status" },
      state.copied?.source === "share" ? state.copied.note : null,
    ),
    h("p#stress", "Find the bug in a program: ", command),
  ];
}
