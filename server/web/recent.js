/** The rules of the Recent list, over records that are sorted from the newest. This stores nothing. */
import { parsed } from "./api.js";
import { shownIn, variantOf } from "./history.js";

/** @import { Row, Work } from "./types.js" */

/**
 * The puzzle on screen, without the spacing of its text.
 * @param {Work} work
 */
export function compactText(work) {
  const { text } = shownIn(work);
  const value = parsed(text);
  return typeof value === "object" ? JSON.stringify(value) : text.trim().replace(/\s+/g, " ");
}

/**
 * Names the puzzle on screen, and does not give it away. It is two FNV-1a hashes.
 * @param {Work} work
 */
export function fingerprintOf(work) {
  const text = `${work.name} ${compactText(work)}`;
  let forward = 0x811c9dc5;
  let backward = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) {
    forward = Math.imul(forward ^ text.charCodeAt(at), 0x1000193);
    backward = Math.imul(backward ^ text.charCodeAt(text.length - 1 - at), 0x1000193);
  }
  return [forward, backward].map((hash) => (hash >>> 0).toString(36)).join("-");
}

/**
 * One for each distinct puzzle.
 * @param {Work[]} records
 * @returns {Row[]}
 */
export function rowsOf(records) {
  /** @type {Map<string, Row>} */
  const rows = new Map();
  for (const work of records) {
    const fingerprint = fingerprintOf(work);
    const row = rows.get(fingerprint) ?? { fingerprint, works: [], isForgotten: false };
    row.works.push(work);
    rows.set(fingerprint, row);
  }
  return [...rows.values()];
}

/**
 * Returns a test of whether the work has every step of another.
 * @type {(work: Work) => (other: Work) => boolean}
 */
function holderOf({ name, steps }) {
  /** @type {Map<string, Set<string>>} */
  const byText = new Map();
  for (const step of steps) {
    const variants = byText.get(step.text) ?? new Set();
    byText.set(step.text, variants.add(variantOf(step)));
  }
  return (other) =>
    other.name === name && other.steps.every((step) => byText.get(step.text)?.has(variantOf(step)));
}

/**
 * The order in which records give way to `kept`: first those that add nothing, then the oldest. One
 * adds nothing if another holds it whole, or if its row opens a newer one.
 * @type {(records: Work[], kept: Work) => Work[]}
 */
export function dropOrder(records, kept) {
  const openers = rowsOf([kept, ...records]).map(({ works }) => works[0]);
  const holders = new Map(openers.map((work) => [work, holderOf(work)]));
  const oldestFirst = records.toReversed();
  for (const work of oldestFirst) {
    const isHeld = [...holders].some(([other, holds]) => other !== work && holds(work));
    if (isHeld) holders.delete(work);
  }
  return [
    ...oldestFirst.filter((work) => !holders.has(work)),
    ...oldestFirst.filter((work) => holders.has(work)),
  ];
}
