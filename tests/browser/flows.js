/** The main flow of each tab, which every browser runs. */
import assert from "node:assert/strict";
import { pageTest } from "./harness.js";

export function testMainFlows(options) {
  const flow = (name, run) => pageTest(name, run, options);

  flow("monkey: the cloud shrinks to a catch", async (user) => {
    await user.press("Sample 3", "Solve");
    await user.sees("#verdict", "Caught in 4 shots");
    const clouds = [];
    for (let shot = 0; shot < 4; shot++) {
      assert.equal(await user.count(".sight"), 0);
      await user.press("Next");
      clouds.push(await user.count(".possible"));
    }
    assert.deepEqual([clouds, await user.count(".caught .sight")], [[3, 2, 1, 0], 1]);
    await user.sees("#caption", "caught!");
  });

  flow("monkey: a hint, an escape, the first mistake and the better line", async (user) => {
    await user.press("Sample 3", "Play it yourself");
    await user.choose("Node", 1, 2);
    await user.press("Show escape");
    await user.sees("#caption", "Shot 2, at node 2, misses");
    assert.deepEqual([await user.count(".jump"), await user.count(".possible")], [1, 1]);
    await user.press("Back to my game");
    for (let shot = 0; shot < 4; shot++) {
      await user.press("Hint");
      await user.page.locator(".node:has(.hinted)").click();
    }
    await user.sees("#verdict", /You caught it in 6 shots.*Move 2 was the first mistake/);
    assert.deepEqual(await user.texts("#moves .mistake"), ["2 ✗"]);
    await user.press("Better line");
    await user.sees("#verdict", /4 shots.*Move 2 is 3, not 2: 1, 3, 3, 1./);
    assert.deepEqual(await user.texts("#moves .better"), ["3 ✓"]);
    await user.sees("#step-count", "2 / 4");
  });

  flow("monkey: an impossible graph offers more shots, which can be played", async (user) => {
    await user.press("Impossible tree", "Solve");
    await user.sees("#caption", "three legs of three edges");
    assert.equal(await user.count(".edge.lit"), 9);
    await user.press("Sample 2", "Solve", "Use 2 shots a round");
    await user.sees("#verdict", "Caught in 2 rounds of 2 shots");
    await user.press("Play it yourself");
    await user.choose("Node", 0);
    await user.press("Fire");
    await user.choose("Node", 0, 1, 1, 0);
    await user.sees("#verdict", /You caught it in 3 rounds.*Move 1 was the first mistake/);
    await user.press("Better line");
    await user.sees("#step-count", "/ 2");
    await user.press("Edit", "Fewer shots");
    assert.equal("hunters" in (await user.json()), false);
  });

  flow(
    "mafia: night and day are shown apart, with the guilt, the tie and the win",
    async (user) => {
      await user.tab("Mafia");
      await user.press("Sample", "Play it yourself", "Rate moves");
      await user.sees(".worth");
      assert.deepEqual(await user.texts(".worth"), ["1", "2", "2"]);
      await user.choose("Player", 1);
      await user.sees("#caption", "is the mafia itself");
      await user.choose("Player", 0);
      await user.sees("#caption", "kills player 0");
      await user.sees("#caption", "lynches the mafia, player 1, the guiltiest with 504");
      await user.sees("#verdict", /lynched after 1 night.*The optimum is 2 nights/);
      await user.press("Take back");
      await user.choose("Player", 2, 0);
      await user.sees("#verdict", /You win after 2 nights.*That is the optimum/);
      await user.sees("#caption", "Nobody is left");
      await user.press("Edit", "Add player", "Solve", "Next");
      await user.sees("#caption", "ties with player 1");
    },
  );

  flow("sheep: walk back freely, get eaten, flip the wolf, and win", async (user) => {
    await user.tab("Sheep");
    await user.press("Play it yourself");
    await user.choose("Node", 1);
    await user.sees("#verdict", "You have 2 sheep");
    await user.choose("Node", 0);
    await user.sees("#caption:not(.bad)", "You walk back");
    await user.press("Impossible rescue", "Play it yourself");
    await user.choose("Node", 1);
    await user.sees("#verdict", "The sheep are eaten");
    await user.press("Edit");
    await user.choose("Node", 1);
    await user.press("Play it yourself");
    await user.choose("Node", 1, 3, 4, 2, 5, 6);
    await user.sees("#verdict", /You have 6 sheep.*That is the optimum/);
    assert.deepEqual(await user.texts(".tally"), ["6", "1"]);
  });

  flow("a judge's text is pasted, a case is picked, and both outlive a reload", async (user) => {
    await user.paste("2 1\n0 1\n\n3 3\n0 1\n1 2\n2 0\n\n4 3\n0 1\n2 3\n1 3\n\n0 0\n");
    await user.named("combobox", "Case").selectOption("Case 3 of 3");
    await user.page.reload();
    await user.press("Solve this");
    await user.sees("#verdict", "Shoot 1, 3, 3, 1");
    assert.equal((await user.linked()).n, 4);
    await user.press("Undo");
    assert.equal(await user.count(".node"), 2);
  });

  flow("a row of shifts is typed with Tab", async (user) => {
    await user.tab("Mafia");
    await user.named("spinbutton", "Guilt of player 1").click({ delay: 90 });
    await user.type("600\t-5\t6");
    const { guilt, reactions } = await user.json();
    assert.deepEqual([guilt[1], ...reactions[1].slice(0, 3)], [600, -5, 6, 14]);
  });
}
