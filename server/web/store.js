/**
 * Keeps works in the browser, one record each. A browser tab keeps the three on screen in its own
 * storage, by puzzle. It also puts those that it has edited in the shared storage, by id, where a
 * new browser tab and the Recent list find them.
 */
import { attempt, parsed } from "./api.js";
import { migrate, pack, unpack } from "./formats.js";
import { isSameWork, shownIn } from "./history.js";
import { PUZZLES, exampleOf } from "./puzzles/index.js";

/** @import { State, Work } from "./types.js" */
/** @typedef {"sessionStorage" | "localStorage"} Area */

const PREFIX = "puzzled.v3.";
const PLACE = "puzzled.v3";
const FEWEST_RECORDS = 30;
const MOST_RECORDS = 60;
/** In characters. Safari's whole quota is little more. */
const LONGEST_HISTORY = 2_400_000;

/** @type {(work: Work) => boolean} */
const isExample = ({ name, steps }) =>
  steps.length === 1 && steps[0].text === exampleOf(name) && !steps[0].moves && !steps[0].places;

export class Store {
  /** The link that this browser tab last wrote or followed. */
  address = "";
  /** @type {Record<string, { work: Work, unsaved: State["unsaved"] }>} */
  #saved = {};
  #place = "";
  /** @type {Work[]} Of an earlier version, for which there was no room in the new form. */
  #unmoved = [];

  /**
   * @param {Record<Area, Storage>} areas One that is forbidden or full throws.
   * @param {string} writer
   */
  constructor(areas, writer) {
    this.areas = areas;
    this.writer = writer;
  }

  /** @type {(area: Area, key: string) => string} */
  #get(area, key) {
    return attempt(() => this.areas[area].getItem(key)) ?? "";
  }

  /** @type {(area: Area, key: string, text: string) => boolean} */
  #set(area, key, text) {
    return attempt(() => (this.areas[area].setItem(key, text), true)) ?? false;
  }

  /** @param {Work} work */
  forget({ id }) {
    attempt(() => this.areas.localStorage.removeItem(PREFIX + id));
  }

  /** The newest first. */
  recent() {
    const keys = attempt(() => Object.keys(this.areas.localStorage)) ?? [];
    const works = keys
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => attempt(() => unpack(this.#get("localStorage", key))) ?? []);
    return [...works, ...this.#unmoved].sort((a, b) => b.editedAt - a.editedAt);
  }

  /**
   * Takes an earlier version's document out of the area, unless `move` finds no room for a work.
   * @param {Area} area
   * @param {(work: Work) => boolean} move
   */
  #upgrade(area, move) {
    const documents = [1, 2].flatMap((version) => {
      const key = `puzzled.v${version}`;
      const stored = this.#get(area, key);
      const old = attempt(() => migrate(stored, version, `${this.writer}${area[0]}`));
      if (!old) return [];
      this.areas[area].removeItem(key);
      if (!old.works.every(move)) {
        old.works.forEach((work) => this.forget(work));
        this.#set(area, key, stored);
        this.#unmoved.push(...old.works);
      }
      return old;
    });
    return documents.at(-1);
  }

  /** What this browser tab had, or else the puzzles that were edited last. */
  load() {
    const shared = this.#upgrade(
      "localStorage",
      (work) =>
        isExample(work) || this.#set("localStorage", PREFIX + work.id, pack(work, Infinity)),
    );
    const own = this.#upgrade("sessionStorage", (work) =>
      this.#set("sessionStorage", PREFIX + work.name, pack(work, Infinity)),
    );
    const place = parsed(this.#get("sessionStorage", PLACE)) ?? own ?? shared;
    const recent = this.recent();
    const works = PUZZLES.map(({ name }) => [
      name,
      attempt(() => unpack(this.#get("sessionStorage", PREFIX + name))) ??
        own?.works.find((work) => work.name === name) ??
        recent.find((work) => work.name === name),
    ]);
    this.address = place?.address ?? "";
    const tab = PUZZLES.find(({ name }) => name === place?.tab)?.name ?? recent[0]?.name;
    return { tab, works: Object.fromEntries(works) };
  }

  /**
   * Keeps as much of the history as fits, and says what did not.
   * @type {(area: Area, key: string, work: Work) => State["unsaved"]}
   */
  #put(area, key, work) {
    for (let reach = work.steps.length; ; reach >>= 1) {
      const text = pack(work, reach);
      const fits = () =>
        (reach === 0 || text.length <= LONGEST_HISTORY) && this.#set(area, key, text);
      const needed = reach === work.steps.length ? text.length : Infinity;
      if (fits() || (area === "localStorage" && this.#makeRoom(work, needed) && fits()))
        return reach < Math.max(work.at, work.steps.length - 1 - work.at) ? "history" : null;
      if (reach === 0) return "puzzle";
    }
  }

  /**
   * Drops the oldest records past the fewest. It also drops those that this work holds whole, but
   * only if that is sure to make room for it.
   * @type {(work: Work, needed: number) => boolean}
   */
  #makeRoom({ id, steps }, needed) {
    const others = this.recent().filter((other) => other.id !== id);
    const held = others.filter((other) =>
      other.steps.every((step) => steps.some((own) => isSameWork(own, step))),
    );
    const stored = (/** @type {string} */ key) => this.#get("localStorage", PREFIX + key);
    const freed = [id, ...held.map((other) => other.id)].map(stored).join("").length;
    const spare = [...others.slice(FEWEST_RECORDS), ...(freed >= needed ? held : [])];
    spare.forEach((other) => this.forget(other));
    return spare.length > 0;
  }

  /**
   * A work that goes off screen must be in Recent, though its record has changed or gone.
   * @param {Work} work
   */
  leave(work) {
    const isHeld = (/** @type {Work} */ other) =>
      isSameWork(shownIn(other), shownIn(work)) && other.steps.length >= work.steps.length;
    if (isExample(work) || this.recent().some(isHeld)) return;
    const id = `left-${this.writer}-${work.name}-${work.editedAt}`;
    this.#put("localStorage", PREFIX + id, { ...work, id });
  }

  /**
   * Writes the works that have changed. Returns what a reload or a new browser tab would lack.
   * @param {State} state
   */
  save({ works, tab }) {
    const place = JSON.stringify({ tab, address: this.address });
    if (place !== this.#place) this.#set("sessionStorage", PLACE, (this.#place = place));
    for (const [name, work] of Object.entries(works)) {
      const before = this.#saved[name]?.work;
      if (work === before) continue;
      const isOwn = work.id.startsWith(this.writer);
      const losses = [this.#put("sessionStorage", PREFIX + name, work)];
      if (isOwn) losses.push(this.#put("localStorage", PREFIX + work.id, work));
      if (isOwn && work.id !== before?.id)
        for (const old of this.recent().slice(MOST_RECORDS)) this.forget(old);
      const unsaved = losses.includes("puzzle") ? "puzzle" : (losses.find(Boolean) ?? null);
      this.#saved[name] = { work, unsaved: isExample(work) ? null : unsaved };
    }
    return this.#saved[tab].unsaved;
  }
}
