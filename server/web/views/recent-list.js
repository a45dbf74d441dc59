/** The open Recent list. */
import { parsed } from "../api.js";
import { button, byId, h, icon, once } from "../dom.js";
import { shownIn } from "../history.js";
import { puzzleNamed } from "../puzzles/index.js";
import { compactText } from "../recent.js";
import { counted } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Actions, Row, State, Work } from "../types.js" */

const MINUTE_MS = 60_000;
const GLIMPSE_BEFORE = 10;
const GLIMPSE_LENGTH = 28;

/** @param {Work} work */
function kindOf(work) {
  const { title, sizeOf } = puzzleNamed(work.name);
  const { text } = shownIn(work);
  const lines = text.trim().split("\n").length;
  return `${title}, ${sizeOf(parsed(text) ?? {}) || `a text of ${counted(lines, "line")}`}`;
}

/** @type {(work: Work, now: number) => string} */
function ageOf({ editedAt }, now) {
  // A work of an earlier version has a small number in place of a time.
  if (editedAt < 100) return "from an earlier version";
  const minutes = Math.floor((now - editedAt) / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return "just now";
  if (hours < 1) return `${counted(minutes, "minute")} ago`;
  if (hours < 48) return `${counted(hours, "hour")} ago`;
  return `${counted(Math.floor(hours / 24), "day")} ago`;
}

/**
 * The part of a text where it first differs from the most similar other one.
 * @type {(text: string, others: string[]) => string}
 */
function glimpseOf(text, others) {
  let shared = 0;
  for (const other of others) {
    let length = 0;
    while (length < text.length && text[length] === other[length]) length++;
    shared = Math.max(shared, length);
  }
  const start = Math.max(0, shared - GLIMPSE_BEFORE);
  const end = start + GLIMPSE_LENGTH;
  return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}

/** @type {(row: Row, label: string, glimpse: string, actions: Actions) => Child} */
function drawRow({ fingerprint, works: [work], isForgotten }, label, glimpse, actions) {
  const open = () => {
    actions.reopen(work);
    byId(`tab-${work.name}`).focus();
  };
  const toggle = once(() => actions.setForgotten(fingerprint, !isForgotten));
  const words = h("span", label, glimpse ? h("code", ` ${glimpse}`) : null);
  const verb = isForgotten ? "Put back" : "Forget";
  return h(
    "li",
    { key: fingerprint, class: isForgotten && "forgotten" },
    button([icon(work.name), words], isForgotten ? null : open),
    button(isForgotten ? verb : "×", toggle, { "aria-label": `${verb} ${label}`, title: verb }),
  );
}

/** @type {(state: State, actions: Actions) => Child} */
export function drawRecent({ recent, now }, actions) {
  if (!recent?.rows) return null;
  const entries = recent.rows.map((row) => {
    const [work] = row.works;
    return { row, work, kind: kindOf(work), text: compactText(work) };
  });
  const items = entries.map(({ row, work, kind, text }) => {
    const alike = entries.filter((other) => other.row !== row && other.kind === kind);
    const texts = alike.map((other) => other.text);
    // Two glimpses can be equal, if they are of different places.
    const glimpse =
      alike.length > 0 ? `#${row.fingerprint.slice(0, 4)} ${glimpseOf(text, texts)}` : "";
    const label = `${kind}${shownIn(work).moves ? ", with a game" : ""}: ${ageOf(work, now)}`;
    return drawRow(row, label, glimpse, actions);
  });
  return h(
    "section#recent.card",
    { "aria-label": "Recent", tabindex: -1 },
    items.length > 0
      ? h("ul", ...items)
      : h("p", "Puzzles that you edit in any browser tab will be listed here."),
  );
}
