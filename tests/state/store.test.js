/** What is stored: the releases' own stores, one record an edit, and storage that is short. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { shownIn } from "../../server/web/history.js";
import { Tab, startService, storage } from "./tabs.js";

startService();

// Each was written by its release's own page. People keep such stores, so never change them.
const released = (version) => readFileSync(`tests/state/stored/puzzled.v${version}.json`, "utf8");
const text = (n) => `{"n":${n},"edges":[]}`;

for (const version of [1, 2]) {
  for (const area of ["shared", "own"]) {
    test(`version ${version} opens whole from the ${area} storage`, async () => {
      const { tab: open, drafts, changes, done, texts } = JSON.parse(released(version));
      const old = storage({ [`puzzled.v${version}`]: released(version) });
      const tab = await (area === "shared" ? Tab.open(old) : Tab.open(storage(), old));
      const workIn = ({ text: held, choice, moves = null, places = null }) =>
        JSON.stringify([texts?.[held] ?? held, choice, moves, places]);
      await tab.load();
      assert.equal(tab.state.tab, open);
      for (const name of Object.keys(drafts)) {
        tab.actions.open(name);
        const own = (some) => some.filter((change) => change.name === name);
        const assertShows = (draft) => assert.equal(workIn(tab.session.draft), workIn(draft));
        assertShows(drafts[name]);
        assert.equal(tab.session.draft.mode, drafts[name].mode ?? null);
        for (const { after } of own(changes.slice(done))) {
          await tab.actions.redo();
          assertShows(after);
        }
        for (const { before } of own(changes).reverse()) {
          await tab.actions.undo();
          assertShows(before);
        }
        assert.equal(tab.session.work.at, 0);
      }
    });
  }
}

test("an old store for which there is no room stays, and still opens", async () => {
  const shared = storage({ "puzzled.v1": released(1) }, { quota: released(1).length });
  shared.setItem = (key, value) => {
    if (key !== "puzzled.v1") throw new Error("full");
    shared[key] = value;
  };
  assert.equal(
    (await Tab.open(shared)).session.draft.text,
    JSON.parse(released(1)).drafts.monkey.text,
  );
  assert.equal(shared["puzzled.v1"], released(1));
});

test("version 3 opens whole, in its own browser tab, in a new one and from Recent", async () => {
  const { localStorage: shared, sessionStorage: own } = JSON.parse(released(3));
  const historyIn = (record) => {
    const { steps, texts, at } = JSON.parse(record);
    return [steps.map((step) => ({ ...step, text: texts[step.text] })), at];
  };
  for (const area of [own, {}]) {
    const { state } = await Tab.open(storage(shared), storage(area));
    assert.equal(state.tab, "sheep");
    for (const { name, steps, at } of Object.values(state.works))
      assert.deepEqual([steps, at], historyIn(own[`puzzled.v3.${name}`]));
  }
  const works = (await (await Tab.open(storage(shared))).rows()).flatMap((row) => row.works);
  assert.equal(works.length, Object.keys(shared).length);
  for (const { id, steps, at } of works)
    assert.deepEqual([steps, at], historyIn(shared[`puzzled.v3.${id}`]));
});

/** A browser tab that holds only that puzzle, with no history of any other. */
async function holding(shared, written) {
  const tab = await Tab.open(shared, (await Tab.open(storage())).areas.sessionStorage);
  await tab.actions.write({ text: written });
  return tab;
}

const listed = async (shared) =>
  (await (await Tab.open(shared)).rows()).map(({ works }) => shownIn(works[0]).text);

test("an edit writes one record, and Recent keeps the newest 60", async () => {
  const written = [];
  const shared = storage({}, { wrote: (key) => written.push(key) });
  for (let n = 1; n <= 70; n++) await holding(shared, text(n));
  assert.deepEqual([written.length, new Set(written).size], [70, 70]);
  assert.deepEqual(
    await listed(shared),
    Array.from({ length: 60 }, (_, at) => text(70 - at)),
  );
});

for (const quota of [Infinity, 30_000]) {
  test(`copies of one history give way before an older puzzle, with room for ${quota}`, async () => {
    const shared = storage({}, { quota });
    await holding(shared, text(999));
    const tab = await holding(shared, text(1));
    for (let n = 2; n <= 70; n++) {
      await tab.load();
      await tab.actions.write({ text: text(n) });
    }
    const texts = await listed(shared);
    assert.deepEqual([texts[0], texts.at(-1), tab.state.unsaved], [text(70), text(999), null]);
  });
}

test("full storage then drops the oldest puzzle", async () => {
  const shared = storage({}, { quota: 1500 });
  for (let n = 1; n <= 9; n++) await holding(shared, text(n));
  const texts = await listed(shared);
  assert.ok(texts.length > 1 && texts.length < 9);
  assert.deepEqual(
    texts,
    texts.map((_, at) => text(9 - at)),
  );
});

/** Leaves a record with these puzzles as its history. */
async function leaving(shared, first, ...later) {
  const tab = await holding(shared, first);
  for (const written of later) await tab.actions.write({ text: written });
  tab.close();
  return tab;
}

/** For each row, the puzzles that it opens and that Undo then finds, without the example. */
async function reached(shared) {
  const tab = await Tab.open(shared);
  const found = [];
  for (const { works } of await tab.rows()) {
    await tab.actions.reopen(works[0]);
    const sizes = [];
    for (; tab.session.work.at > 0; await tab.actions.undo()) sizes.push(tab.session.input.n);
    found.push(sizes);
  }
  return found;
}

