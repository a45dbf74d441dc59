/** The buttons that copy a link, a curl command or the answer. */
import { urlOf } from "./api.js";
import { byId, inputById } from "./dom.js";
import { writeLink } from "./link.js";

/** @import { Session } from "./session.js" */

const LONGEST_LINK = 1_000_000;
const LONGEST_ARGUMENT = 100_000;

/**
 * Control characters go too, so that nothing in the text can act on a terminal.
 * @param {string} text
 */
function shellWord(text) {
  return `'${text.replace(/[\p{Cc} ]+/gu, " ").replaceAll("'", "'\\''")}'`;
}

/** @param {Session} session */
function curlCommand({ puzzle, text }) {
  const [url, body] = [shellWord(urlOf(puzzle.name)), shellWord(text)];
  return body.length < LONGEST_ARGUMENT
    ? `curl ${url} --data-raw ${body}`
    : `printf %s ${body} | curl ${url} --data-binary @-`;
}

/** @param {string} note */
export function noteShare(note) {
  byId("copy-note").textContent = note;
  byId("copied").hidden = true;
}

/**
 * @param {string} what
 * @param {string} text
 */
async function copy(what, text) {
  const field = inputById("copied");
  noteShare(`${what} copied.`);
  field.value = text;
  field.hidden = false;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Browsers offer no clipboard to a page on plain HTTP, as in a classroom's network.
    field.select();
    if (!document.execCommand("copy")) byId("copy-note").textContent = "Copy it from here:";
  }
}

/** @param {() => Session} current */
export function setUpSharing(current) {
  byId("copy-link").addEventListener("click", () => {
    const link = writeLink(current().puzzle.name, current().text);
    if (link.length <= LONGEST_LINK) copy("Link", link);
    else noteShare("This puzzle is too large for a link. Copy the curl command instead.");
  });
  byId("copy-curl").addEventListener("click", () => copy("Command", curlCommand(current())));
  byId("copy-answer").addEventListener("click", () => {
    const { optimum } = current();
    if (optimum) copy("Answer", JSON.stringify(optimum.reply));
    else noteShare("Solve the puzzle first.");
  });
}
