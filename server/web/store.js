/**
 * Keeps works in the browser, one record each. A browser tab keeps the three on screen in its own
 * storage, by puzzle. It also puts those that it has edited in the shared storage, by id, where a
 * new browser tab and the Recent list find them.
 */
import { attempt, parsed } from "./api.js";
import { migrate, pack, unpack } from "./formats.js";
import { PUZZLES, exampleOf } from "./puzzles/index.js";
import { covers, dropOrder, fingerprintOf, historyPrintOf, rowsOf } from "./recent.js";

/** @import { Row, State, Work } from "./types.js" */
/** @typedef {"sessionStorage" | "localStorage"} Area */
/** @typedef {Record<Area, Storage>} Areas One that is forbidden or full throws. */

const PREFIX = "puzzled.v3.";
const PLACE = "puzzled.v3";
/** Before the print of a puzzle or of a history. It holds the time of its removal from Recent. */
const FORGOTTEN = "puzzled.forgotten.";
const MOST_FORGOTTEN = 400;
const MOST_RECORDS = 60;
/** Starts the id of a record that is written once, and never changes. */
const COPY = "left-";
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
  /** @type {Row[]} Of the open Recent list, as they were last saved. */
  #rows = [];

  /**
   * @param {Areas} areas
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
    try {
      this.areas[area].setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} key */
  #remove(key) {
    attempt(() => this.areas.localStorage.removeItem(key));
  }

  /** @param {string} prefix */
  #sharedKeys(prefix) {
    const keys = attempt(() => Object.keys(this.areas.localStorage)) ?? [];
    return keys.filter((key) => key.startsWith(prefix));
  }

  /** @param {string} mark */
  #timeOf(mark) {
    return Number(this.#get("localStorage", mark));
  }

  /** @param {Work} work */
  #isForgotten(work) {
    const later = this.#sharedKeys(FORGOTTEN).filter((key) => this.#timeOf(key) >= work.editedAt);
    // After an edit there is none, so typing does not hash the text.
    return (
      later.length > 0 &&
      [fingerprintOf, historyPrintOf].some((printOf) => later.includes(FORGOTTEN + printOf(work)))
    );
  }

  /** The shared records, the newest first. */
  recent() {
    const works = this.#sharedKeys(PREFIX).flatMap(
      (key) => attempt(() => unpack(this.#get("localStorage", key))) ?? [],
    );
    const unmoved = this.#unmoved.filter((work) => !this.#isForgotten(work));
    return [...works, ...unmoved].sort((a, b) => b.editedAt - a.editedAt);
  }

  rows() {
    return rowsOf(this.recent());
  }

  /**
   * The marks keep any browser tab that still shows the row's history from storing it again. With
   * the last row of a puzzle, that goes for every history of it.
   * @type {(row: Row, now: number) => void}
   */
  #forget({ works: [opened] }, now) {
    const fingerprint = fingerprintOf(opened);
    const alike = this.recent().filter((work) => fingerprintOf(work) === fingerprint);
    const covered = alike.filter((work) => covers(opened, work));
    covered.forEach(({ id }) => this.#remove(PREFIX + id));
    const prints = [
      historyPrintOf(opened),
      ...(covered.length < alike.length ? [] : [fingerprint]),
    ];
    prints.forEach((print) => this.#set("localStorage", FORGOTTEN + print, String(now)));
    const marks = this.#sharedKeys(FORGOTTEN).sort((a, b) => this.#timeOf(b) - this.#timeOf(a));
    marks.slice(MOST_FORGOTTEN).forEach((key) => this.#remove(key));
  }

  /** @param {Row} row */
  #putBack({ works: [opened] }) {
    this.#remove(FORGOTTEN + fingerprintOf(opened));
    this.#remove(FORGOTTEN + historyPrintOf(opened));
    this.#share(this.#copyOf(opened));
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
        old.works.forEach((work) => this.#remove(PREFIX + work.id));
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
   * Drops other records until the text fits, but none unless that is sure to make room.
   * @type {(work: Work, text: string) => boolean}
   */
  #setShared(work, text) {
    const key = PREFIX + work.id;
    if (this.#set("localStorage", key, text)) return true;
    const lengthOf = (/** @type {Work} */ { id }) => this.#get("localStorage", PREFIX + id).length;
    const others = this.#dropOrder(work).order;
    let lacking = text.length - lengthOf(work);
    if (others.reduce((sum, other) => sum + lengthOf(other), 0) < lacking) return false;
    for (const other of others) {
      lacking -= lengthOf(other);
      this.#remove(PREFIX + other.id);
      if (this.#set("localStorage", key, text)) return true;
      if (lacking + key.length < 0) break;
    }
    return false;
  }

  /** @param {Work} kept */
  #dropOrder(kept) {
    const others = this.recent().filter(({ id }) => id !== kept.id);
    return dropOrder(others, kept);
  }

  /**
   * Keeps as much of the history as fits, and says what did not.
   * @type {(work: Work, set: (text: string) => boolean) => State["unsaved"]}
   */
  #put(work, set) {
    const wholeReach = Math.max(work.at, work.steps.length - 1 - work.at);
    for (let reach = wholeReach; ; reach >>= 1) {
      const text = pack(work, reach);
      const isTooLong = reach > 0 && text.length > LONGEST_HISTORY;
      if (!isTooLong && set(text)) return reach < wholeReach ? "history" : null;
      if (reach === 0) return "puzzle";
    }
  }

  /** @param {Work} work */
  #share(work) {
    const loss = this.#put(work, (text) => this.#setShared(work, text));
    if (this.#sharedKeys(PREFIX).length > MOST_RECORDS) {
      const { order, count } = this.#dropOrder(work);
      const excess = Math.max(0, count - MOST_RECORDS);
      for (const { id } of order.slice(0, excess)) this.#remove(PREFIX + id);
    }
    return loss;
  }

  /**
   * Under an id of our own, as only its writer may write a record.
   * @param {Work} work
   */
  #copyOf(work) {
    const unique = Math.random().toString(36).slice(2);
    return { ...work, id: `${COPY}${this.writer}-${unique}` };
  }

  /**
   * Makes sure that a row leads to the work, though its record has changed or gone.
   * @type {(work: Work) => State["unsaved"]}
   */
  #list(work) {
    const isListed = isExample(work) || this.recent().some((other) => covers(other, work));
    return isListed ? null : this.#share(this.#copyOf(work));
  }

  /**
   * For a work that goes off screen. Another browser tab may yet change the record that covers it,
   * so then it gets a copy too, if that takes no room from a row.
   * @param {Work} work
   */
  leave(work) {
    if (isExample(work) || this.#isForgotten(work)) return;
    this.#list(work);
    const records = this.recent();
    const isSafe = records.some((other) => {
      const isOurs = other.id === work.id && work.id.startsWith(this.writer);
      return (isOurs || other.id.startsWith(COPY)) && covers(other, work);
    });
    if (isSafe || records.length >= MOST_RECORDS) return;
    const copy = this.#copyOf(work);
    this.#set("localStorage", PREFIX + copy.id, pack(copy, Infinity));
  }

  /** @param {State} state */
  #saveRows({ recent, now }) {
    const rows = recent?.rows ?? [];
    for (const row of rows) {
      const before = this.#rows.find(({ works }) => works === row.works);
      if (row.isForgotten && !before?.isForgotten) this.#forget(row, now);
      if (!row.isForgotten && before?.isForgotten) this.#putBack(row);
    }
    this.#rows = rows;
  }

  /**
   * @param {Work} work
   * @returns {State["unsaved"]}
   */
  #saveWork(work) {
    const before = this.#saved[work.name]?.work;
    const losses = [
      this.#put(work, (text) => this.#set("sessionStorage", PREFIX + work.name, text)),
    ];
    const isOwn = work.id.startsWith(this.writer);
    if (before && !isOwn && !covers(work, before)) this.leave(before);
    if (!this.#isForgotten(work)) losses.push(isOwn ? this.#share(work) : this.#list(work));
    if (isExample(work)) return null;
    return losses.includes("puzzle") ? "puzzle" : (losses.find(Boolean) ?? null);
  }

  /**
   * Writes what has changed. Returns what a reload or a new browser tab would lack.
   * @param {State} state
   */
  save(state) {
    const place = JSON.stringify({ tab: state.tab, address: this.address });
    if (place !== this.#place) this.#set("sessionStorage", PLACE, place);
    this.#place = place;
    this.#saveRows(state);
    for (const work of Object.values(state.works))
      if (work !== this.#saved[work.name]?.work)
        this.#saved[work.name] = { work, unsaved: this.#saveWork(work) };
    return this.#saved[state.tab].unsaved;
  }
}
