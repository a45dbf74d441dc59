/** Starts the service and Chromium, and drives the page as a user would: by role and name. */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

/** The browser logs each error reply itself, however well the page handles it. */
const REFUSAL_NOTICE =
  /^Failed to load resource: the server responded with a status of (400|413|422) /;

export const running = { url: "", browser: null };

export function startService(...flags) {
  let service;
  before(async () => {
    service = spawn("build/puzzled", ["--port", "0", "--quiet", ...flags]);
    running.url = JSON.parse((await once(service.stdout, "data"))[0]).url;
    const name = process.env.CHROMIUM ?? "chromium";
    const executablePath = execFileSync("sh", ["-c", 'command -v "$0"', name]).toString().trim();
    running.browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  });
  after(async () => {
    await running.browser?.close();
    service.kill();
  });
}

function userOf(page) {
  const named = (role, name) => page.getByRole(role, { name, exact: typeof name === "string" });
  return {
    page,
    named,
    tab: (name) => named("tab", name).click(),
    async press(...names) {
      for (const name of names) await named("button", name).click();
    },
    async choose(kind, ...numbers) {
      for (const number of numbers)
        await named("button", new RegExp(`^${kind} ${number}(,|$)`)).click();
    },
    paste: (value) => page.fill("#json", typeof value === "string" ? value : JSON.stringify(value)),
    json: async () => JSON.parse(await page.inputValue("#json")),
    sees: (selector, hasText) => page.locator(selector, { hasText }).first().waitFor(),
    count: (selector) => page.locator(selector).count(),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
  };
}

/** A test on a fresh page, which must log no error and ask no other origin for anything. */
export function pageTest(name, run, options = {}) {
  test(name, async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await running.browser.newContext({ permissions, ...options });
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => REFUSAL_NOTICE.test(message.text()) || faults.push(message.text()),
    );
    page.on(
      "request",
      (request) => request.url().startsWith(running.url) || faults.push(request.url()),
    );
    try {
      await page.goto(running.url);
      await run(userOf(page));
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}
