/** Seeded random walks over several browser tabs. The old state is frozen, so no action changes it. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ask, requestOf } from "../../server/web/api.js";
import { draftOf } from "../../server/web/history.js";
import { formatInput } from "../../server/web/json-text.js";
import { PUZZLES } from "../../server/web/puzzles/index.js";
import { Store } from "../../server/web/store.js";
import { drawPage } from "../../server/web/views/page.js";
import { dice } from "../support/dice.js";
import { Ledger } from "./ledger.js";
import { Tab, startService, storage } from "./tabs.js";

startService();

const STEPS = Number(process.env.WALK_STEPS ?? 250);
const SEEDS = (process.env.WALK_SEEDS ?? "1 2 3 4 5 6 7 8").split(" ").map(Number);
/** A walk starts with no store, or with one that a release's own page wrote. */
const STARTS = [
  {},
  ...["1.3.0-two-tabs", "1.4.0-two-tabs", "puzzled.v3"].map(
    (name) => JSON.parse(readFileSync(`tests/state/stored/${name}.json`, "utf8")).localStorage,
  ),
];
const histories = (tab) => Object.values(tab.state.works).map(({ steps, at }) => ({ steps, at }));

async function assertHintIsLegal({ played: game, rules, input }) {
  if (game?.advice === undefined) return false;
  const body = { ...input, [rules.planField]: [...game.plan, game.advice] };
  const replay = await ask(requestOf(`${rules.route}/replay`, body), new AbortController().signal);
  assert.equal(rules.movesPlayed(replay), game.plan.length + 1);
  return true;
}

for (const seed of SEEDS) {
  test(`walk ${seed}`, async () => {
    const roll = dice(seed);
    const pick = (items) => items[roll(items.length)];
    const writers = new Map();
    let tab;
    const wrote = (key) => {
      if (!key.startsWith("puzzled.v3.")) return;
      assert.equal(writers.get(key) ?? tab.state.writer, tab.state.writer);
      writers.set(key, tab.state.writer);
    };
    const shared = storage(STARTS[seed % STARTS.length], { wrote });
    const ledger = new Ledger();
    const reader = new Store({ localStorage: shared }, "reader");
    ledger.leave(reader.recent());
    const tabs = [];
    while (tabs.length < 2 + (seed % 2)) tabs.push(await Tab.open(shared));
    const seen = { hints: 0, refusals: 0, outages: 0, slips: 0, removals: 0, restores: 0 };
    const preset = () => formatInput(pick(Object.values(tab.session.puzzle.presets)));
    const move = () =>
      tab.actions.move(tab.session.rules.route === "hunters" ? [roll(3)] : roll(9));
    const close = () => {
      tab.close();
      ledger.leave(Object.values(tab.state.works));
    };
    const replace = async (own) => {
      close();
      tabs[tabs.indexOf(tab)] = await Tab.open(shared, own);
    };
    async function reopen() {
      const work = pick(await tab.rows())?.works[0];
      if (!work) return;
      ledger.leave([tab.state.works[work.name]]);
      await tab.actions.reopen(work);
    }
    async function remove() {
      const rows = await tab.rows();
      const row = pick(rows);
      if (!row) return;
      await tab.actions.setForgotten(row.id, true);
      seen.removals++;
      const before = histories(tab);
      const regret = pick([
        () => tab.actions.undo(),
        () => tab.actions.setForgotten(row.id, false),
        null,
        null,
      ]);
      if (regret) await regret();
      else ledger.remove(row.works[0], rows, tab.state.now);
      assert.deepEqual(histories(tab), before);
      await tab.actions.dismiss();
    }
    async function reload() {
      close();
      const before = [tab.state.tab, histories(tab)];
      await tab.load();
      assert.deepEqual([tab.state.tab, histories(tab)], before);
    }
    async function loadAgainAndGoBack() {
      const goBack = tab.suspend();
      ledger.leave(Object.values(tab.state.works));
      await tab.load();
      await tab.actions.write({ text: preset() });
      const before = [tab.state.tab, histories(tab)];
      ledger.leave(Object.values(tab.state.works));
      await goBack();
      assert.deepEqual([tab.state.tab, histories(tab)], before);
      seen.restores++;
    }
    async function typeAndSlip() {
      const typed = `${preset()}  `;
      for (const end of [-2, -1, Infinity])
        tab.actions.write({ text: typed.slice(0, end) }, "text");
      tab.actions.write({ text: pick(["x", "", typed.slice(0, -1)]) }, "text");
      await tab.actions.undo();
      assert.equal(tab.session.draft.text, typed);
      seen.slips++;
    }
    const actions = [
      [8, move],
      [
        3,
        () =>
          tab.session.played?.advice === undefined || tab.actions.move(tab.session.played.advice),
      ],
      [7, () => tab.actions.enter("play")],
      [1, () => tab.actions.enter(pick(["edit", "solve"]))],
      [2, () => tab.actions.write({ text: preset() })],
      [1, () => tab.actions.follow(tab.state.tab, draftOf(preset()), false)],
      [1, () => tab.actions.open(pick(PUZZLES).name)],
      [3, () => tab.actions.undo()],
      [1, () => tab.actions[pick(["redo", "takeBack", "retry", "cancel"])]()],
      [1, () => tab.session.played && tab.actions.startOver()],
      [1, () => tab.actions.askForHint()],
      [1, () => tab.actions.showDemo(tab.session.played?.mistake ?? null)],
      [1, () => replace(storage())],
      [1, () => replace(storage(pick(tabs).areas.sessionStorage))],
      ...[reopen, remove, reload, loadAgainAndGoBack, typeAndSlip].map((action) => [1, action]),
    ].flatMap(([weight, action]) => Array(weight).fill(action));
    for (let step = 0; step < STEPS; step++) {
      tab = tab && tabs.includes(tab) && roll(6) > 0 ? tab : pick(tabs);
      const others = tabs.filter((other) => other !== tab);
      const afterReload = () => others.map(({ areas }) => new Store(areas, "reader").load().works);
      const before = afterReload();
      await pick(actions)();
      if (tabs.includes(tab) && roll(4) > 0) await tab.settle(roll(8) === 0);
      assert.deepEqual(afterReload(), before);
      assert.deepEqual(
        reader.recent().filter((work) => ledger.isRemoved(work)),
        [],
      );
      ledger.check(reader);
      drawPage(tab.session, {});
      seen.hints += await assertHintIsLegal(tab.session);
      seen.refusals += Boolean(tab.session.played?.refused);
      seen.outages += Boolean(tab.state.outage);
    }
    seen.twins = ledger.twins;
    assert.ok(Object.values(seen).every(Boolean), JSON.stringify(seen));
  });
}
