/** Slow, cut and reordered replies, and a service that is stopped, hung or behind a proxy. */
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { pageTest, path, startService, times } from "./harness.js";

startService(["--time-limit-ms", "2000"]);

const REPLAYS = /\/replay$/;
const ENDLESS_GAME = execSync(
  `python3 -Bc "import json, puzzles; print(json.dumps(puzzles.ENDLESS_GAME))"`,
  { env: { ...process.env, PYTHONPATH: "tests/support" } },
).toString();

async function startHunt(user) {
  await user.press("Sample 3", "Play it yourself");
  await user.sees("#verdict", "The optimum is 4 shots");
}

pageTest("a shot right after Start over counts, whichever reply comes first", async (user) => {
  await startHunt(user);
  await user.choose("Node", 0, 0);
  await user.sees("#verdict", /after 2 shots.*The optimum/);
  const replays = await user.hold(REPLAYS);
  await user.press("Start over");
  await user.choose("Node", 1);
  await user.sees(".halo.sent");
  const [first, second] = [await replays.next(), await replays.next()];
  await second.continue();
  await user.sees("#verdict", "after 1 shot");
  await first.continue().catch(() => {});
  await user.sees("#verdict", "The optimum is");
  assert.deepEqual(await user.texts("#moves li"), ["1"]);
});

pageTest("while Play is starting, a click edits nothing and no solution shows", async (user) => {
  await user.press("Sample 3", "Remove");
  const replays = await user.hold(REPLAYS);
  await user.press("Play it yourself");
  await user.named("img", "Node 1").click();
  await (await replays.next()).abort();
  await user.sees("#verdict", "cannot be reached");
  assert.doesNotMatch(await user.page.textContent("#stage"), /1, 3, 3, 1/);
  await replays.release();
  await user.press("Try again");
  await user.choose("Node", 1);
  await user.sees("#verdict", "after 1 shot");
  assert.equal((await user.json()).n, 4);
});

pageTest("moves that fail are not skipped, and can be sent again", async (user) => {
  await startHunt(user);
  const replays = await user.hold(REPLAYS);
  await user.choose("Node", 1, 3, 3);
  for (let request = 0; request < 3; request++) await (await replays.next()).abort();
  await user.sees("#verdict", "Your move is not played yet");
  assert.deepEqual(await user.texts("#moves li:not(.sent)"), []);
  await replays.release();
  await user.press("Try again");
  await user.sees("#verdict", "after 3 shots");
});

pageTest("quick moves stop at the one that is illegal", async (user) => {
  await user.tab("Sheep");
  await user.press("Play it yourself");
  await user.sees("#verdict", "The optimum is");
  const replays = await user.hold(REPLAYS);
  await user.choose("Node", 1, 5, 8);
  await replays.release();
  await user.sees("#caption", "Move 2 is node 5, which is not next to");
  assert.deepEqual([await user.texts("#moves li"), await user.count(".faulty")], [["0", "1"], 1]);
});

pageTest("a late answer or puzzle never meets another puzzle or mode", async (user) => {
  const late = await user.hold(/\/monkey$|generate/);
  await user.press("Hard", "Sample 3", "Solve", "Play it yourself");
  await user.sees("#verdict", "Your hunt");
  await user.press("Solve", "Sample 1");
  await late.release();
  await user.press("Solve");
  await user.sees("#verdict", "Caught in 2 shots");
  assert.deepEqual(await user.json(), path(2));
});

pageTest("a proxy's reply, a cut reply and a hung service are each explained", async (user) => {
  await user.page.clock.install();
  const solves = await user.hold(/\/monkey$/);
  await user.press("Solve");
  await (await solves.next()).fulfill({ status: 429, json: { message: "slow down" } });
  await user.sees("#verdict", "status 429");
  await user.press("Try again");
  await (await solves.next()).fulfill({ body: '{"possible":tr' });
  await user.sees("#verdict", "status 200");
  await user.press("Try again");
  await solves.next();
  await user.page.clock.runFor(15_000);
  await user.sees("#verdict", "did not answer within 14 seconds");
});

pageTest(
  "a long solve shows its time and limit, can be cancelled, and tried again",
  async (user) => {
    await user.tab("Mafia");
    await user.paste(ENDLESS_GAME);
    const solves = await user.hold(/\/mafia$/);
    await user.press("Solve");
    await user.sees("#verdict", "The limit is 2 s");
    assert.ok((await user.named("button", "Cancel").boundingBox()).y < 400);
    const cancelled = user.page.waitForEvent("requestfailed");
    await user.press("Cancel");
    await cancelled;
    await solves.release();
    await user.press("Solve");
    await user.sees("#verdict", /From \d+ to \d+ nights/);
    await user.press("Try again");
    await user.sees("#verdict", "Solving");
    await user.sees("#verdict", /From \d+ to \d+ nights/);
    for (let step = 0; step < 6; step++) {
      await user.press("Next");
      const [victim, board] = await Promise.all(
        [".victim", "#board"].map((part) => user.page.locator(part).boundingBox()),
      );
      assert.ok(victim.y > board.y && victim.y + victim.height <= board.y + board.height + 1);
    }
  },
);

pageTest("an outage is forgotten once the service is back", async (user) => {
  const isCall = (url) => !url.pathname.includes(".");
  for (const fail of [() => user.press("Easy"), () => user.paste("2 1\n0 1\n0 0")]) {
    await user.page.route(isCall, (route) => route.abort());
    await fail();
    await user.sees("#verdict", "cannot be reached");
    await user.page.unroute(isCall);
    await user.press("Solve");
    await user.sees("#verdict", "Caught in");
  }
});

pageTest("a rating that runs out of time costs neither the optimum nor the hint", async (user) => {
  const json = { status: 422, code: "search_limit", detail: "Raise --time-limit-ms." };
  await user.page.route(/moves=true/, (route) => route.fulfill({ status: 422, json }));
  await startHunt(user);
  await user.press("Rate moves");
  await user.sees("#caption", "cannot all be rated");
  await user.sees("#verdict", "The optimum is 4 shots");
  await user.press("Hint");
  await user.sees("#caption", "Hint: shoot node 1");
});

pageTest("a hunt that is not proven still has hints", async (user) => {
  const edges = times(56, (at) => [
    [at, at + 8],
    [0, 1].map((end) => at + Math.floor(at / 7) + end),
  ]);
  await user.paste({ n: 64, edges: edges.flat(), hunters: 5 });
  await user.press("Play it yourself", "Hint");
  await user.sees("#caption", "Hint: shoot nodes");
  await user.sees("#verdict", "not proven in time");
});

pageTest(
  "the limit is the service's of now, and Cancel ends the API panel's copy too",
  async (user) => {
    await user.page.route(/limits$/, (route) => route.fulfill({ json: { time_limit_ms: 60_000 } }));
    const solves = await user.hold(/\/monkey$/);
    await user.press("Solve", "API");
    await user.sees("#verdict", "The limit is 60 s");
    const open = new Set([(await solves.next()).request(), (await solves.next()).request()]);
    const ended = user.page.waitForEvent(
      "requestfailed",
      (request) => open.delete(request) && open.size === 0,
    );
    await user.press("Cancel");
    await ended;
    await user.sees("#reply", "Cancelled");
  },
);

pageTest("the page works without the newest signals", async (user) => {
  await user.page.addInitScript(() => delete AbortSignal.any && delete AbortSignal.timeout);
  await user.page.reload();
  await startHunt(user);
});
