/** Nothing that a user made is lost, and nothing changes behind their back. */
import assert from "node:assert/strict";
import { PHONE, linkTo, pageTest, path, running, startService, times } from "./harness.js";

startService();

pageTest("every tab, the history and the address outlive a reload and Back", async (user) => {
  await user.press("Sample 1");
  await user.choose("Node", 1);
  await user.tab("Sheep");
  await user.paste({ info: [0, 1], edges: [[0, 1]] });
  await user.page.reload();
  await user.sees("[aria-selected=true]", "Sheep");
  await user.page.goto(`${running.url}/healthz`);
  await user.page.goBack();
  await user.sees(".node");
  assert.equal(await user.count(".node"), 2);
  assert.deepEqual(await user.linked(), await user.json());
  await user.tab("Monkey");
  assert.deepEqual([await user.json(), await user.linked()], [path(3), path(3)]);
  await user.press("Undo");
  assert.deepEqual(await user.json(), path(2));
  await user.press("Redo");
  assert.deepEqual(await user.json(), path(3));
});

pageTest("a link that is edited stays edited, and can be undone", async (user) => {
  await user.page.goto(linkTo("monkey", path(3)));
  await user.choose("Node", 2);
  await user.page.reload();
  await user.press("Copy link");
  await user.sees("#copy-note", "Link copied");
  assert.deepEqual([await user.linked(), await user.clipboard()], [path(4), user.page.url()]);
  await user.press("Undo", "Undo");
  assert.equal((await user.json()).n, 10);
});

pageTest("Ctrl+Z in the box undoes whole changes of any kind", async (user) => {
  await user.paste(path(3));
  await user.press("Sample 1");
  await user.page.focus("#text");
  await user.keys("Control+End", "Backspace", "Backspace", "Control+z");
  assert.deepEqual(await user.json(), path(2));
  await user.page.focus("#text");
  await user.keys("Control+z");
  assert.deepEqual(await user.json(), path(3));
  await user.keys("Control+Shift+z");
  assert.deepEqual(await user.json(), path(2));
});

pageTest("typed text counts at once, so no later key or click overtakes it", async (user) => {
  // A busy browser serves keys and clicks before timers. Here timers never run.
  await user.page.clock.install({ time: 0 });
  await user.page.clock.pauseAt(60_000);
  await user.press("Sample 1");
  await user.page.focus("#text");
  await user.keys("Control+End", "Backspace", "Backspace", "Control+z");
  assert.deepEqual(await user.json(), path(2));
  await user.page.fill("#text", "1 0");
  await user.tab("Mafia");
  await user.tab("Monkey");
  assert.equal(await user.page.inputValue("#text"), "1 0");
});

pageTest("lines that are inserted together are one change, apart from typing", async (user) => {
  await user.page.fill("#text", "");
  await user.type("1 0");
  await user.keys("Enter");
  await user.page.keyboard.insertText("2\n1\n0 1\n");
  await user.keys("Control+z");
  assert.equal(await user.page.inputValue("#text"), "1 0\n");
});

pageTest("a game goes on after a look at Solve or another tab", async (user) => {
  await user.press("Sample 3", "Play it yourself");
  await user.choose("Node", 1, 3);
  await user.press("Solve", "Play it yourself", "Play it yourself");
  await user.tab("Sheep");
  await user.tab("Monkey");
  await user.sees("#verdict", "Still free after 2 shots");
});

pageTest("a double click removes one node, and the limits keep the board", async (user) => {
  await user.paste(path(4));
  await user.press("Remove");
  await user.piece("Node", 1).dblclick();
  assert.equal((await user.json()).n, 3);
  await user.paste(path(64));
  await user.press("Add node");
  await user.choose("Node", 0);
  await user.sees("#caption", "holds 64 nodes");
  await user.tab("Mafia");
  await user.paste({
    guilt: times(64, () => 1),
    reactions: times(64, () => times(64, () => -1000)),
    mafia: 0,
  });
  await user.press("Add player");
  await user.sees("#caption", "at most 64");
  const field = user.named("spinbutton", "Shift for 1 when 0 is killed");
  assert.ok(await field.evaluate((input) => input.scrollWidth <= input.clientWidth));
});

