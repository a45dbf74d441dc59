/** Starts the service and a browser, and drives the page as a user would: by role and name. */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
// The current Playwright sends commands that Debian's Firefox ESR does not know.
import { firefox } from "playwright-for-firefox";

/** The browser itself logs error replies, lost requests and rationing, however well they are handled. */
const NOTICE =
  /^(Failed to load resource: (the server responded with a status of|net::ERR_)|Throttling navigation)/;
/** A person holds a button down for about this long. */
const PRESS_MS = 90;
const LOOK_MS = 300;

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const running = { url: "", browser: null };

export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
export const path = (n) => ({ n, edges: times(n - 1, (node) => [node, node + 1]) });
export const linkTo = (puzzle, value) =>
  `${running.url}/#${new URLSearchParams({ v: 1, puzzle, json: JSON.stringify(value) })}`;

function onPath(name) {
  return execFileSync("sh", ["-c", 'command -v "$0"', name]).toString().trim();
}

const LAUNCHERS = {
  chromium: () =>
    chromium.launch({
      executablePath: onPath(process.env.CHROMIUM ?? "chromium"),
      args: ["--disable-quic", "--disable-gpu"],
    }),
  firefox: () =>
    firefox.launch({
      executablePath: onPath(process.env.FIREFOX ?? "firefox-esr"),
      channel: "moz-firefox",
    }),
};

export function startService(flags = [], browser = "chromium") {
  let service;
  before(async () => {
    service = spawn(process.env.PROGRAM ?? "build/puzzled", ["--port", "0", "--quiet", ...flags]);
    running.url = JSON.parse((await once(service.stdout, "data"))[0]).url;
    running.browser = await LAUNCHERS[browser]();
  });
  after(async () => {
    await running.browser?.close();
    service.kill();
  });
}

/** Holds back the requests that match, each until the test lets it go or cuts it. */
async function hold(page, pattern) {
  const held = [];
  await page.route(pattern, (route) => held.push(route));
  return {
    async next() {
      while (held.length === 0) await page.waitForTimeout(10);
      return held.shift();
    },
    async release() {
      for (const route of held.splice(0)) await route.continue();
      await page.unroute(pattern);
    },
  };
}

function userOf(page) {
  let lastPlace = null;
  /** A person who means a second click in one place looks first. A double click is `dblclick`. */
  async function click(locator) {
    await locator.hover();
    const { x, y, width, height } = await locator.boundingBox();
    const place = [x + width / 2, y + height / 2];
    if (lastPlace && Math.hypot(place[0] - lastPlace[0], place[1] - lastPlace[1]) < 20)
      await page.waitForTimeout(LOOK_MS);
    lastPlace = place;
    await locator.click({ delay: PRESS_MS });
  }
  const named = (role, name) => page.getByRole(role, { name, exact: typeof name === "string" });
  const piece = (kind, number) => named("button", new RegExp(`^${kind} ${number}(,|$)`));
  return {
    page,
    named,
    piece,
    tab: (name) => named("tab", name).click(),
    async press(...names) {
      for (const name of names) await click(named("button", name));
    },
    async choose(kind, ...numbers) {
      for (const number of numbers) await click(piece(kind, number));
    },
    async keys(...names) {
      for (const name of names) await page.keyboard.press(name);
    },
    async type(text) {
      for (const key of text) await page.keyboard.press(key === "\t" ? "Tab" : key);
    },
    async tap(locator) {
      await locator.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await locator.boundingBox();
      const device = await page.context().newCDPSession(page);
      await device.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
      });
      await page.waitForTimeout(PRESS_MS);
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
    async another(url = running.url) {
      const other = await page.context().newPage();
      await other.goto(url);
      return userOf(other);
    },
    hold: (pattern) => hold(page, pattern),
    paste: (value) => page.fill("#text", typeof value === "string" ? value : JSON.stringify(value)),
    json: async () => JSON.parse(await page.inputValue("#text")),
    linked: async () =>
      JSON.parse(
        new URLSearchParams((await page.evaluate(() => location.hash)).slice(1)).get("json"),
      ),
    sees: (selector, hasText) => page.locator(selector, { hasText }).first().waitFor(),
    count: (selector) => page.locator(selector).count(),
    texts: (selector) => page.locator(selector).allTextContents(),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
  };
}

/** A test on a fresh page, which must log no error and ask no other origin for anything. */
export function pageTest(name, run, options = DESKTOP) {
  test(name, async () => {
    const context = await running.browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const faults = [];
    context.on("page", (page) => {
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => NOTICE.test(message.text()) || faults.push(message.text()));
      page.on(
        "request",
        (request) => request.url().startsWith(running.url) || faults.push(request.url()),
      );
    });
    context.setDefaultTimeout(30_000);
    const page = await context.newPage();
    try {
      await page.goto(running.url);
      await run(userOf(page));
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}
