/**
 * Keeps a document in the browser. Every version that was ever written must open.
 *
 * "puzzled.v2": the JSON of a `Doc`, with each draft's text as an index into a list, `texts`.
 * "puzzled.v1": the same without that list, `entry`, `own` and `migrated`.
 *   A draft has `text` and `choice` only.
 */

/** @import { Doc, Draft } from "./types.js" */
/** @typedef {"sessionStorage" | "localStorage"} Area This browser tab's, or the one that all share. */

/** Of text, in characters. Safari's whole quota is little more. */
const MOST_STORED = 2_400_000;

/** @param {string} text */
export function draftOf(text, id = Math.random().toString(36).slice(2)) {
  return /** @type {Draft} */ ({ id, text, choice: 0, mode: null, moves: null, places: null });
}

/**
 * @param {Doc} doc
 * @param {(draft: any, name: string) => any} convert
 * @returns {Doc}
 */
function withDrafts(doc, convert) {
  const drafts = Object.entries(doc.drafts).map(([name, draft]) => [name, convert(draft, name)]);
  const changes = doc.changes.map(({ name, before, after }) => ({
    name,
    before: convert(before, name),
    after: convert(after, name),
  }));
  return { ...doc, drafts: Object.fromEntries(drafts), changes };
}

/**
 * @param {string} stored
 * @param {(value: any) => Doc} unpack
 * @param {Record<string, Draft>} examples
 * @returns {Doc | undefined} Unless it is broken.
 */
function read(stored, unpack, examples) {
  try {
    const doc = withDrafts(unpack(JSON.parse(stored)), (draft, name) => {
      if (name in examples && typeof draft.text === "string" && draft.choice >= 0) return draft;
      throw new TypeError("not a draft");
    });
    return doc.tab in examples ? { ...doc, drafts: { ...examples, ...doc.drafts } } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 */
function itemOf(area, key) {
  try {
    return window[area].getItem(key) ?? "";
  } catch {
    return ""; // the area is forbidden
  }
}

/** @param {string} text */
function hashOf(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

/**
 * Version 1 stays where it is. If a page that was left open writes it again, that goes on top.
 * @param {Area} area
 * @param {Record<string, Draft>} examples
 * @returns {Doc | undefined}
 */
export function load(area, examples) {
  const [first, second] = ["puzzled.v1", "puzzled.v2"].map((key) => itemOf(area, key));
  const migrated = hashOf(first);
  /** @type {(value: any) => Doc} */
  const unpack = ({ texts, ...doc }) =>
    withDrafts(doc, (draft) => ({ ...draft, text: texts[draft.text] }));
  /** @type {(value: any) => Doc} */
  const migrate = (doc) => ({
    ...withDrafts(doc, ({ text, choice }) => ({ ...draftOf(text), choice })),
    entry: "",
    own: Object.keys(examples),
    migrated,
  });
  const doc = read(second, unpack, examples);
  const old = doc?.migrated === migrated ? undefined : read(first, migrate, examples);
  if (!doc || !old) return doc ?? old;
  const covered = Object.entries(doc.drafts)
    .filter(([name, draft]) => draft.id !== examples[name].id)
    .map(([name, before]) => ({ name, before, after: old.drafts[name] }));
  const below = [...doc.changes.slice(0, doc.done), ...covered];
  return { ...old, changes: [...below, ...old.changes], done: below.length + old.done };
}

/**
 * Keeps as much of the history as fits.
 * @param {Area} area
 * @param {Doc} doc
 * @returns {"history" | "puzzle" | null} What did not.
 */
export function save(area, doc) {
  for (let reach = doc.changes.length; ; reach >>= 1) {
    const first = Math.max(0, doc.done - reach);
    const changes = doc.changes.slice(first, doc.done + reach);
    /** @type {Map<string, number>} */
    const indices = new Map();
    const packed = withDrafts({ ...doc, changes, done: doc.done - first }, (draft) => {
      indices.set(draft.text, indices.get(draft.text) ?? indices.size);
      return { ...draft, text: indices.get(draft.text) };
    });
    const texts = [...indices.keys()];
    try {
      if (reach === 0 || texts.reduce((sum, { length }) => sum + length, 0) <= MOST_STORED) {
        window[area].setItem("puzzled.v2", JSON.stringify({ ...packed, texts }));
        return changes.length < doc.changes.length ? "history" : null;
      }
    } catch {
      if (reach === 0) return "puzzle";
    }
  }
}
