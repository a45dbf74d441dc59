/**
 * The document: each tab's text, the open tab, and one history of all changes. The browser stores
 * it, so every version that was ever written must open.
 *
 * Version 1, under the key "puzzled.v1": the JSON of `Stored`.
 */
import { parsed } from "./api.js";

/**
 * @typedef {{ text: string, choice: number }} Draft `choice` is a case of a judge's text.
 * @typedef {{ name: string, before: Draft, after: Draft }} Change
 * @typedef {object} Stored
 * @property {string} tab
 * @property {Record<string, Draft>} drafts
 * @property {Change[]} changes
 * @property {number} done How many of the changes are not undone.
 * @property {string} address The link that the page last wrote.
 */

const KEY = "puzzled.v1";
const MOST_CHANGES = 200;
const MOST_STORED_HISTORY = 1_000_000;
/** Keys that are typed in one place, each within this time of the last, are undone together. */
const TYPING_PAUSE_MS = 1500;

/** The first belongs to this browser tab, and the second outlives it. Either may be forbidden. */
const STORES = [() => sessionStorage, () => localStorage];

/** @param {any} value */
function isDraft(value) {
  return typeof value?.text === "string" && Number.isInteger(value.choice);
}

/**
 * @param {Record<string, Draft>} examples
 * @returns {Stored | undefined}
 */
function restore(examples) {
  for (const store of STORES) {
    try {
      /** @type {Stored} */
      const stored = parsed(store().getItem(KEY) ?? "");
      const drafts = { ...examples, ...stored.drafts };
      const isWhole = (/** @type {Change} */ { name, before, after }) =>
        name in examples && isDraft(before) && isDraft(after);
      if (
        stored.tab in examples &&
        Object.values(drafts).every(isDraft) &&
        stored.changes.every(isWhole)
      )
        return { ...stored, drafts };
    } catch {
      // Nothing is stored there that can be read.
    }
  }
}

export class Workspace {
  #typing = { place: "", at: 0 };

  /**
   * @param {Record<string, Draft>} examples
   * @param {() => void} changed
   */
  constructor(examples, changed) {
    /** @type {Stored} */
    this.state = restore(examples) ?? {
      tab: Object.keys(examples)[0],
      drafts: examples,
      changes: [],
      done: 0,
      address: "",
    };
    this.changed = changed;
  }

  get canUndo() {
    return this.state.done > 0;
  }

  get canRedo() {
    return this.state.done < this.state.changes.length;
  }

  /** @param {string} name */
  open(name) {
    this.state.tab = name;
    this.#commit();
  }

  /**
   * @param {string} name
   * @param {Draft} draft
   * @param {string} place Where it is being typed, if it is.
   */
  change(name, { text, choice }, place = "") {
    const { state } = this;
    const before = state.drafts[name];
    // A text box has only these line ends, and a fault's place must match it.
    const after = { text: text.replace(/\r\n?/g, "\n").replace(/^\uFEFF/, ""), choice };
    if (after.text === before.text && choice === before.choice) return;
    const goesOn =
      place !== "" &&
      place === this.#typing.place &&
      Date.now() - this.#typing.at < TYPING_PAUSE_MS;
    const done = state.changes.slice(0, state.done);
    done.push({ name, before: (goesOn && done.pop()?.before) || before, after });
    state.changes = done.slice(-MOST_CHANGES);
    state.done = state.changes.length;
    state.drafts[name] = after;
    this.#commit(place);
  }

  undo() {
    if (this.canUndo) this.#apply(this.state.changes[--this.state.done], "before");
  }

  redo() {
    if (this.canRedo) this.#apply(this.state.changes[this.state.done++], "after");
  }

  /**
   * @param {Change} change
   * @param {"before" | "after"} side
   */
  #apply(change, side) {
    this.state.drafts[change.name] = change[side];
    this.open(change.name);
  }

  /** @param {string} hash Of the link to the puzzle on screen. */
  showAddress(hash) {
    if (hash === location.hash && hash === this.state.address) return;
    try {
      history.replaceState(null, "", hash || location.pathname + location.search);
    } catch {
      // Browsers ration these calls. The next redraw tries again.
    }
    this.state.address = location.hash;
    this.#save();
  }

  #commit(place = "") {
    this.#typing = { place, at: Date.now() };
    this.#save();
    this.changed();
  }

  #save() {
    const { changes, done } = this.state;
    let [first, room] = [changes.length, MOST_STORED_HISTORY];
    while (
      first > 0 &&
      (room -= changes[first - 1].before.text.length + changes[first - 1].after.text.length) >= 0
    )
      first--;
    const history =
      first <= done
        ? { changes: changes.slice(first), done: done - first }
        : { changes: [], done: 0 };
    const text = JSON.stringify({ ...this.state, ...history });
    this.isSaved = false;
    for (const store of STORES) {
      try {
        store().setItem(KEY, text);
        this.isSaved = true;
      } catch {
        // It is full or forbidden, which isSaved tells.
      }
    }
  }
}
