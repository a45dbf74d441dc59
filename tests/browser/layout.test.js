/** Every board can be read and hit, at a desktop's width and a phone's. */
import assert from "node:assert/strict";
import { dice } from "../support/dice.js";
import { assertInView, assertNoEdgeIsHidden } from "./geometry.js";
import { DESKTOP, PHONE, linkTo, pageTest, path, running, startService, times } from "./harness.js";

startService();

const tree = (n, parentOf) => ({ n, edges: times(n - 1, (at) => [parentOf(at + 1), at + 1]) });
const pasture = ({ n, edges }) => ({ info: times(n, (node) => Number(node % 3 === 2)), edges });
const GRAPHS = [
  ...[21, 40, 64].flatMap((n) => [
    ["monkey", path(n)],
    ["monkey", tree(n, () => 0)],
  ]),
  ["monkey", { n: 60, edges: times(60, (node) => [node, (node + 1) % 60]) }],
  ["monkey", { n: 21, edges: times(21, (a) => times(a, (b) => [a, b])).flat() }],
  ["monkey", { n: 64, edges: [], hunters: 1 }],
  ["sheep", pasture(path(17))],
  ["sheep", pasture(tree(50, (node) => ((node * 7919) % 101) % node))],
  ["sheep", pasture(tree(50, (node) => (node - 1) >> 1))],
  ["sheep", pasture(tree(64, (node) => (node - 1) >> 1))],
];

function discs(user) {
  return user.page.locator(".node").evaluateAll((nodes) =>
    nodes.map((node) => {
      const { x, y, width } = node.querySelector(".disc").getBoundingClientRect();
      const centre = { x: x + width / 2, y: y + width / 2 };
      return {
        ...centre,
        width,
        isHit: document.elementFromPoint(centre.x, centre.y)?.closest(".node") === node,
      };
    }),
  );
}

async function assertApartAndHittable(user, count, smallest) {
  const all = await discs(user);
  assert.equal(all.length, count);
  all.forEach((a, at) => {
    assert.ok(a.isHit && a.width >= smallest, `node ${at} of ${count} is ${a.width} wide`);
    for (const b of all.slice(0, at)) assert.ok(Math.hypot(a.x - b.x, a.y - b.y) > a.width * 1.2);
  });
}

for (const [name, screen] of Object.entries({
  desktop: DESKTOP,
  phone: PHONE,
  "narrow phone": { viewport: { width: 320, height: 640 } },
})) {
  pageTest(
    `on a ${name} no node covers another or an edge, and each can be hit`,
    async (user) => {
      for (const [puzzle, graph] of GRAPHS) {
        await user.page.goto(linkTo(puzzle, graph));
        const count = graph.n ?? graph.info.length;
        await user.page.waitForFunction(
          (n) => document.querySelectorAll(".node").length === n,
          count,
        );
        await assertApartAndHittable(user, count, 20);
        await assertNoEdgeIsHidden(user, `${puzzle} of ${count}`);
      }
    },
    screen,
  );
}

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  pageTest(
    `on a ${name} 16 players, their shifts and Next fit one screen, and Next stays put`,
    async (user) => {
      const { cases } = await (
        await fetch(`${running.url}/mafia/generate?size=16&difficulty=hard`)
      ).json();
      await user.page.goto(linkTo("mafia", cases[0].puzzle));
      await user.press("Solve");
      await user.sees("#step-count");
      const [next, board] = await Promise.all(
        [user.named("button", "Next"), user.page.locator("#board")].map((part) =>
          part.boundingBox(),
        ),
      );
      assert.ok(next.y + next.height <= screen.viewport.height);
      for (let click = 0; click < 5; click++)
        await user.page.mouse.click(next.x + 9, next.y + 9, { delay: 90 });
      await user.sees("#step-count", /^5 \//);
      for (const player of await user.page.locator(".player").all()) {
        const { y, height } = await player.boundingBox();
        assert.ok(y >= board.y && y + height <= board.y + board.height);
      }
      assert.equal((await user.texts(".shift")).filter(Boolean).length, 11);
    },
    screen,
  );
}

pageTest(
  "an edit moves no other node, and a board that is grown by hand stays apart",
  async (user) => {
    const before = await discs(user);
    await user.choose("Node", 3);
    await user.press("Remove");
    await user.choose("Node", 7);
    assert.deepEqual((await discs(user)).slice(0, 9), before.toSpliced(7, 1));
    await user.press("Undo", "Undo");
    assert.deepEqual(await discs(user), before);
    await user.press("Blank", "Add node");
    for (let node = 0; node < 63; node++)
      await user.piece("Node", node % 2 ? node : node >> 2).press("Enter");
    await assertApartAndHittable(user, 64, 20);
  },
);

