/** The rules of the Recent list, over records that are sorted from the newest. This stores nothing. */
import { parsed } from "./api.js";
import { shownIn, variantOf } from "./history.js";

/** @import { Draft, Row, Work } from "./types.js" */

/**
 * Without its spacing.
 * @param {Draft} draft
 */
export function compactText({ text }) {
  const value = parsed(text);
  return typeof value === "object" ? JSON.stringify(value) : text.trim().replace(/\s+/g, " ");
}

/**
 * Names a text, and does not give it away. It is two FNV-1a hashes.
 * @param {string} text
 */
function hashOf(text) {
  let forward = 0x811c9dc5;
  let backward = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) {
    forward = Math.imul(forward ^ text.charCodeAt(at), 0x1000193);
    backward = Math.imul(backward ^ text.charCodeAt(text.length - 1 - at), 0x1000193);
  }
  return [forward, backward].map((hash) => (hash >>> 0).toString(36)).join("-");
}

/** @param {Work} work */
const puzzleOf = (work) => `${work.name} ${compactText(shownIn(work))}`;

/**
 * Names the puzzle on screen.
 * @param {Work} work
 */
export const fingerprintOf = (work) => hashOf(puzzleOf(work));

/**
 * Names the puzzle on screen together with the set of its steps.
 * @param {Work} work
 */
export function historyPrintOf(work) {
  const steps = new Set(work.steps.map((step) => variantOf(step) + step.text));
  return hashOf(JSON.stringify([puzzleOf(work), ...[...steps].sort()]));
}

/**
 * Returns a test of whether the work has a step.
 * @type {(work: Work) => (step: Draft) => boolean}
 */
export function finderOf({ steps }) {
  /** @type {Map<string, Set<string>>} */
  const byText = new Map();
  for (const step of steps) {
    const variants = byText.get(step.text) ?? new Set();
    byText.set(step.text, variants.add(variantOf(step)));
  }
  return (step) => Boolean(byText.get(step.text)?.has(variantOf(step)));
}

/** @type {(work: Work, other: Work) => boolean} */
const holdsWhole = (work, other) => work.name === other.name && other.steps.every(finderOf(work));

/**
 * Whether a row that opens `work` does for `other` too.
 * @type {(work: Work, other: Work) => boolean}
 */
export const covers = (work, other) =>
  holdsWhole(work, other) && puzzleOf(work) === puzzleOf(other);

/**
 * One for each record that no other covers. Of records that cover each other, the newest has it.
 * @param {Work[]} records
 * @returns {Row[]}
 */
export function rowsOf(records) {
  const puzzles = records.map(puzzleOf);
  return records.flatMap((work, at) => {
    const alike = records.filter((_, other) => other !== at && puzzles[other] === puzzles[at]);
    const isCovered = alike.some(
      (other) =>
        holdsWhole(other, work) && (records.indexOf(other) < at || !holdsWhole(work, other)),
    );
    if (isCovered) return [];
    const works = [work, ...alike.filter((other) => holdsWhole(work, other))];
    return { id: work.id, works, isForgotten: false };
  });
}

/**
 * The order in which records give way to `kept`: those with no row, then those that another holds
 * whole, then the oldest. `count` is of the records that take room: `kept` does only with a row.
 * @type {(records: Work[], kept: Work) => { order: Work[], count: number }}
 */
export function dropOrder(records, kept) {
  const opened = rowsOf([kept, ...records]).map(({ works }) => works[0]);
  const oldestFirst = records.toReversed();
  const rowless = oldestFirst.filter((work) => !opened.includes(work));
  const finders = new Map(opened.map((work) => [work, finderOf(work)]));
  const held = [];
  for (const work of oldestFirst.filter((each) => opened.includes(each))) {
    const isHeld = [...finders].some(
      ([other, has]) => other !== work && other.name === work.name && work.steps.every(has),
    );
    if (!isHeld) continue;
    finders.delete(work);
    held.push(work);
  }
  const order = [...rowless, ...held, ...oldestFirst.filter((work) => finders.has(work))];
  return { order, count: rowless.length + opened.length };
}
