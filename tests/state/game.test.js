/** Moves, Undo and outages, as the state sees them. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab, startService, storage } from "./tabs.js";

startService();

async function playing(name, moves, tab = new Tab(storage())) {
  tab.actions.open(name);
  tab.actions.enter("play");
  await tab.settle();
  moves.forEach((move) => tab.actions.move(move));
  await tab.settle();
  return tab;
}

test("a refused move is in no list, so the hint is another", async () => {
  const { played } = (await playing("mafia", [5])).session;
  assert.deepEqual([played.plan, played.refused.problem.reason], [[], "self"]);
  assert.ok(played.advice < 5);
});

test("Undo goes on from Take back, and never reaches another puzzle", async () => {
  const tab = await playing("monkey", [0, 1, 2], await playing("sheep", [1]));
  tab.actions.takeBack();
  tab.actions.undo();
  assert.deepEqual(tab.session.played.plan, [0]);
  for (let press = 0; press < 3; press++) tab.actions.undo();
  assert.deepEqual([tab.state.tab, tab.state.works.sheep.steps.at(-1).moves], ["monkey", [0, 1]]);
  for (let press = 0; press < 3; press++) tab.actions.redo();
  assert.deepEqual(tab.session.played.plan, [0, 1, 2]);
});

test("so it does in a plan that was given", async () => {
  const tab = new Tab(storage());
  tab.actions.write({ text: '{"n":3,"edges":[[0,1],[1,2]],"shots":[0,0,0]}' });
  await tab.settle();
  tab.actions.takeBack();
  tab.actions.undo();
  assert.deepEqual(tab.session.played.plan, [0]);
});

test("an outage is one fact, and a move waits for its end", async () => {
  const tab = await playing("monkey", []);
  tab.actions.move(1);
  await tab.settle(true);
  tab.actions.open("sheep");
  tab.actions.enter("solve");
  await tab.settle(true);
  assert.deepEqual([tab.state.outage.code, tab.session.needs], ["unreachable", []]);
  tab.actions.retry();
  tab.actions.open("monkey");
  await tab.settle();
  assert.deepEqual([tab.state.outage, tab.session.played.plan], [null, [1]]);
});
