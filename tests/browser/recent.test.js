/** The Recent list hides no work, and a slip in it loses none. */
import assert from "node:assert/strict";
import { DESKTOP, PHONE, pageTest, path, startService } from "./harness.js";

startService();

const OPENERS = "#recent li > button:first-child";

for (const screen of [DESKTOP, PHONE]) {
  pageTest(
    `two histories of one puzzle are told apart and reached, at ${screen.viewport.width} px`,
    async (first) => {
      await first.sees(".node");
      const second = await first.another();
      for (const [user, nodes] of [
        [first, 2],
        [second, 3],
      ]) {
        await user.paste(path(nodes));
        await user.paste(path(5));
      }
      const user = await first.another();
      await Promise.all([first, second].map(({ page }) => page.close()));
      for (const nodes of [2, 3]) {
        await user.press("Recent");
        await user.page.locator(OPENERS, { hasText: `one with {"n":${nodes}` }).click();
        assert.deepEqual(await user.json(), path(5));
        await user.press("Undo");
        assert.deepEqual(await user.json(), path(nodes));
        await user.press("Redo");
      }
    },
    screen,
  );
}

pageTest("Recent tells puzzles of one size apart, and takes a double click", async (first) => {
  const star = { n: 3, edges: [1, 2].map((leaf) => [0, leaf]) };
  await first.paste(star);
  const user = await first.another();
  await user.paste(path(3));
  await user.press("Recent");
  assert.equal(new Set(await user.texts("#recent li")).size, 2);
  await user.page.locator(OPENERS).last().dblclick();
  assert.deepEqual(await user.json(), star);
  assert.equal(await user.page.evaluate(() => document.activeElement.id), "tab-monkey");
});

pageTest("Undo, Ctrl+Z and Put back each take back a removal", async (user) => {
  await user.paste(path(3));
  await user.press("Recent");
  for (const regret of [
    () => user.press("Undo"),
    () => user.keys("Control+z"),
    () => user.press("Solve", /^Put back/),
  ]) {
    await user.press(/^Forget/);
    await user.sees("#recent .forgotten");
    await regret();
    assert.deepEqual([await user.count("#recent .forgotten"), await user.json()], [0, path(3)]);
  }
  const other = await user.another();
  await other.press("Recent");
  await other.sees("#recent", "Monkey, 3 nodes");
});

pageTest("the warning of full storage outlasts a reload", async (user) => {
  await user.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++)
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
  });
  await user.paste(path(3));
  await user.sees("#unsaved", "full or forbidden");
  await user.page.reload();
  await user.sees("#unsaved", "full or forbidden");
  assert.deepEqual(await user.json(), path(3));
});