pageTest("typing along a row with Tab stores what was typed", async (user) => {
  await user.tab("Mafia");
  await user.press("Sample");
  await user.named("spinbutton", "Shift for 0 when 0 is killed").click({ delay: 90 });
  await user.type("5\t6\t-7\t80");
  assert.deepEqual((await user.json()).reactions[0], [5, 6, -7, 80]);
  await user.press("Undo");
  assert.equal(await user.named("spinbutton", "Shift for 3 when 0 is killed").inputValue(), "-2");
});

for (const how of ["click", "tap"]) {
  pageTest(
    `a typed guilt and the ${how} that follows both count`,
    async (user) => {
      await user.tab("Mafia");
      await user.press("Sample");
      for (const [guilt, target] of [
        ["123", user.piece("Player", 2)],
        ["456", user.named("button", "Solve")],
      ]) {
        await user.named("spinbutton", "Guilt of player 0").click();
        await user.keys("Control+a");
        await user.type(guilt);
        await (how === "tap" ? user.tap(target) : target.click({ delay: 90 }));
        await user.page.waitForFunction(() => document.activeElement.tagName !== "INPUT");
      }
      await user.sees("#verdict", /night/);
      const { guilt, mafia } = await user.json();
      assert.deepEqual([guilt[0], mafia], [456, 2]);
    },
    PHONE,
  );
}

pageTest("what cannot be done says so, and changes nothing", async (user) => {
  await user.press("Sample 1", "Connect");
  await user.choose("Node", 0, 1);
  await user.sees("#caption", "joined already");
  assert.deepEqual([await user.json(), await user.count(".faulty")], [path(2), 2]);
  await user.tab("Mafia");
  await user.press("Sample");
  const sample = await user.json();
  await user.named("spinbutton", "Guilt of player 0").focus();
  await user.keys("End", "Backspace", "Backspace", "Backspace", "Tab");
  await user.sees("#caption", "500 again");
  await user.press("Remove player 1");
  await user.sees("#caption", "is the mafia");
  assert.deepEqual(await user.json(), sample);
  await user.press("Add player", "Remove player 0");
  assert.deepEqual(
    [(await user.json()).mafia, (await user.json()).reactions[3]],
    [0, [0, 0, 0, 0]],
  );
});

pageTest("a puzzle is built from blank by keyboard", async (user) => {
  await user.press("Blank");
  await user.piece("Node", 0).focus();
  await user.keys("Enter", "Tab", "Space");
  await user.press("Connect");
  await user.piece("Node", 0).press("Enter");
  await user.sees("#caption", "You chose node 0");
  await user.keys("Escape");
  assert.equal(await user.count(".chosen"), 0);
  await user.choose("Node", 0, 2);
  await user.press("Remove");
  await user.named("button", "Edge from 1 to 2").press("Enter");
  await user.piece("Node", 2).press("Enter");
  assert.deepEqual(await user.json(), path(2));
  assert.equal(await user.page.evaluate(() => document.activeElement.id), "board");
});

pageTest("a game outlives a reload and an edit, and Undo takes back one move", async (user) => {
  await user.press("Sample 3", "Play it yourself");
  await user.choose("Node", 1);
  await user.choose("Node", 3);
  await user.sees("#verdict", "after 2 shots");
  await user.page.reload();
  await user.sees("#verdict", "after 2 shots");
  await user.press("Edit");
  await user.choose("Node", 0);
  await user.press("Undo");
  await user.sees("#verdict", "after 2 shots");
  await user.tab("Sheep");
  await user.press("Blank");
  await user.tab("Monkey");
  await user.keys("Control+z");
  await user.sees("#verdict", "after 1 shot");
  await user.press("Redo", "Start over");
  await user.sees("#verdict", "Your hunt");
  await user.press("Undo");
  await user.sees("#verdict", "after 2 shots");
  assert.deepEqual(await user.texts("#moves li"), ["1", "3"]);
});

