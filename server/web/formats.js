/**
 * The stored forms of a work. Every version that was ever written must open.
 *
 * Version 3: the JSON of one `Work`, with each draft's text as an index into a list, `texts`.
 * Version 2: one document for all puzzles, `{ tab, address, drafts, changes, done, texts }`. Each
 *   change is `{ name, before, after }`, and the first `done` of them are not undone.
 * Version 1: the same without `texts`. A draft has only `text` and `choice`.
 */
import { draftOf, isSameWork } from "./history.js";
import { PUZZLES } from "./puzzles/index.js";

/** @import { Draft, Work } from "./types.js" */

/** @type {(stored: any, texts?: string[]) => Draft} */
function draftIn({ text, choice, mode = null, moves = null, places = null }, texts) {
  const draft = { ...draftOf(texts ? texts[text] : text), choice, mode, moves, places };
  if (typeof draft.text !== "string" || !(choice >= 0)) throw new TypeError("not a draft");
  return draft;
}

/**
 * With at most `reach` steps on either side of the one on screen.
 * @type {(work: Work, reach: number) => string}
 */
export function pack(work, reach) {
  const first = Math.max(0, work.at - reach);
  /** @type {Map<string, number>} */
  const indices = new Map();
  const steps = work.steps.slice(first, work.at + reach + 1).map((draft) => {
    indices.set(draft.text, indices.get(draft.text) ?? indices.size);
    return { ...draft, text: indices.get(draft.text) };
  });
  return JSON.stringify({ ...work, at: work.at - first, steps, texts: [...indices.keys()] });
}

/**
 * These two throw if the text is broken.
 * @type {(stored: string) => Work}
 */
export function unpack(stored) {
  const { texts, steps, ...work } = JSON.parse(stored);
  if (!steps[work.at] || !PUZZLES.some(({ name }) => name === work.name))
    throw new TypeError("not a work");
  return { ...work, steps: steps.map((/** @type {any} */ step) => draftIn(step, texts)) };
}

/**
 * The works of version 1 or 2. Those knew no times, so `editedAt` only orders them, before any other.
 * @type {(stored: string, version: number, writer: string) => { tab: string, address: string, works: Work[] }}
 */
export function migrate(stored, version, writer) {
  const { tab, address, drafts, changes, done, texts } = JSON.parse(stored);
  const works = PUZZLES.filter(({ name }) => name in drafts).map(({ name }) => {
    /** @type {Draft[]} */
    const steps = [];
    const add = (/** @type {any} */ old) => {
      const draft = draftIn(old, texts);
      if (steps.length > 0 && isSameWork(draft, steps[steps.length - 1])) steps.pop();
      return steps.push(draft) - 1;
    };
    const addAll = (/** @type {any[]} */ some) => {
      for (const change of some)
        if (change.name === name) [change.before, change.after].forEach(add);
    };
    addAll(changes.slice(0, done));
    const at = add(drafts[name]);
    const shown = steps[at];
    addAll(changes.slice(done));
    const editedAt = 2 * version + Number(name === tab);
    const id = `old${version}-${writer}-${name}`;
    return { id, name, editedAt, steps: steps.with(at, shown), at };
  });
  return { tab, address, works };
}
