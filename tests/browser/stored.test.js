/** What a browser keeps: old formats, two browser tabs, and addresses. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { linkTo, pageTest, path, running, startService, times } from "./harness.js";

startService();

// People keep links and stored work, so these two must open in every later release. Never change them.
const VERSION_1_LINK =
  "#v=1&puzzle=mafia&json=%7B%22guilt%22%3A+%5B5%5D%2C%0A%22reactions%22%3A%5B%5B0%5D%5D%2C%22mafia%22%3A0%7D";
const VERSION_1_STORE = String.raw`{"tab":"monkey","drafts":{"monkey":{"text":"1 0\n2 1\n0 1\n","choice":1}},"changes":[{"name":"monkey","before":{"text":"{\"n\":1,\"edges\":[]}","choice":0},"after":{"text":"1 0\n2 1\n0 1\n","choice":1}}],"done":1,"address":""}`;

pageTest("a version 1 link opens, and one that is unknown or cut says so", async (user) => {
  await user.page.goto(`${running.url}/${VERSION_1_LINK}`);
  await user.sees("[aria-selected=true]", "Mafia");
  assert.deepEqual(await user.json(), { guilt: [5], reactions: [[0]], mafia: 0 });
  await user.page.goto(`${running.url}/#v=999&puzzle=mafia&json=1`);
  await user.sees("#caption", "newer version");
  await user.page.goto(`${running.url}/${VERSION_1_LINK.slice(0, 70)}`);
  await user.sees("#verdict", "link that brought this puzzle is cut short");
});

pageTest("a version 1 store opens whole, and a broken one is ignored", async (user) => {
  for (const [stored, nodes] of [
    ["{", 10],
    ['{"tab":"monkey","drafts":{"monkey":1},"changes":[]}', 10],
    [VERSION_1_STORE, 2],
  ]) {
    await user.page.goto(`${running.url}/healthz`);
    await user.page.evaluate(
      (text) => (sessionStorage.clear(), localStorage.setItem("puzzled.v1", text)),
      stored,
    );
    await user.page.goto(running.url);
    await user.sees(".node");
    assert.equal(await user.count(".node"), nodes);
  }
  await user.press("Undo");
  assert.deepEqual(await user.json(), path(1));
});

pageTest("what release 1.2.0 stored opens with its game, at its address", async (user) => {
  const stored = readFileSync("tests/state/stored/puzzled.v2.json", "utf8");
  await user.page.goto(`${running.url}/healthz`);
  await user.page.evaluate(
    (text) => (sessionStorage.clear(), localStorage.setItem("puzzled.v2", text)),
    stored,
  );
  await user.page.goto(`${running.url}/${JSON.parse(stored).address}`);
  await user.sees("#verdict", "You have 3 sheep");
  await user.press("Recent");
  await user.sees("#recent", "Mafia, 4 players, with a game: from an earlier version");
});

pageTest("each browser tab keeps its own work, and Recent reaches the others'", async (first) => {
  await first.paste(path(2));
  await first.paste(path(3));
  const [second, linked] = [await first.another(), await first.another(first.page.url())];
  await second.press("Undo");
  await second.paste(path(5));
  await first.page.reload();
  assert.deepEqual(await first.json(), path(3));
  await first.paste(path(4));
  await linked.page.reload();
  assert.deepEqual(await linked.json(), path(3));
  await Promise.all([first, second].map(({ page }) => page.close()));
  const last = await linked.another();
  assert.deepEqual(await last.json(), path(4));
  await last.press("Recent", "Monkey, 5 nodes: just now");
  assert.deepEqual(await last.json(), path(5));
  await last.press("Undo");
  assert.deepEqual(await last.json(), path(2));
});

pageTest("forbidden storage gets a notice, and Undo still works", async (user) => {
  await user.page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, { get: () => null.forbidden });
  });
  await user.page.reload();
  await user.paste(path(3));
  await user.sees("#unsaved", "full or forbidden");
  await user.press("Undo");
  assert.equal((await user.json()).n, 10);
});

pageTest(
  "a bookmark of a first visit opens later work, and any other says what it did",
  async (user) => {
    await user.sees(".node");
    const first = user.page.url();
    await user.paste(path(3));
    const second = await user.page.evaluate(() => location.href);
    await user.paste(path(4));
    assert.deepEqual(await (await user.another(first)).json(), path(4));
    const later = await user.another(`${second}.`);
    await later.sees("#caption", "Undo brings yours back");
    assert.deepEqual(await later.json(), path(3));
    await later.press("Undo");
    assert.deepEqual(await later.json(), path(4));
  },
);

pageTest("Back from a link brings back all that was there", async (user) => {
  const cases = "2 1\n0 1\n\n3 2\n0 1\n1 2\n\n0 0\n";
  await user.paste(cases);
  await user.press("Solve");
  await user.named("combobox", "Case").selectOption("Case 2 of 2");
  await user.sees("#verdict", "Shoot 1, 1");
  await user.press("Play it yourself");
  await user.choose("Node", 1);
  await user.sees("#verdict", "after 1 shot");
  await user.page.goto(linkTo("monkey", path(6)));
  await user.choose("Node", 5);
  await user.page.goBack();
  await user.sees("#caption", "Undo brings yours back");
  await user.sees("#verdict", "after 1 shot");
  assert.equal(await user.page.inputValue("#text"), cases);
  await user.press("Undo");
  assert.deepEqual(await user.json(), path(7));
});

pageTest(
  "a link is of the puzzle on screen, though the browser rations addresses",
  async (user) => {
    await user.page.evaluate(() => (history.replaceState = () => {}));
    await user.paste(path(3));
    await user.press("Copy link");
    await user.sees("#copy-note", "Link copied");
    const hash = new URL(await user.clipboard()).hash.slice(1);
    assert.deepEqual(JSON.parse(new URLSearchParams(hash).get("json")), path(3));
  },
);

pageTest(
  "a large text can be undone to after a reload, and a larger history warns",
  async (user) => {
    const large = (mark) =>
      JSON.stringify({ ...path(2), edges: times(230_000, () => [mark, 1 - mark]) });
    const paste = (text) =>
      user.page.locator("#text").evaluate((box, value) => {
        box.hidden = true; // laying out a megabyte takes seconds
        box.value = value;
        box.dispatchEvent(new Event("input"));
      }, text);
    await paste(large(0));
    await user.press("Blank");
    await user.page.reload();
    await user.page.locator("#text").evaluate((box) => (box.hidden = true));
    await user.press("Undo");
    assert.ok((await user.page.inputValue("#text")) === large(0));
    await paste(large(1));
    await user.sees("#unsaved", "Undo will not go as far back");
  },
);
