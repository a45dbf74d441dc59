/** The buttons that copy a link, the judge's text or the answer. */
import { button, h } from "../dom.js";
import { writeLink } from "../link.js";

/** @import { Session } from "../session.js" */

const UNSAVED = {
  puzzle: "The browser did not store this puzzle, so keep a copy of it.",
  history: "The history is too large to store whole. After a reload, Undo will not go as far back.",
};

/** What the last of these buttons had to say, and of which puzzle. */
let last = { note: "", about: /** @type {object | null} */ (null) };

/**
 * @param {Session} session
 * @param {string} note
 */
function say({ draft, page }, note) {
  last = { note, about: draft };
  page.redraw();
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copy(text) {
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
    const copied = document.execCommand("copy");
    removeEventListener("copy", fill);
    return copied;
  }
}

/** @param {Session} session */
export function drawShare(session) {
  const { puzzle, input, reading, solving, workspace } = session;
  /** @type {(label: string, what: string, text: () => string, otherwise: string) => import("../dom.js").View} */
  const copier = (label, what, text, otherwise) =>
    button(label, async () => {
      const value = text();
      say(
        session,
        !value
          ? otherwise
          : (await copy(value))
            ? `${what} copied.`
            : "The browser did not allow copying.",
      );
    });
  const isSound = session.canDraw ? !session.fault : input && reading.state.is === "done";
  const judgeText = () =>
    isSound && session.rules.route === puzzle.name
      ? puzzle
          .judgeLines(input)
          .map((line) => `${line.join(" ")}\n`)
          .join("")
      : "";
  const link = () => {
    const hash = writeLink(puzzle.name, session.json);
    return hash && new URL(hash, location.href).href;
  };
  return [
    h(
      "div",
      { class: "row" },
      copier("Copy link", "Link", link, "This puzzle is too large for a link."),
      copier("Copy judge’s text", "Text", judgeText, "No judge takes this puzzle as it stands."),
      copier(
        "Copy answer",
        "Answer",
        () => (solving.value ? JSON.stringify(solving.value.reply) : ""),
        "Solve the puzzle first.",
      ),
    ),
    h(
      "p",
      { id: "copy-note", role: "status" },
      (last.about === session.draft && last.note) ||
        (workspace.unsaved && UNSAVED[workspace.unsaved]),
    ),
    h(
      "p",
      { id: "stress" },
      "Find the bug in a program: ",
      h("code", {}, `puzzled stress ${puzzle.name} mine.py`),
    ),
  ];
}
