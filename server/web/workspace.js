/**
 * The document: all of a person's work, and one history of its changes.
 *
 * Each browser tab has its own, which a reload brings back. It also repeats each change on a shared
 * one, from which a new browser tab starts. There a change only ever goes on top of the others', so
 * what it covers is an Undo away.
 */
import { draftOf, load, save } from "./store.js";

/** @import { Doc, Draft } from "./types.js" */

const MOST_CHANGES = 500;

/**
 * @param {Doc} doc
 * @param {string} name
 * @param {Draft} before
 * @param {Draft} after
 * @param {boolean} extendsLast Whether it is undone together with the change that made `before`.
 */
function record(doc, name, before, after, extendsLast) {
  const done = doc.changes.slice(0, doc.done);
  const isJoined = extendsLast && done.at(-1)?.after.id === before.id;
  done.push({ name, before: (isJoined && done.pop()?.before) || before, after });
  doc.changes = done.slice(-MOST_CHANGES);
  doc.done = doc.changes.length;
}

/**
 * Repeats a step of one document on another, which may have gone its own way.
 * @param {Doc} doc
 * @param {string} name
 * @param {Draft} from
 * @param {Draft} to
 * @param {boolean} extendsLast
 */
function repeat(doc, name, from, to, extendsLast) {
  const held = doc.drafts[name];
  const [last, next] = [doc.changes[doc.done - 1], doc.changes[doc.done]];
  if (held.id !== to.id) {
    if (from.id === to.id) return;
    if (held.id !== from.id) record(doc, name, held, to, false);
    else if (last?.after.id === from.id && last.before.id === to.id) doc.done--;
    else if (next?.after.id === to.id) doc.done++;
    else record(doc, name, from, to, extendsLast);
  }
  doc.drafts[name] = to;
}

/**
 * A browser tab's document, with the others' work on the puzzles that it never changed.
 * @param {Doc} mine
 * @param {Doc} shared
 * @returns {Doc}
 */
function caughtUp(mine, shared) {
  const isStale = (/** @type {{ name: string }} */ { name }) =>
    !mine.own.includes(name) && mine.drafts[name].id !== shared.drafts[name].id;
  const kept = (/** @type {Doc["changes"]} */ changes) => changes.filter((one) => !isStale(one));
  const done = [
    ...shared.changes.slice(0, shared.done).filter(isStale),
    ...kept(mine.changes.slice(0, mine.done)),
  ];
  const newer = Object.entries(shared.drafts).filter(([name]) => isStale({ name }));
  return {
    ...mine,
    drafts: { ...mine.drafts, ...Object.fromEntries(newer) },
    changes: [...done, ...kept(mine.changes.slice(mine.done))],
    done: done.length,
  };
}

/** @param {Draft} draft */
function workIn({ text, choice, moves, places }) {
  return text + JSON.stringify([choice, moves, places]);
}

export class Workspace {
  /** @type {ReturnType<typeof save>} What a reload would lose. */
  unsaved = null;
  /** Where the last change was typed, if it was. */
  #place = "";

  /**
   * @param {Record<string, Draft>} examples
   * @param {() => void} changed
   */
  constructor(examples, changed) {
    this.examples = examples;
    this.changed = changed;
    const [mine, shared] = [load("sessionStorage", examples), this.#shared()];
    const isAddressed = [shared.drafts[shared.tab].id, ""].includes(shared.entry);
    const address = isAddressed ? shared.address : "";
    /** @type {Doc} */
    this.state = mine ? caughtUp(mine, shared) : { ...shared, address, entry: "", own: [] };
    save("localStorage", shared); // a migration gives the drafts their ids only once
  }

  /** @returns {Doc} */
  #shared() {
    const [tab] = Object.keys(this.examples);
    const drafts = { ...this.examples };
    const blank = { tab, drafts, changes: [], done: 0, address: "", entry: "", own: [] };
    return load("localStorage", this.examples) ?? blank;
  }

  get canUndo() {
    return this.state.done > 0;
  }

  get canRedo() {
    return this.state.done < this.state.changes.length;
  }

  /**
   * What is not work, and so no step of the history.
   * @param {Partial<Pick<Doc, "tab" | "address" | "entry">>} view
   */
  view(view) {
    Object.assign(this.state, view);
    this.#save((shared) => Object.assign(shared, view));
  }

  /**
   * A new mode alone is no step of the history either.
   * @param {string} name
   * @param {Partial<Draft>} edit
   * @param {string} place Changes that are typed in one place are undone together.
   */
  change(name, edit, place = "") {
    const held = this.state.drafts[name];
    const after = { ...held, ...edit, id: held.id };
    // A text box has only these line ends, and a fault's place must match it.
    after.text = after.text.replace(/\r\n?/g, "\n").replace(/^\uFEFF/, "");
    if (workIn(after) === workIn(held)) return this.#put(name, after, held, this.#place);
    after.id = draftOf("").id;
    // Editing ends a game, and undoing that goes back to it.
    const endsGame = held.moves && !after.moves && held.mode === "edit";
    const before = endsGame ? { ...held, mode: /** @type {const} */ ("play") } : held;
    record(this.state, name, before, after, place !== "" && place === this.#place);
    this.#put(name, after, before, place);
  }

  /**
   * Takes back what was typed in that place, and leaves no trace of it.
   * @param {string} place
   */
  abandon(place) {
    if (place !== this.#place) return;
    const [{ name, before }] = this.state.changes.splice(--this.state.done);
    this.#put(name, { ...before, mode: "edit" });
  }

  undo() {
    const { tab, drafts, changes, done } = this.state;
    if (!this.canUndo) return;
    // In a game it is the last move that goes, whatever was done to other puzzles since.
    const isPlaying = drafts[tab].mode === "play" && drafts[tab].moves;
    const at = changes.findLastIndex(({ name }, index) => index < done && name === tab);
    if (isPlaying && at >= 0) changes.splice(done - 1, 0, ...changes.splice(at, 1));
    const change = changes[--this.state.done];
    this.#put((this.state.tab = change.name), change.before);
  }

  redo() {
    if (!this.canRedo) return;
    const change = this.state.changes[this.state.done++];
    this.#put((this.state.tab = change.name), change.after);
  }

  /**
   * @param {string} name
   * @param {Draft} to
   */
  #put(name, to, from = this.state.drafts[name], place = "") {
    const extendsLast = place !== "" && place === this.#place;
    this.#place = place;
    this.state.drafts[name] = to;
    if (to.id !== from.id && !this.state.own.includes(name)) this.state.own.push(name);
    this.#save((shared) => {
      repeat(shared, name, from, to, extendsLast);
      shared.tab = this.state.tab;
    });
  }

  /** @param {(shared: Doc) => void} update */
  #save(update) {
    const shared = this.#shared();
    update(shared);
    const losses = [save("localStorage", shared), save("sessionStorage", this.state)];
    this.unsaved = losses.includes("puzzle") ? "puzzle" : losses[1];
    this.changed();
  }
}
