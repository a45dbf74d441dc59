import assert from "node:assert/strict";
import { testMainFlows } from "./flows.js";
import { assertInView } from "./geometry.js";
import { linkTo, pageTest, path, startService, times } from "./harness.js";

startService();
testMainFlows();

pageTest("every example and new puzzle solves, and the surprises hold", async (user) => {
  const surprises = {
    Monkey: "1, 2, 3, 1, 2, 3",
    Mafia: "the mafia wins",
    Sheep: /7 sheep.*7, 8, 9, 10, 11, 4/,
  };
  for (const [tab, surprise] of Object.entries(surprises)) {
    await user.tab(tab);
    for (const preset of [
      ...(await user.texts("#presets button")),
      "Blank",
      "Easy",
      "Medium",
      "Hard",
    ]) {
      await user.press(preset);
      await user.sees("#verdict", "Change the puzzle");
      await user.press("Solve");
      await user.sees(
        "#verdict",
        preset.startsWith("Surprise") ? surprise : /Caught|Impossible|night|at most/,
      );
    }
  }
});

pageTest("each tab's puzzle is copied as a judge's text, and read back", async (user) => {
  for (const tab of ["Monkey", "Mafia", "Sheep"]) {
    await user.tab(tab);
    const puzzle = await user.json();
    await user.press("Copy judge’s text");
    await user.sees("#copy-note", "Text copied");
    await user.paste(await user.clipboard());
    await user.sees("#verdict", "Change the puzzle");
    assert.deepEqual(await user.linked(), puzzle);
  }
  await user.paste("입력값 〉 [0, 0], [[0, 1]]");
  await user.press("Solve");
  await user.sees("#verdict", "2 sheep at most");
});

pageTest("a pasted or linked plan opens as a review", async (user) => {
  await user.page.goto(linkTo("monkey", { ...path(4), shots: [2, 1, 1, 2] }));
  await user.sees("#verdict", "smallest such sequence");
  await user.paste({ ...path(4), shots: [1, 0, 9] });
  await user.sees("#verdict", "Move 2 was the first mistake");
  await user.sees("#caption", "Move 3 is not a node");
  await user.paste({ ...path(4), hunters: 2, rounds: [[1, 2]] });
  await user.sees("#verdict", "You can still reach it");
});

pageTest(
  "a puzzle too large to draw shows its whole plan, and gives none away in Play",
  async (user) => {
    await user.paste(path(3000));
    await user.press("Play it yourself");
    await user.sees("#verdict", "Too large to play");
    await user.press("Solve");
    await user.sees("#verdict", "Caught in 5,996 shots");
    assert.equal((await user.page.textContent("#board code")).split(",").length, 5996);
    await user.press("Copy answer");
    await user.sees("#copy-note", "Answer copied");
    assert.equal(JSON.parse(await user.clipboard()).shots.length, 5996);
  },
);

pageTest(
  "bad input is explained to a player, and marked in the text and on the board",
  async (user) => {
    for (const [tab, text, sentence, marked, onBoard] of [
      [
        "Monkey",
        '{"n":2,"edges":[[0,1],[1,2]]}',
        "second end of the edge 1–2 is not a node",
        "2",
        0,
      ],
      ["Monkey", '{"n":3,"edges":[[0,1]]}', "Node 2 cannot be reached", "[[0,1]]", 2],
      ["Monkey", '{"n":2,\n"edges":[[0,1]];}', "Line 2: The text is not JSON", ";", 0],
      ["Monkey", '{"n":1,"edges":[],"a/b":{"c":[1]}}', "unknown", '"a/b"', 0],
      ["Monkey", '{"info":[0],"edges":[]}', "for the Sheep tab", '"info"', 0],
      ["Monkey", "[0,0,1] [[0,1],[0,2]]", "as the sheep's judge gives them", "[", 0],
      ["Mafia", '"guilt": [1], "mafia": 0}', "from its first brace", '"', 0],
      ["Monkey", '{"n":1000000,"edges":[]}', "limit of 100,000.", "1000000", 0],
      ["Monkey", "2 1 0 x", 'found "x"', "x", 0],
      ["Monkey", "{“n”:1}", "Line 1: The text has a curly quote", "“", 0],
      ["Mafia", '{"guilt":[1,2],"reactions":[[0,0],[0]],"mafia":0}', "needs 2", "[0]", 1],
      ["Mafia", '{"guilt":[1,2e9],"reactions":[[0,0],[0,0]],"mafia":0}', "limit", "2e9", 2],
      ["Sheep", '{"info":[1,0],"edges":[[0,1]]}', "must hold a sheep", "1", 1],
      ["Sheep", '{"info":[0,0,0],"edges":[[0,1],[1,2],[2,0]]}', "cycle", "[2,0]", 1],
    ]) {
      await user.tab(tab);
      await user.paste(text);
      await user.sees("#problem", sentence);
      if ((await user.count("#board .graph, #board .town")) === 0 || sentence === "unknown")
        await assertInView(user, user.page.locator("#board mark"));
      else assert.equal(await user.count("#board mark"), 0);
      assert.deepEqual(
        [await user.page.textContent("#problem mark"), await user.count("#board .faulty")],
        [marked, onBoard],
      );
      assert.doesNotMatch(
        (await user.texts("#verdict, #problem p")).join(),
        /body|curl |--| \/\w|edges\[|undefined/,
      );
    }
  },
);

pageTest("a fault deep in a long text has its line, and can be reached", async (user) => {
  const edges = times(499, (node) => [node, node === 400 ? 7777 : node + 1]);
  await user.page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    JSON.stringify({ n: 500, edges }, null, 1),
  );
  await user.page.focus("#text");
  await user.keys("Control+a", "Control+v");
  await user.sees("#problem", "Line 1606");
  await user.press("Show me");
  const [selected, scrolled] = await user.page.evaluate(() => {
    const { value, selectionStart, selectionEnd, scrollTop, scrollHeight } = document.activeElement;
    return [value.slice(selectionStart, selectionEnd), scrollTop / scrollHeight];
  });
  assert.ok(selected === "7777" && Math.abs(scrolled - 0.8) < 0.01);
});
