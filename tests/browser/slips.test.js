/** A slip loses nothing, one press is one act, and what a sentence names can be seen. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { DESKTOP, PHONE, pageTest, path, startService, times } from "./harness.js";

startService();

const town = (count) => ({
  guilt: times(count, (player) => 500 + player),
  reactions: times(count, (row) => times(count, (column) => (row * column) % 7)),
  mafia: 0,
});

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

pageTest("an offer of more shots says that the other cases go", async (user) => {
  await user.paste("3 3\n0 1\n1 2\n2 0\n\n1 0\n\n0 0\n");
  await user.press("Solve", "Use 2 shots a round");
  await user.sees("#verdict", "Caught in");
  await user.sees("#caption", "Undo brings back all 2 cases");
});

pageTest("Undo in a cell stays in Edit, also after a game, and keeps that game", async (user) => {
  await user.tab("Mafia");
  await user.press("Play it yourself");
  await user.choose("Player", 1);
  await user.sees("#moves li:not(.sent)");
  await user.press("Edit");
  const cell = user.named("spinbutton", "Guilt of player 0");
  for (const keys of [3, 1]) {
    await cell.click();
    await user.keys("End", ...times(keys, () => "Backspace"), "Control+z");
    assert.equal(await cell.inputValue(), "500");
  }
  await user.press("Play it yourself");
  await user.sees("#moves li", "1");
});

for (const screen of [DESKTOP, PHONE]) {
  pageTest(
    `a faulty row among 40 players comes into view, at ${screen.viewport.width} px`,
    async (user) => {
      const game = town(40);
      game.reactions[33].pop();
      await user.tab("Mafia");
      await user.paste(game);
      await user.sees("#verdict", "reactions[33]");
      assert.ok(await user.page.locator("th.faulty").evaluate(isInBoard));
    },
    screen,
  );
}

pageTest(
  "a tree in three parts is not said to have two, and a choice shows on red",
  async (user) => {
    await user.paste({ n: 4, edges: [0, 2, 3].map((leaf) => [1, leaf]) });
    await user.press("Remove");
    await user.choose("Node", 1);
    await user.sees("#verdict", "Node 1 cannot be reached");
    assert.doesNotMatch((await user.texts("#verdict"))[0], /two parts/);
    await user.press("Connect");
    await user.choose("Node", 1);
    assert.deepEqual([await user.count(".halo.chosen"), await user.count(".disc.faulty")], [1, 1]);
  },
);

pageTest("the focus passes to a control when the pressed one goes", async (user) => {
  const focused = () => user.page.evaluate(() => document.activeElement.textContent);
  await user.press("Play it yourself");
  await user.choose("Node", 0);
  await user.sees("#verdict", "after 1 shot");
  await user.named("button", "Show escape").press("Enter");
  assert.match(await focused(), /^(Play|Pause)$/);
  await user.named("button", "Back to my game").press("Enter");
  assert.equal(await focused(), "Hint");
});

pageTest("the orange numbers are explained while they show", async (user) => {
  await user.tab("Mafia");
  await user.press("Solve");
  await user.sees("#verdict", "nights");
  for (const areShown of [false, true, true]) {
    assert.equal((await user.texts(".shift")).some(Boolean), areShown);
    assert.equal((await user.texts("#caption"))[0].includes("orange numbers"), areShown);
    await user.press("Next");
  }
});

pageTest("a copied curl command keeps the lines of a judge's text", async (user) => {
  await user.paste("2 1\n0 1\n\n2 1\n0 x\n");
  await user.sees("#verdict", "Line 5");
  await user.press("API", "Copy curl");
  await user.sees("#api", "Copied");
  const { stdout } = spawnSync("sh", ["-c", await user.clipboard()]);
  assert.equal(JSON.parse(stdout).line, 5);
});

pageTest("a sentence about a mark shows the text with that mark", async (user) => {
  await user.paste({ ...path(3), edgez: [] });
  await user.sees("#verdict", "The marked field is unknown");
  await user.sees("#board mark", "edgez");
});

pageTest(
  "on a phone, every button is high enough for a finger",
  async (user) => {
    await user.press("API");
    for (const puzzle of ["Monkey", "Mafia", "Sheep"])
      for (const mode of ["Edit", "Solve", "Play it yourself"]) {
        await user.tab(puzzle);
        await user.press(mode, "Recent");
        const heights = await user.page
          .locator("button")
          .evaluateAll((buttons) => buttons.map(({ offsetHeight }) => offsetHeight));
        assert.ok(Math.min(...heights) >= 44, `${puzzle}, ${mode}`);
      }
  },
  PHONE,
);
