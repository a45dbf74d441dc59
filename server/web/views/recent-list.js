/** The open Recent list. */
import { parsed } from "../api.js";
import { button, byId, h, icon } from "../dom.js";
import { shownIn } from "../history.js";
import { puzzleNamed } from "../puzzles/index.js";
import { compactText, finderOf, historyPrintOf } from "../recent.js";
import { counted, listed } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Actions, Draft, Row, State, Work } from "../types.js" */

const MINUTE_MS = 60_000;
const GLIMPSE_BEFORE = 10;
const GLIMPSE_LENGTH = 28;
const MOST_LISTED_MOVES = 8;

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

/**
 * The last step of a work that its twins lack, or else that one of them lacks.
 * @type {(work: Work, twins: Work[]) => Draft}
 */
function ownStepOf(work, twins) {
  const finders = twins.map(finderOf);
  const countOf = (/** @type {Draft} */ step) => finders.filter((has) => has(step)).length;
  return work.steps.reduce((own, step) => (countOf(step) <= countOf(own) ? step : own));
}

/**
 * What tells a history from those of other rows with the same puzzle.
 * @type {(work: Work, twins: Work[]) => string}
 */
function historyOf(work, twins) {
  const own = ownStepOf(work, twins);
  const text = compactText(own);
  const others = [shownIn(work), ...twins.map((twin) => ownStepOf(twin, [work]))].map(compactText);
  const glimpse = glimpseOf(
    text,
    others.filter((other) => other !== text),
  );
  const game = own.moves?.length ? `the moves ${listed(own.moves, ", ", MOST_LISTED_MOVES)}` : "";
  return `${counted(work.steps.length, "step")}, one with ${game || glimpse}`;
}

/** @type {(row: Row, label: string, glimpse: string, actions: Actions) => Child} */
function drawRow({ id, works: [work], isForgotten }, label, glimpse, actions) {
  const open = () => {
    actions.reopen(work);
    byId(`tab-${work.name}`).focus();
  };
  const toggle = () => actions.setForgotten(id, !isForgotten);
  const words = h("span", label, glimpse ? h("code", ` ${glimpse}`) : null);
  const verb = isForgotten ? "Put back" : "Forget";
  const name = `${verb} ${label} ${glimpse}`.trim();
  return h(
    "li",
    { key: id, class: isForgotten && "forgotten" },
    button([icon(work.name), words], isForgotten ? null : open),
    button(isForgotten ? verb : "×", toggle, { "aria-label": name, title: verb }),
  );
}

/** @type {WeakMap<Work, string>} A list is drawn often, and its texts may be large. */
const GLIMPSES = new WeakMap();

/**
 * Empty unless another row is of the same kind.
 * @type {(work: Work, entries: { work: Work, kind: string, text: string }[]) => string}
 */
function distinctionOf(work, entries) {
  const [{ kind, text }] = entries.filter((entry) => entry.work === work);
  const alike = entries.filter((other) => other.work !== work && other.kind === kind);
  if (alike.length === 0) return "";
  const twins = alike.filter((other) => other.text === text).map((other) => other.work);
  const texts = alike.map((other) => other.text);
  const glimpse = twins.length > 0 ? historyOf(work, twins) : glimpseOf(text, texts);
  // Two glimpses can be equal, if they are of different places.
  return `#${historyPrintOf(work).slice(0, 4)} ${glimpse}`;
}

/** @type {(state: State, actions: Actions) => Child} */
export function drawRecent({ recent, now }, actions) {
  if (!recent?.rows) return null;
  const entries = recent.rows.map((row) => {
    const [work] = row.works;
    return { row, work, kind: kindOf(work), text: compactText(shownIn(work)) };
  });
  const items = entries.map(({ row, work, kind }) => {
    const glimpse = GLIMPSES.get(work) ?? distinctionOf(work, entries);
    GLIMPSES.set(work, glimpse);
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