pageTest("the board zooms and pans, and a drag chooses nothing", async (user) => {
  await user.paste(path(40));
  const [whole] = await discs(user);
  await user.press("Zoom in", "Zoom in");
  const zoomed = await discs(user);
  const grip = zoomed.findIndex(({ x, y }) => Math.hypot(x - 450, y - 430) < 150);
  assert.ok(zoomed[0].width > 2 * whole.width);
  await user.page.mouse.move(zoomed[grip].x, zoomed[grip].y);
  await user.page.mouse.down();
  await user.page.mouse.move(zoomed[grip].x + 60, zoomed[grip].y + 30, { steps: 12 });
  await user.page.mouse.up();
  assert.ok((await discs(user))[grip].x > zoomed[grip].x + 40);
  assert.equal((await user.json()).n, 40);
  await user.press("Zoom out", "Zoom out");
  assert.deepEqual((await discs(user))[0], whole);
});

pageTest(
  "320 px with large text in the dark needs no sideways scrolling",
  async (user) => {
    const device = await user.page.context().newCDPSession(user.page);
    await device.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
    await user.press("API");
    for (const tab of ["Monkey", "Mafia", "Sheep"]) {
      await user.tab(tab);
      for (const mode of ["Edit", "Solve this", "Play it yourself"]) {
        await user.press(mode);
        if (mode !== "Edit") await user.sees("#verdict strong", /Caught|Your|night|mafia|sheep/);
        assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 320);
      }
    }
    const background = await user.page.evaluate(
      () => getComputedStyle(document.body).backgroundColor,
    );
    assert.ok(background.match(/\d+/g).every((channel) => channel < 60));
  },
  { viewport: { width: 320, height: 640 }, colorScheme: "dark" },
);

for (const [width, height] of [
  [1440, 900],
  [1024, 768],
  [390, 720],
]) {
  pageTest(
    `at ${width} px no edit hides an edge, and a reload moves nothing`,
    async (user) => {
      const roll = dice(width);
      const pick = (node) => user.piece("Node", node).press("Enter");
      await user.press("Blank");
      for (const node of [0, 1, 2, 3]) await pick(node);
      await user.press("Connect");
      for (const node of [4, 0]) await pick(node);
      for (let step = 0; step < 30; step++) {
        await assertNoEdgeIsHidden(user, `step ${step}`);
        const [tool, picks] = [
          ["Add node", 1],
          ["Connect", 2],
          ["Remove", 1],
        ][roll(9) >> 2];
        await user.named("button", tool).click();
        for (let left = picks; left > 0; left--) await pick(roll(await user.count(".node")));
      }
      const drawn = () =>
        user.page
          .locator(".node")
          .evaluateAll((nodes) => nodes.map((node) => node.getAttribute("transform")));
      const before = await drawn();
      await user.page.reload();
      await user.press("Tidy");
      assert.notDeepEqual(await drawn(), before);
      await user.press("Undo");
      assert.deepEqual(await drawn(), before);
      await user.page.setViewportSize({ width: height, height: width });
      await user.press("Edit");
      await assertNoEdgeIsHidden(user, "turned");
    },
    { viewport: { width, height } },
  );
}

pageTest("what a step changes is brought into view", async (user) => {
  await user.paste(path(40));
  await user.press("Solve", "Zoom in", "Zoom in", "Zoom in", "Next");
  await assertInView(user, user.page.locator(".miss"));
  await user.press("Play it yourself", "Rate moves");
  await user.sees(".worth");
  await assertNoEdgeIsHidden(user);
  await user.piece("Node", 20).press("Enter");
  await user.press("Hint");
  await assertInView(user, user.page.locator(".hinted"));
  await user.press("Show escape");
  await assertInView(user, user.page.locator(".possible"));
  await user.tab("Mafia");
  await user.paste({
    guilt: times(40, (at) => at),
    reactions: times(40, () => times(40, () => 1)),
    mafia: 0,
  });
  await user.press("Add player");
  await assertInView(user, user.named("spinbutton", "Guilt of player 40"));
  await user.press("Solve");
  await user.sees("#step-count");
  await user.page.locator(".reactions tr:last-child th:text('Kill 40')").scrollIntoViewIfNeeded();
  await assertInView(user, user.page.locator(".reactions th.mafia"));
  await user.paste('{"guilt": [1],\n"mafia" 0}');
  await user.sees("#verdict", "Line 2");
  await assertInView(user, user.page.locator("#board mark"));
});

pageTest(
  "a phone shows the rules first, and the board when it changes",
  async (user) => {
    assert.ok((await user.page.locator("#story").boundingBox()).y < 150);
    await user.named("button", "Copy answer").scrollIntoViewIfNeeded();
    await user.press("Blank");
    await assertInView(user, user.page.locator(".node"));
    await user.tab("Mafia");
    await user.press("Play it yourself", "Rate moves");
    await user.sees(".worth");
    const [figure, worth] = await Promise.all(
      [".track", ".worth"].map((part) =>
        user.page.locator(`.player ${part}`).first().boundingBox(),
      ),
    );
    assert.ok(worth.x > figure.x + figure.width + 4);
  },
  PHONE,
);
