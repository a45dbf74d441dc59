/** What is stored: the releases' own stores, one record an edit, and storage that is short. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { shownIn } from "../../server/web/history.js";
import { Tab, storage } from "./tabs.js";

// Each was written by its release's own page. People keep such stores, so never change them.
const released = (version) => readFileSync(`tests/state/stored/puzzled.v${version}.json`, "utf8");
const text = (n) => `{"n":${n},"edges":[]}`;

for (const version of [1, 2]) {
  for (const area of ["shared", "own"]) {
    test(`version ${version} opens whole from the ${area} storage`, () => {
      const { tab: open, drafts, changes, done, texts } = JSON.parse(released(version));
      const old = storage({ [`puzzled.v${version}`]: released(version) });
      const tab = area === "shared" ? new Tab(old) : new Tab(storage(), old);
      const workIn = ({ text: held, choice, moves = null, places = null }) =>
        JSON.stringify([texts?.[held] ?? held, choice, moves, places]);
      tab.load();
      assert.equal(tab.state.tab, open);
      for (const name of Object.keys(drafts)) {
        tab.actions.open(name);
        const own = (some) => some.filter((change) => change.name === name);
        const assertShows = (draft) => assert.equal(workIn(tab.session.draft), workIn(draft));
        assertShows(drafts[name]);
        assert.equal(tab.session.draft.mode, drafts[name].mode ?? null);
        for (const { after } of own(changes.slice(done))) assertShows((tab.actions.redo(), after));
        for (const { before } of own(changes).reverse()) assertShows((tab.actions.undo(), before));
        assert.equal(tab.session.work.at, 0);
      }
    });
  }
}

test("an old store for which there is no room stays, and still opens", () => {
  const shared = storage({ "puzzled.v1": released(1) }, { quota: released(1).length });
  shared.setItem = (key, value) => {
    if (key !== "puzzled.v1") throw new Error("full");
    shared[key] = value;
  };
  assert.equal(new Tab(shared).session.draft.text, JSON.parse(released(1)).drafts.monkey.text);
  assert.equal(shared["puzzled.v1"], released(1));
});

test("an edit writes one record, and Recent keeps at least 30, the newest first", () => {
  const written = [];
  const shared = storage({}, { wrote: (key) => written.push(key) });
  for (let n = 1; n <= 70; n++) new Tab(shared).actions.write({ text: text(n) });
  assert.deepEqual([written.length, new Set(written).size], [70, 70]);
  const recent = new Tab(shared).store.recent().map((work) => shownIn(work).text);
  assert.deepEqual(
    recent.slice(0, 30),
    Array.from({ length: 30 }, (_, at) => text(70 - at)),
  );
  assert.ok(recent.length < 70);
});

test("full or forbidden storage loses nothing on screen, and no other puzzle", () => {
  const shared = storage({}, { quota: 2000 });
  new Tab(shared).actions.write({ text: text(7) });
  for (const tab of [new Tab(shared), new Tab(undefined, null)]) {
    assert.equal(tab.unsaved, null);
    tab.actions.write({ text: text(8).padEnd(3000) });
    assert.deepEqual([tab.unsaved, tab.session.input.n], ["puzzle", 8]);
  }
  assert.equal(new Tab(shared).session.input.n, 7);
});

test("opening an entry of Recent that has since been edited loses neither", () => {
  const tab = new Tab(storage());
  tab.actions.write({ text: text(1) });
  const [listed] = tab.store.recent();
  tab.actions.write({ text: text(2) });
  tab.actions.reopen(listed);
  assert.equal(tab.session.input.n, 1);
  assert.equal(shownIn(tab.store.recent()[0]).text, text(2));
});