pageTest("a visit to a cell is one change, which Escape or a bad number cancels", async (user) => {
  await user.page.clock.install();
  await user.tab("Mafia");
  await user.press("Sample");
  const cell = user.named("spinbutton", "Guilt of player 0");
  const enter = async (text) => {
    await cell.click();
    await user.keys("Control+a");
    for (const key of text) await user.keys(key).then(() => user.page.clock.runFor(3000));
  };
  await enter("530");
  await user.keys("Control+z");
  assert.equal(await cell.inputValue(), "500");
  await enter("77");
  await user.keys("Escape", "7");
  assert.equal(await cell.inputValue(), "7");
  await user.keys("Escape");
  assert.deepEqual([await cell.inputValue(), (await user.json()).guilt[0]], ["500", 500]);
  await enter("6");
  await user.keys("Tab");
  await cell.click();
  await user.keys("Control+z", "Control+a", "Backspace", "Tab");
  await user.sees("#caption", "500 again");
  await enter("15-");
  await user.press("Solve");
  await user.sees("#verdict", "night");
  await user.sees("#caption", "500 again");
  await user.press("Next");
  await user.sees("#caption", "kills");
});

pageTest("an aim or a walk back ends with the next command", async (user) => {
  await user.press("Ring", "Play it yourself");
  for (const command of ["Hint", "Hint", "Show escape", "Take back", "Start over", "Undo"]) {
    await user.choose("Node", 0, 1);
    await user.sees("#verdict", /Still free.*optimum/);
    await user.choose("Node", 2);
    await user.sees(".chosen");
    await user.press(command);
    assert.equal(await user.count(".chosen"), 0, command);
    if (command === "Show escape") await user.press("Back to my game");
  }
  await user.tab("Sheep");
  await user.press("Play it yourself");
  await user.choose("Node", 1, 0);
  await user.sees("#caption", "with you already");
  await user.press("Take back");
  await user.sees("#caption", "Node 0 holds");
});

pageTest("an edit says that it keeps one case, and a quick second shot counts", async (user) => {
  await user.paste("2 1\n0 1\n\n3 2\n0 1\n1 2\n\n0 0\n");
  await user.choose("Node", 1);
  await user.sees("#caption", "Undo brings back all 2 cases");
  assert.deepEqual(await user.json(), path(3));
  await user.press("Play it yourself");
  await user.choose("Node", 0);
  await user.piece("Node", 1).dblclick();
  await user.sees("#verdict", "You caught it in 3 shots");
  await user.sees("#caption", "the first mistake, has the red ring");
  await user.named("button", "Better line").dblclick();
  await user.sees("#verdict", "The better line");
});

pageTest("what the page says of a hunt or a walk is true", async (user) => {
  await user.press("Grid", "Fewer shots", "Solve");
  await user.sees("#verdict", "It takes 3");
  await user.sees("#caption", "ruled out");
  await user.paste({ n: 8, edges: times(8, (node) => [node, (node + 1) % 8]), hunters: 10 });
  await user.press("Solve");
  await user.sees("#verdict", "1 round of 8 shots");
  await user.paste({ ...path(2), directed: true });
  await user.press("Connect");
  await user.choose("Node", 1, 0);
  assert.equal((await user.json()).edges.length, 2);
  await user.paste(path(60));
  await user.press("Solve", "Next", "Next");
  assert.deepEqual(
    [await user.count("#moves li"), await user.texts("[aria-current]")],
    [116, ["2"]],
  );
  await user.tab("Sheep");
  await user.paste({ info: [0, 1], edges: [[0, 1]] });
  await user.press("Play it yourself");
  await user.sees("#verdict", "You may stop here");
  await user.choose("Node", 1);
  await user.press("Better line");
  await user.sees("#verdict", "Move 1 is one too many");
});
