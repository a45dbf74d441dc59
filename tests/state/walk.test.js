/** Seeded random walks over several browser tabs. The old state is frozen, so no action changes it. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, requestOf } from "../../server/web/api.js";
import { draftOf, isSameWork, shownIn } from "../../server/web/history.js";
import { formatInput } from "../../server/web/json-text.js";
import { PUZZLES, exampleOf } from "../../server/web/puzzles/index.js";
import { drawPage } from "../../server/web/views/page.js";
import { dice } from "../dice.js";
import { Tab, startService, storage } from "./tabs.js";

startService();

const STEPS = Number(process.env.WALK_STEPS ?? 250);
const SEEDS = (process.env.WALK_SEEDS ?? "1 2 3 4 5 6 7 8").split(" ").map(Number);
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
      assert.equal(writers.get(key) ?? tab.state.writer, tab.state.writer);
      writers.set(key, tab.state.writer);
    };
    const shared = storage({}, { wrote });
    const tabs = Array.from({ length: 2 + (seed % 2) }, () => new Tab(shared));
    const preset = () => formatInput(pick(Object.values(tab.session.puzzle.presets)));
    const move = () =>
      tab.actions.move(tab.session.rules.route === "hunters" ? [roll(3)] : roll(9));
    const assertReachable = (works) => {
      const drafts = tab.store.recent().map(shownIn);
      for (const { name, steps, at } of works)
        assert.ok(
          steps[at].text === exampleOf(name) || drafts.some((d) => isSameWork(d, steps[at])),
        );
    };
    const replace = (make) => {
      tab.close();
      assertReachable(Object.values(tab.state.works));
      tabs[tabs.indexOf(tab)] = make();
    };
    const actions = [
      [8, move],
      [
        3,
        () =>
          tab.session.played?.advice === undefined || tab.actions.move(tab.session.played.advice),
      ],
      [6, () => tab.actions.enter("play")],
      [1, () => tab.actions.enter(pick(["edit", "solve"]))],
      [2, () => tab.actions.write({ text: preset() })],
      [1, () => tab.actions.follow(tab.state.tab, draftOf(preset()), false)],
      [1, () => tab.actions.open(pick(PUZZLES).name)],
      [3, () => tab.actions.undo()],
      [1, () => tab.actions[pick(["redo", "takeBack", "retry", "cancel"])]()],
      [1, () => tab.session.played && tab.actions.startOver()],
      [
        2,
        () =>
          tab.actions.choose(
            pick([{ isHinted: true }, { demo: tab.session.played?.mistake ?? null }]),
          ),
      ],
      [1, () => replace(() => new Tab(shared))],
      [1, () => replace(() => new Tab(shared, storage(pick(tabs).areas.sessionStorage)))],
      [
        1,
        function reopen() {
          const work = pick(tab.store.recent());
          if (!work) return;
          const left = tab.state.works[work.name];
          tab.store.leave(left);
          tab.actions.reopen(work);
          assertReachable([left]);
        },
      ],
      [
        1,
        function reload() {
          tab.close();
          const before = [tab.state.tab, histories(tab)];
          tab.load();
          assert.deepEqual([tab.state.tab, histories(tab)], before);
        },
      ],
    ].flatMap(([weight, action]) => Array(weight).fill(action));
    const seen = { hints: 0, refusals: 0, outages: 0 };
    for (let step = 0; step < STEPS; step++) {
      tab = tab && tabs.includes(tab) && roll(6) > 0 ? tab : pick(tabs);
      const others = tabs.filter((other) => other !== tab);
      const afterReload = () =>
        others.map(({ areas }) => histories(new Tab(shared, storage(areas.sessionStorage))));
      const before = afterReload();
      pick(actions)();
      if (roll(4) > 0) await tab.settle(roll(12) === 0);
      assert.deepEqual(afterReload(), before);
      drawPage(tab.session, {}, null);
      seen.hints += await assertHintIsLegal(tab.session);
      seen.refusals += Boolean(tab.session.played?.refused);
      seen.outages += Boolean(tab.state.outage);
    }
    assert.ok(Object.values(seen).every(Boolean), JSON.stringify(seen));
  });
}
