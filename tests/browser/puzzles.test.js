import assert from "node:assert/strict";
import { pageTest, startService } from "./harness.js";

startService();

pageTest("monkey: the cloud shrinks to nothing", async (user) => {
  await user.press("Sample 3", "Solve");
  await user.sees("#verdict", "Caught in 4 shots");
  const clouds = [await user.count(".possible")];
  for (let shot = 0; shot < 4; shot++) {
    await user.press("Next");
    clouds.push(await user.count(".possible"));
  }
  assert.deepEqual(clouds, [4, 3, 2, 1, 0]);
});

pageTest("monkey: the obstacle lights up", async (user) => {
  for (const [preset, kind, edges] of [
    ["Sample 2", "cycle", 3],
    ["Impossible tree", "spider", 9],
  ]) {
    await user.press(preset, "Solve");
    await user.sees("#verdict", kind);
    assert.equal(await user.count(".edge.lit"), edges);
  }
});

pageTest("monkey: a failed hunt shows the escape, and undo leads to the optimum", async (user) => {
  await user.press("Sample 3", "Play it yourself");
  await user.choose("Node", 1, 3, 0);
  await user.sees("#verdict", "Still free after 3 shots");
  await user.press("Show the escape");
  await user.sees("#caption", "Shot 3 at node 0 misses");
  assert.deepEqual([await user.count(".jump"), await user.count(".possible")], [2, 1]);
  await user.press("Undo");
  await user.choose("Node", 3, 1);
  await user.sees("#verdict", /You caught it in 4 shots.*That is the optimum/);
});

pageTest("monkey: edit by pointing", async (user) => {
  await user.press("Sample 1");
  await user.choose("Node", 1, 2);
  await user.press("Connect");
  await user.choose("Node", 0, 3);
  await user.press("Remove");
  await user.choose("Node", 1);
  assert.deepEqual(await user.json(), {
    n: 3,
    edges: [
      [1, 2],
      [0, 2],
    ],
  });
  await user.named("button", "Edge from 1 to 2").press("Enter");
  await user.sees("#problem", "node 1 cannot be reached");
});

pageTest("mafia: the bars move through nights and days", async (user) => {
  await user.tab("Mafia");
  await user.press("Sample", "Solve");
  await user.sees("#verdict", "2 nights, and the mafia wins");
  const width = () => user.page.locator(".mafia .bar").evaluate((bar) => bar.style.width);
  const before = await width();
  await user.press("Play");
  await user.sees("#step-count", "3 / 3");
  assert.notEqual(await width(), before);
  assert.equal(await user.count(".dead"), 3);
});

pageTest("mafia: the API judges each move", async (user) => {
  await user.tab("Mafia");
  await user.press("Sample", "Play it yourself");
  await user.choose("Player", 1);
  await user.sees("#caption", "is the mafia itself");
  await user.choose("Player", 0);
  await user.sees("#verdict", /lynched after 1 night.*The optimum is 2 nights/);
  await user.press("Undo");
  await user.choose("Player", 2, 0);
  await user.sees("#verdict", /You win after 2 nights.*That is the optimum/);
});

pageTest("mafia: edit by pointing", async (user) => {
  await user.tab("Mafia");
  await user.paste({
    guilt: [5, 6],
    reactions: [
      [1, 2],
      [3, 4],
    ],
    mafia: 0,
  });
  await user.press("Add player", "Remove player 0", "Player 1");
  await user.named("slider", "Guilt of player 0").press("ArrowRight");
  await user.page.waitForFunction(() => document.querySelector("#json").value.includes("[7,5]"));
  await user.named("spinbutton", "Change for 1 when 0 is killed").fill("-9");
  await user.named("button", "Solve").click({ delay: 100 });
  await user.sees("#verdict", "1 night");
  assert.deepEqual(await user.json(), {
    guilt: [7, 5],
    reactions: [
      [4, -9],
      [0, 0],
    ],
    mafia: 1,
  });
});

pageTest("sheep: the visited region grows beside the count", async (user) => {
  await user.tab("Sheep");
  await user.press("Solve");
  await user.sees("#verdict", "5 sheep at most");
  await user.press("Next", "Next", "Next", "Next", "Back");
  assert.equal(await user.count(".node.visited"), 3);
  assert.deepEqual(await user.page.locator(".tally").allTextContents(), ["2", "1"]);
});

pageTest("sheep: play by hand, and flip an animal", async (user) => {
  await user.tab("Sheep");
  await user.press("Impossible rescue", "Play it yourself");
  await user.choose("Node", 3);
  await user.sees("#caption", "not next to a visited node");
  await user.choose("Node", 1);
  await user.sees("#verdict", "The sheep are eaten");
  await user.press("Edit");
  await user.choose("Node", 1);
  await user.press("Play it yourself");
  await user.choose("Node", 1, 3, 4, 2, 5, 6);
  await user.sees("#verdict", /You have 6 sheep.*That is the optimum/);
});

pageTest("every preset and some random puzzles solve, and the surprises hold", async (user) => {
  const surprises = {
    Monkey: "1, 2, 3, 1, 2, 3",
    Mafia: "the mafia wins",
    Sheep: /7 sheep.*7, 8, 9, 10, 11, 4/,
  };
  for (const [tab, surprise] of Object.entries(surprises)) {
    await user.tab(tab);
    for (const preset of [
      ...(await user.page.locator("#presets button").allTextContents()),
      "Random",
      "Random",
    ]) {
      await user.press(preset, "Solve");
      await user.sees(
        "#verdict",
        preset.startsWith("Surprise") ? surprise : /Caught|Impossible|night|at most/,
      );
    }
  }
});

pageTest("bad input shows its sentence and marks its place", async (user) => {
  for (const [tab, text, sentence, marked, onBoard] of [
    ["Monkey", '{"n":2,"edges":[[0,1],[1,2]]}', "Numbering starts at 0", "2", 0],
    ["Monkey", '{"n":2,\n"edges":[[0,1]];}', "Line 2", ";", 0],
    ["Monkey", '{"n":1,"edges":[],"a/b":{"c":[1]}}', "unknown", '{"c":[1]}', 0],
    ["Mafia", '{"guilt":[1,2],"reactions":[[0,0],[0]],"mafia":0}', "needs 2", "[0]", 0],
    ["Mafia", '{"guilt":[1,2e9],"reactions":[[0,0],[0,0]],"mafia":0}', "limit", "2e9", 1],
    ["Sheep", '{"info":[1,0],"edges":[[0,1]]}', "must hold a sheep", "1", 1],
    ["Sheep", '{"info":[0,0,0],"edges":[[0,1],[1,2],[2,0]]}', "cycle", "[2,0]", 1],
  ]) {
    await user.tab(tab);
    await user.paste(text);
    await user.press("Solve");
    await user.sees("#problem", sentence);
    assert.equal(await user.page.textContent("#problem mark"), marked);
    assert.equal(await user.count("#board .faulty"), onBoard);
  }
});