test("two histories that end on one puzzle have a row each, and one that is held has none", async () => {
  const shared = storage();
  await leaving(shared, text(1), text(9));
  await leaving(shared, text(2), text(9));
  await leaving(shared, text(9));
  await leaving(shared, text(2), text(9));
  assert.deepEqual(await reached(shared), [
    [9, 2],
    [9, 1],
  ]);
});

for (const release of ["1.3.0", "1.4.0"]) {
  test(`both histories of one puzzle that ${release} stored can be reached`, async () => {
    const stored = JSON.parse(readFileSync(`tests/state/stored/${release}-two-tabs.json`, "utf8"));
    const rows = await reached(storage(stored.localStorage));
    assert.deepEqual(rows.slice(-2), [
      [5, 3],
      [5, 2],
    ]);
  });
}

test("a removal that 1.4.0 stored holds, though a browser tab still shows the puzzle", async () => {
  const stored = JSON.parse(readFileSync("tests/state/stored/1.4.0-two-tabs.json", "utf8"));
  const tab = await Tab.open(storage(stored.localStorage), storage(stored.sessionStorage));
  assert.deepEqual(tab.session.input, { info: [0], edges: [] });
  tab.close();
  assert.ok((await tab.rows()).every(({ works }) => works[0].name !== "sheep"));
});

test("what a browser tab has left outlasts the record that it came from", async () => {
  const shared = storage();
  const writer = await holding(shared, text(1));
  await writer.actions.write({ text: text(2) });
  (await Tab.open(shared)).close();
  await writer.actions.undo();
  await writer.actions.write({ text: text(3) });
  assert.deepEqual(await reached(shared), [
    [3, 1],
    [2, 1],
  ]);
});

test("only rows count towards the 60", async () => {
  const shared = storage();
  for (let n = 1; n <= 58; n++) await leaving(shared, text(n));
  await leaving(shared, text(1), text(59));
  for (let copy = 0; copy < 9; copy++) await leaving(shared, text(60));
  await leaving(shared, text(59));
  assert.equal(new Set(await listed(shared)).size, 60);
  await leaving(shared, text(61));
  assert.deepEqual((await listed(shared)).slice(-2), [text(3), text(2)]);
});

test("removing one history of a puzzle leaves the other", async () => {
  const shared = storage();
  const tabs = [await leaving(shared, text(1), text(9)), await leaving(shared, text(2), text(9))];
  const [{ id }] = await tabs[0].rows();
  await tabs[0].actions.setForgotten(id, true);
  for (const tab of tabs) {
    tab.close();
    await tab.load();
  }
  assert.deepEqual(await reached(shared), [[9, 1]]);
});

test("Undo takes back removals, and no other command makes one final", async () => {
  const shared = storage();
  await leaving(shared, text(1));
  const tab = await leaving(shared, text(2));
  const rows = await tab.rows();
  for (const { id } of rows) await tab.actions.setForgotten(id, true);
  await tab.actions.undo();
  assert.deepEqual([await listed(shared), tab.session.input.n], [[text(1)], 2]);
  await tab.actions.write({ text: text(3) });
  for (const name of ["undo", "redo", "retry"]) await tab.actions[name]();
  assert.equal(tab.session.input.n, 3);
  await tab.actions.setForgotten(rows[0].id, false);
  assert.deepEqual(await listed(shared), [text(3), text(2), text(1)]);
});

test("the warning of full storage outlasts a reload, and goes once there is room", async () => {
  const shared = storage({ other: "x".repeat(1900) }, { quota: 2000 });
  const tab = await holding(shared, text(8));
  tab.close();
  await tab.load();
  assert.deepEqual([tab.state.unsaved, tab.session.input.n], ["puzzle", 8]);
  delete shared.other;
  await tab.load();
  assert.deepEqual([tab.state.unsaved, await listed(shared)], [null, [text(8)]]);
});

test("a puzzle that is removed stays away until it is edited, or put back", async () => {
  const shared = storage();
  const tab = await holding(shared, text(1));
  const other = await Tab.open(shared);
  const [{ id }] = await tab.rows();
  await tab.actions.setForgotten(id, true);
  await tab.actions.setForgotten(id, false);
  assert.deepEqual(await listed(shared), [text(1)]);
  await tab.actions.setForgotten(id, true);
  await tab.actions.enter("solve");
  for (const each of [tab, other]) {
    each.close();
    await each.load();
  }
  assert.deepEqual(await listed(shared), []);
  assert.ok(!JSON.stringify(shared).includes("edges"));
  await tab.actions.write({ text: text(2) });
  await tab.actions.undo();
  assert.deepEqual(await listed(shared), [text(1)]);
});

test("full or forbidden storage loses nothing on screen, and no other puzzle", async () => {
  const shared = storage({}, { quota: 2000 });
  await holding(shared, text(7));
  for (const tab of [await Tab.open(shared), await Tab.open(undefined, null)]) {
    assert.equal(tab.state.unsaved, null);
    await tab.actions.write({ text: text(8).padEnd(3000) });
    assert.deepEqual([tab.state.unsaved, tab.session.input.n], ["puzzle", 8]);
  }
  assert.deepEqual(await listed(shared), [text(7)]);
});

test("opening an entry of Recent that has since been edited loses neither", async () => {
  const shared = storage();
  const tab = await holding(shared, text(1));
  const [{ works }] = await tab.rows();
  await tab.actions.write({ text: text(2) });
  await tab.actions.reopen(works[0]);
  assert.deepEqual([tab.session.input.n, (await listed(shared))[0]], [1, text(2)]);
});
