import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { pageTest, running, startService } from "./harness.js";

startService("--time-limit-ms", "3000");

const ENDLESS_GAME = execSync(
  `python3 -Bc "import json, puzzles; print(json.dumps(puzzles.ENDLESS_GAME))"`,
  { cwd: "tests" },
).toString();

pageTest("a copied link restores the puzzle", async (user) => {
  await user.tab("Sheep");
  await user.press("Random", "Copy link");
  await user.sees("#copy-note", "Link copied");
  const [puzzle, link] = [await user.json(), await user.clipboard()];
  await user.page.goto("about:blank");
  await user.page.goto(link);
  await user.sees("[aria-selected=true]", "Sheep");
  assert.deepEqual(await user.json(), puzzle);
});

// People keep links, so this one must open in every later release. Never change it.
const VERSION_1_LINK =
  "#v=1&puzzle=mafia&json=%7B%22guilt%22%3A+%5B5%5D%2C%0A%22reactions%22%3A%5B%5B0%5D%5D%2C%22mafia%22%3A0%7D";

pageTest("a version 1 link opens, and an unknown one says so", async (user) => {
  await user.page.goto(`${running.url}/${VERSION_1_LINK}`);
  await user.sees("[aria-selected=true]", "Mafia");
  assert.deepEqual(await user.json(), { guilt: [5], reactions: [[0]], mafia: 0 });
  await user.page.goto(`${running.url}/#v=999&puzzle=mafia&json=1`);
  await user.sees("#problem", "newer version");
});

pageTest("the copied curl command works in a shell, whatever the text", async (user) => {
  const run = async () => {
    await user.press("Copy curl");
    await user.sees("#copy-note", "Command copied");
    return JSON.parse(execSync("sh", { input: await user.clipboard(), stdio: "pipe" }));
  };
  await user.press("Sample 3");
  assert.deepEqual((await run()).shots, [1, 3, 3, 1]);
  await user.paste({ "it's $(echo x)": 1 });
  assert.equal((await run()).pointer, "/it's $(echo x)");
  await user.paste({ n: 2, edges: Array(30000).fill([0, 1]) });
  assert.deepEqual((await run()).shots, [0, 0]);
});

pageTest("pasted text stays text, under a strict policy", async (user) => {
  const markup = "<img src=x onerror=alert(1)>";
  await user.paste({ [markup]: markup });
  await user.sees("#problem p", markup);
  await user.sees("#problem mark", markup);
  assert.equal(await user.count("main img"), 0);
  const policy = (await fetch(running.url)).headers.get("content-security-policy");
  assert.match(policy, /default-src 'none'/);
  assert.doesNotMatch(policy, /unsafe/);
});

pageTest("a puzzle too large to draw still shows its answer", async (user) => {
  await user.paste({ n: 3000, edges: Array.from({ length: 2999 }, (_, node) => [node, node + 1]) });
  await user.press("Solve");
  await user.sees("#verdict", "Caught in 5,996 shots");
  await user.sees("#board", "too large to draw");
  await user.press("Copy answer");
  await user.sees("#copy-note", "Answer copied");
  assert.equal(JSON.parse(await user.clipboard()).shots.length, 5996);
});

pageTest(
  "a long solve shows that it works, can be cancelled, and ends with bounds",
  async (user) => {
    await user.tab("Mafia");
    await user.paste(ENDLESS_GAME);
    await user.press("Solve");
    await user.sees("#verdict", "Solving");
    const cancelled = user.page.waitForEvent("requestfailed");
    await user.press("Cancel");
    await cancelled;
    assert.equal(await user.page.textContent("#verdict"), "");
    await user.press("Solve");
    await user.sees("#verdict", /From \d+ to \d+ nights/);
    await user.press("Next");
    assert.equal(await user.count(".dead"), 1);
  },
);

pageTest("the keyboard is enough", async (user) => {
  const keys = async (...names) => {
    for (const name of names) await user.page.keyboard.press(name);
  };
  await keys("Tab", "ArrowLeft", "Tab", "Tab", "Tab", "Tab", "Enter");
  await user.sees("#verdict", "You have 1 sheep");
  await keys("Tab", "Tab", "Space");
  await user.sees("#verdict", "You have 2 sheep");
  await keys("Tab", "Enter");
  await user.sees("#caption", "2 sheep and 1 wolf");
});

pageTest(
  "a phone in dark mode needs no sideways scrolling",
  async (user) => {
    for (const tab of ["Monkey", "Mafia", "Sheep"]) {
      await user.tab(tab);
      for (const mode of ["Edit", "Solve", "Play it yourself"]) {
        await user.press(mode);
        if (mode !== "Edit") await user.sees("#verdict", /\d/);
        assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 360);
      }
    }
    const background = await user.page.evaluate(
      () => getComputedStyle(document.body).backgroundColor,
    );
    assert.ok(background.match(/\d+/g).every((channel) => channel < 60));
  },
  { viewport: { width: 360, height: 700 }, colorScheme: "dark" },
);

test("a page from another origin reads answers and errors, after a preflight", async (context) => {
  const site = createServer((_, response) => response.end("Another site")).listen(0, "127.0.0.1");
  context.after(() => site.close());
  await once(site, "listening");
  const page = await running.browser.newPage();
  await page.goto(`http://127.0.0.1:${site.address().port}`);
  const replies = await page.evaluate(async (url) => {
    const headers = { "Content-Type": "application/json", "X-Trace": "1" };
    const results = [];
    for (const body of ['{"info":[0],"edges":[]}', '{"info":[1],"edges":[]}', " ".repeat(20e6)]) {
      const json = await (await fetch(`${url}/sheep`, { method: "POST", headers, body })).json();
      results.push(json.code ?? json.max_sheep);
    }
    return results;
  }, running.url);
  await page.close();
  assert.deepEqual(replies, [1, "invalid_input", "body_too_large"]);
  assert.match(
    await (await fetch(`${running.url}/metrics`)).text(),
    /route="\/sheep",status="204"/,
  );
});
