/** Each click that a person means counts, and the second of a double click does no harm. */
import assert from "node:assert/strict";
import { DESKTOP, PHONE, pageTest, path, startService, times } from "./harness.js";

startService();

/** Its table is wider than any screen, so the next row's × takes the place of one that goes. */
const TOWN = {
  guilt: times(40, () => 1),
  reactions: times(40, () => times(40, () => 0)),
  mafia: 0,
};

/**
 * Clicks in one place, each `gap` ms after the last by the events' own clock, which no busy machine
 * stretches. A browser that `counts` numbers the repeats, and iOS does not.
 */
async function clicks({ page }, locator, count, { gap = 100, counts = true } = {}) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const device = await page.context().newCDPSession(page);
  await page.waitForTimeout(count * gap + 400);
  const start = Date.now() - count * gap;
  for (let at = 0; at < count; at++)
    for (const type of ["mousePressed", "mouseReleased"])
      await device.send("Input.dispatchMouseEvent", {
        type,
        x: x + width / 2,
        y: y + height / 2,
        button: "left",
        clickCount: counts ? at + 1 : 1,
        timestamp: (start + at * gap) / 1000,
      });
}

for (const [browser, counts, screen] of [
  ["that counts clicks", true, DESKTOP],
  ["that does not count clicks", false, PHONE],
]) {
  const twice = (user, locator) => clicks(user, locator, 2, { counts });

  pageTest(
    `quick clicks all count, in a browser ${browser}`,
    async (user) => {
      await user.paste(path(3));
      await clicks(user, user.piece("Node", 1), 3, { counts });
      assert.equal((await user.json()).n, 6);
      await clicks(user, user.named("button", "Undo"), 2, { counts });
      assert.equal((await user.json()).n, 4);
      await user.tab("Mafia");
      await clicks(user, user.named("button", "Add player"), 5, { counts });
      assert.equal((await user.json()).guilt.length, 11);
      await user.paste(TOWN);
      await clicks(user, user.named("button", "Remove player 1"), 2, { counts, gap: 400 });
      assert.equal((await user.json()).guilt.length, 38);
    },
    screen,
  );

  pageTest(
    `a double click does no harm, in a browser ${browser}`,
    async (user) => {
      await user.press("Ring", "Play it yourself");
      await twice(user, user.piece("Node", 0));
      await user.sees("#caption", "Aiming at node 0");
      await twice(user, user.piece("Node", 2));
      await user.sees("#verdict", "after 1 round");
      assert.deepEqual([await user.count(".chosen"), await user.texts("#moves li")], [0, ["0+2"]]);

      await user.tab("Sheep");
      await user.press("Play it yourself");
      await twice(user, user.piece("Node", 1));
      await user.sees("#caption", "Node 1 holds a sheep");

      await user.tab("Mafia");
      await user.paste(TOWN);
      await twice(user, user.named("button", "Remove player 1"));
      assert.equal((await user.json()).guilt.length, 39);
      await user.press("Village", "Play it yourself");
      await twice(user, user.piece("Player", 1));
      await user.sees("#moves li:not(.sent)");
      assert.deepEqual([await user.count("#moves li"), await user.count("#caption.bad")], [1, 0]);

      await user.press("Recent");
      await twice(user, user.named("button", /^Forget/).first());
      assert.equal(await user.count("#recent .forgotten"), 1);
    },
    screen,
  );
}

pageTest("a held key counts once, and quick keys all count", async (user) => {
  await user.press("Play it yourself");
  await user.piece("Node", 0).focus();
  for (let repeat = 0; repeat < 5; repeat++) await user.page.keyboard.down("Enter");
  await user.page.keyboard.up("Enter");
  await user.sees("#verdict", "after 1 shot");
  assert.equal(await user.count("#moves li"), 1);
  await user.tab("Mafia");
  await user.named("button", "Remove player 0").focus();
  await user.keys("Enter", "Enter");
  assert.equal((await user.json()).guilt.length, 4);
});
