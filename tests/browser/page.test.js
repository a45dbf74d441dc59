/** The page as a client of the API, and as a host of other people's text. */
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { pageTest, running, startService } from "./harness.js";

startService();

pageTest("the API panel's curl and fetch both give the reply that it shows", async (user) => {
  const run = async (shown) => {
    await user.sees("#reply", shown);
    await user.press("Copy curl");
    await user.sees("#api", "Copied");
    const reply = JSON.parse(
      execSync("sh; true", { input: await user.clipboard(), stdio: "pipe" }),
    );
    await user.press("Copy fetch");
    await user.sees("#api div:has(> h3:text('fetch'))", "Copied");
    const input = (await user.clipboard()).replace("await reply.json()", "await reply.text()");
    assert.deepEqual(JSON.parse(execSync("node --input-type=module", { input })), reply);
    assert.deepEqual(JSON.parse(await user.page.textContent("#reply")), reply);
  };
  await user.press("Sample 3", "API");
  await run("[1,3,3,1]");
  await user.press("Play it yourself");
  await user.choose("Node", 0);
  await run("suboptimal");
  await user.paste({ "it's $(echo x)": 1 });
  await run("/it's $(echo x)");
  await user.paste({ n: 2, edges: Array(30000).fill([0, 1]) });
  await run("[0,0]");
  assert.equal(await user.named("link", "openapi.yaml").getAttribute("href"), "openapi.yaml");
});

pageTest("pasted text stays text, under a strict policy", async (user) => {
  const markup = "<img src=x onerror=alert(1)>";
  await user.paste({ [markup]: markup });
  await user.sees("#problem mark", markup);
  assert.equal(await user.count("main img"), 0);
  const policy = (await fetch(running.url)).headers.get("content-security-policy");
  assert.match(policy, /default-src 'none'/);
  assert.doesNotMatch(policy, /unsafe/);
});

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

test("the README's call from a web page is real", () => {
  const [, code] = readFileSync("README.md", "utf8").match(/```js\n(.*?)```/s);
  const input = code.replace("http://localhost:8080", running.url);
  assert.equal(String(execSync("node --input-type=module", { input })), code.split("// ")[1]);
});
