/** What Recent owes: each step that a browser tab has left. It shares no rule with the page. */
import assert from "node:assert/strict";
import { exampleOf } from "../../server/web/puzzles/index.js";

const FULL = 60;

const keyOf = (name, { text, choice, moves, places }) =>
  JSON.stringify([name, text, choice, moves, places]);
const stepsOf = ({ name, steps }) => steps.map((step) => keyOf(name, step));
const holds = (work, other) => stepsOf(other).every((step) => stepsOf(work).includes(step));
const puzzleOf = ({ name, steps, at }) => name + steps[at].text.replace(/\s/g, "");
const isSamePuzzle = (a, b) => puzzleOf(a) === puzzleOf(b);
const isUntouched = (work) =>
  work.steps.length === 1 && work.steps[0].text === exampleOf(work.name);

export class Ledger {
  owed = [];
  removals = [];
  /** How often two rows had the same puzzle while something was owed. */
  twins = 0;

  /** A removal covers its own history, and with the last row of a puzzle every one of that puzzle. */
  isRemoved(work) {
    return this.removals.some(
      ({ opened, at, wasLast }) =>
        work.editedAt <= at &&
        isSamePuzzle(opened, work) &&
        (wasLast || (holds(opened, work) && holds(work, opened))),
    );
  }

  leave(works) {
    this.owed.push(...works.filter((work) => !isUntouched(work) && !this.isRemoved(work)));
  }

  remove(opened, rows, at) {
    const wasLast = rows.filter(({ works }) => isSamePuzzle(works[0], opened)).length === 1;
    this.removals.push({ opened, at, wasLast });
    this.owed = this.owed.filter((work) => !(isSamePuzzle(work, opened) && holds(opened, work)));
  }

  check(store) {
    const records = store.recent();
    const opened = store.rows().map(({ works }) => works[0]);
    if (records.length >= FULL) this.owed = [];
    const reachable = new Set(opened.flatMap(stepsOf));
    const lost = this.owed.flatMap(stepsOf).filter((step) => !reachable.has(step));
    assert.deepEqual(lost, []);
    for (const record of records)
      assert.ok(opened.some((work) => isSamePuzzle(work, record) && holds(work, record)));
    assert.ok(opened.length <= FULL);
    if (this.owed.length > 0) this.twins += opened.length - new Set(opened.map(puzzleOf)).size;
  }
}
