/** Moves, Undo and outages, as the state sees them. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { formatInput } from "../../server/web/json-text.js";
import { Tab, startService, storage } from "./tabs.js";

startService();

async function playing(name, moves, given) {
  const tab = given ?? (await Tab.open(storage()));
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
  const tab = await Tab.open(storage());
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

test("a move that failed is played once, when it is made again", async () => {
  const tab = await playing("monkey", []);
  tab.actions.move(1);
  await tab.settle(true);
  tab.actions.move(1);
  await tab.settle();
  assert.deepEqual(tab.session.played.plan, [1]);
});

const RING = '{"n":4,"edges":[[0,1],[1,2],[2,3],[3,0]],"start":[0,1,2]';

for (const command of ["takeBack", "undo"]) {
  test(`${command} takes back an aim, and not the round before it`, async () => {
    const tab = await Tab.open(storage());
    tab.actions.write({ text: `${RING},"hunters":2}` });
    await playing("monkey", [[0, 1]], tab);
    tab.actions.select([2]);
    tab.actions[command]();
    assert.deepEqual([tab.session.activity.selected, tab.session.played.plan], [[], [[0, 1]]]);
  });
}

test("Solve has as many shots as Edit shows", async () => {
  const tab = await Tab.open(storage());
  tab.actions.write({ text: `${RING}}`, mode: "solve" });
  await tab.settle();
  const { reply, offer } = tab.session.solving.value;
  assert.deepEqual([reply.possible, offer.input.hunters], [false, 2]);
});

test("Undo does not bring back a move that was taken back after Tidy", async () => {
  const tab = await Tab.open(storage());
  tab.actions.rearrange(null, { points: [] });
  await playing("monkey", [0, 1], tab);
  tab.actions.rearrange(null, null);
  tab.actions.takeBack();
  tab.actions.undo();
  assert.deepEqual([tab.session.draft.moves, tab.session.draft.places], [[0], { points: [] }]);
  for (let press = 0; press < 2; press++) tab.actions.redo();
  assert.deepEqual([tab.session.draft.moves, tab.session.draft.places], [[0, 1], null]);
});

test("a tool ends with its puzzle or its mode, and suits a blank puzzle", async () => {
  const tab = await Tab.open(storage());
  tab.actions.open("sheep");
  for (const [act, tool] of [
    [() => tab.actions.enter("play"), "Flip animal"],
    [() => tab.actions.write({ text: "2\n0 0\n0 1" }), "Flip animal"],
    [() => tab.actions.write({ text: formatInput(tab.session.puzzle.blank) }), "Add node"],
    [() => tab.actions.change({ info: [0, 0], edges: [[0, 1]] }), "Remove"],
  ]) {
    tab.actions.pickTool("Remove");
    act();
    assert.equal(tab.session.activity.tool, tool);
  }
});
