/** A slip loses nothing, one press is one act, and what a sentence names can be seen. */
import assert from "node:assert/strict";
import { PHONE, pageTest, path, startService, times } from "./harness.js";

startService();

const town = (count) => ({
  guilt: times(count, (player) => 500 + player),
  reactions: times(count, (row) => times(count, (column) => (row * column) % 7)),
  mafia: 0,
});

/** As a browser reports them: it counts every click within half a second as a repeat. */
async function clickSlowly({ page }, locator, clicks) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  for (let clickCount = 1; clickCount <= clicks; clickCount++) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.waitForTimeout(300);
  }
}

const isInBoard = (element) => {
  const inner = element.getBoundingClientRect();
  const outer = document.getElementById("board").getBoundingClientRect();
  return inner.top >= outer.top && inner.bottom <= outer.bottom;
};

pageTest("Undo brings back a text or a cell that a slip emptied", async (user) => {
  await user.page.fill("#text", "");
  await user.type("1 0");
  await user.keys("Control+a", "x", "Control+z");
  assert.equal(await user.page.inputValue("#text"), "1 0");
  await user.tab("Mafia");
  await user.press("Sample");
  await user.named("spinbutton", "Guilt of player 0").fill("77");
  const cell = user.named("spinbutton", "Guilt of player 1");
  for (const undo of [() => user.keys("Control+z"), () => user.press("Undo")]) {
    await cell.click();
    await user.keys("Control+a", "Backspace");
    await undo();
    assert.deepEqual([await cell.inputValue(), (await user.json()).guilt[0]], ["500", 77]);
  }
});

pageTest("deliberate repeats all count, and a held key counts once", async (user) => {
  await user.paste(path(3));
  await clickSlowly(user, user.piece("Node", 1), 3);
  assert.equal((await user.json()).n, 6);
  await user.press("Play it yourself");
  await user.piece("Node", 0).focus();
  for (let repeat = 0; repeat < 5; repeat++) await user.page.keyboard.down("Enter");
  await user.page.keyboard.up("Enter");
  await user.sees("#verdict", "after 1 shot");
  assert.equal(await user.count("#moves li"), 1);
  await user.tab("Mafia");
  await clickSlowly(user, user.named("button", "Add player"), 3);
  assert.equal((await user.json()).guilt.length, 9);
});

pageTest("Recent tells puzzles apart, and takes a double click and a slip", async (first) => {
  const star = {
    n: 3,
    edges: [
      [0, 1],
      [0, 2],
    ],
  };
  await first.paste(star);
  const user = await first.another();
  await user.paste(path(3));
  await user.press("Recent");
  assert.equal(new Set(await user.texts("#recent li")).size, 2);
  await user
    .named("button", /^Forget/)
    .last()
    .dblclick();
  await user.named("button", /^Put back/).click();
  await user.page.locator("#recent li > button:first-child").last().dblclick();
  assert.deepEqual(await user.json(), star);
  assert.equal(await user.page.evaluate(() => document.activeElement.id), "tab-monkey");
});

pageTest("a page from the back/forward cache shows what a reload would", async (user) => {
  await user.paste(path(2));
  const kept = await user.page.evaluate(() => ({ ...sessionStorage }));
  await user.paste(path(3));
  await user.page.evaluate((items) => {
    Object.assign(sessionStorage, items);
    history.replaceState(null, "", JSON.parse(items["puzzled.v3"]).address);
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  }, kept);
  assert.deepEqual(await user.json(), path(2));
});

pageTest(
  "the table stays at a removal, and a hint comes into view",
  async (user) => {
    await user.tab("Mafia");
    await user.paste(town(41));
    await user.press("Remove player 25");
    assert.ok(await user.named("button", "Remove player 25").evaluate(isInBoard));
    await user.press("Play it yourself");
    await user.choose("Player", 30);
    await user.press("Hint");
    await user.sees(".player.hinted");
    assert.ok(await user.page.locator(".player.hinted").evaluate(isInBoard));
  },
  PHONE,
);

pageTest(
  "a fault that was made by pointing needs no text",
  async (user) => {
    await user.paste(path(4));
    await user.press("Remove");
    await user.choose("Node", 1);
    await user.sees("#verdict", "cannot be reached");
    assert.equal(await user.count("#stage .excerpt"), 0);
    assert.doesNotMatch((await user.texts("#verdict"))[0], /Line/);
  },
  PHONE,
);

pageTest("a dead end is called one, and a picture has no tab stops", async (user) => {
  await user.press("Sample 2", "Solve");
  await user.sees("#verdict", "Impossible");
  await user.named("button", "Zoom in").focus();
  await user.keys("Tab");
  assert.equal(await user.count(".node:focus"), 0);
  await user.press("Play it yourself", "Hint");
  await user.sees("#caption", "there is no hint");
  await user.tab("Sheep");
  await user.press("Impossible rescue", "Play it yourself");
  await user.sees("#caption", "No move is safe");
});

pageTest("a failure of the service is told as one", async (user) => {
  const refuse = (pattern, json) =>
    user.page.route(pattern, (route) => route.fulfill({ status: json.status, json }));
  await refuse("**/hunters*", { status: 500, code: "internal_error", detail: "" });
  await user.press("Sample 2", "Solve");
  await user.sees("#verdict", "Impossible");
  await refuse("**/monkey", { status: 422, code: "limit_exceeded", detail: "", limit: 1 });
  await user.press("Sample 1", "Solve");
  await user.sees("#verdict", "limit of 1");
  await user.page.unroute("**/monkey");
  await user.press("Try again");
  await user.sees("#verdict", "Caught in");
  await user.page.route("**/parse", (route) => route.abort());
  await user.paste("1 0");
  await user.sees("#verdict", "cannot be reached");
  await user.press("Copy judge’s text");
  await user.sees("#copy-note", "has not read this text");
});

pageTest("a busy service, and a player who is about to be lynched, are named", async (user) => {
  const busy = { status: 503, code: "overloaded", reason: "queue_full", detail: "" };
  await user.page.route("**/review", (route) => route.fulfill({ status: 503, json: busy }));
  await user.tab("Mafia");
  await user.paste({ ...town(6), reactions: times(6, () => times(6, () => 0)) });
  await user.press("Play it yourself");
  await user.sees("#verdict", "The service has too much to do");
  await user.page.clock.install({ time: 0 });
  await user.page.clock.pauseAt(60_000);
  await user.choose("Player", 1);
  await user.sees(".player.victim", "killed");
  await user.choose("Player", 5);
  await user.sees("#caption", "dead by that night");
  await user.sees(".player.victim", "lynched");
});

pageTest(
  "the first mistake among 40 players comes into view",
  async (user) => {
    const game = { ...town(40), reactions: times(40, () => times(40, () => 0)), kills: [37] };
    game.guilt[0] = 400;
    game.reactions[37][0] = 1000;
    await user.tab("Mafia");
    await user.paste(game);
    await user.sees("#caption", "the first mistake");
    assert.ok(await user.page.locator(".player.mistake").evaluate(isInBoard));
  },
  PHONE,
);
