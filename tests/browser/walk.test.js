/** Seeded random walks, after each step of which the screen, the document and the service agree. */
import assert from "node:assert/strict";
import { assertNoEdgeIsHidden } from "./geometry.js";
import { DESKTOP, PHONE, dice, linkTo, pageTest, path, running, startService } from "./harness.js";

startService();

const STEPS = Number(process.env.WALK_STEPS ?? 70);
const SEEDS = (process.env.WALK_SEEDS ?? "1 2 3 4").split(" ").map(Number);
const MODES = { edit: "Edit", solve: "Solve", play: "Play it yourself" };
const PLANS = { monkey: "shots", mafia: "kills", sheep: "order" };
const isCall = (url) =>
  /monkey|mafia|sheep|hunters/.test(url.pathname) && !url.pathname.includes(".");

/** The stored document, with each draft's work as one string. */
async function stored(user, area) {
  const { texts, tab, drafts, changes } = JSON.parse(
    await user.page.evaluate((name) => window[name]["puzzled.v2"], area),
  );
  const work = ({ text, choice, moves, places }) =>
    JSON.stringify([texts[text], choice, moves, places]);
  const current = Object.values(drafts).map(work);
  const all = new Set([
    ...current,
    ...changes.flatMap(({ before, after }) => [before, after].map(work)),
  ]);
  return { tab, draft: { ...drafts[tab], text: texts[drafts[tab].text] }, current, all };
}

async function settle(user) {
  await user.page.waitForFunction(
    () =>
      !/Reading|Making|Solving|Starting|Sending|Looking|Judging/.test(
        document.querySelector("#verdict")?.textContent ?? "Reading",
      ),
  );
}

async function assertScreenIsTrue(user, { tab, draft }, isDown) {
  const [verdict] = await user.texts("#verdict");
  const mode = draft.mode ?? "edit";
  assert.equal(await user.page.inputValue("#text"), draft.text);
  assert.deepEqual(await user.texts("[aria-selected=true], .segments [aria-pressed=true]"), [
    tab[0].toUpperCase() + tab.slice(1),
    MODES[mode],
  ]);
  await assertNoEdgeIsHidden(user);
  const input = JSON.parse(draft.text);
  assert.equal(
    await user.count(".node, .player, .editor tbody tr"),
    input.n ?? (input.info ?? input.guilt).length,
  );
  if (isDown || /Check the|plays out|better line/.test(verdict) || "hunters" in input) return;
  assert.doesNotMatch(verdict, /cannot be reached|did not answer/);
  if (mode === "edit") return;
  const moves = draft.moves ?? (tab === "sheep" ? [0] : []);
  const body = JSON.stringify({ ...input, [PLANS[tab]]: moves });
  const { optimum } = await (
    await fetch(`${running.url}/${tab}/review`, { method: "POST", body })
  ).json();
  const shown = verdict.match(mode === "solve" ? /\d+/ : /(?<=optimum is )\d+/);
  if (shown && optimum) assert.equal(Number(shown[0]), optimum);
  if (mode === "play" && optimum !== undefined)
    assert.deepEqual(
      (await user.texts("#moves li")).map((move) => parseInt(move)),
      moves,
    );
}

for (const seed of SEEDS) {
  pageTest(
    `walk ${seed}`,
    async (first) => {
      const roll = dice(seed);
      const users = [first, await first.another()];
      const network = { isDown: false, delay: 0 };
      await first.page.context().route(isCall, async (route) => {
        await new Promise((resume) => setTimeout(resume, network.delay));
        await (network.isDown ? route.abort() : route.continue()).catch(() => {});
      });
      const any = async (user, selector) => {
        const choices = await user.page.locator(`${selector}:not([aria-disabled=true])`).all();
        if (choices.length)
          await choices[roll(choices.length)].press("Enter", { timeout: 1000 }).catch(() => {});
      };
      const piece = (user) =>
        any(user, "#board :is(.node[role=button], .player, .name)[aria-label]");
      const actions = [
        [10, "piece", piece],
        [2, "two pieces", (user) => piece(user).then(() => piece(user))],
        [3, "play", (user) => user.named("button", MODES.play).click()],
        [2, "mode", (user) => any(user, ".segments button")],
        [4, "control", (user) => any(user, ":is(#controls, .status, .strip) button")],
        [2, "preset", (user) => any(user, "#presets button")],
        [1, "tab", (user) => any(user, "[role=tab]")],
        [3, "undo", (user) => user.keys("Control+z")],
        [1, "redo", (user) => user.keys("Control+y")],
        [2, "reload", (user) => user.page.reload()],
        [1, "link", (user) => user.page.goto(linkTo("monkey", path(2 + roll(6))))],
        [2, "other browser tab", () => users.reverse()[0].page.bringToFront()],
        [1, "slow", () => (network.delay = 150 - network.delay)],
        [1, "outage", () => (network.isDown = true)],
      ].flatMap(([weight, ...action]) => Array(weight).fill(action));
      const trail = [];
      for (let step = 0; step < STEPS; step++) {
        const [name, act] = actions[roll(actions.length)];
        const [user] = users;
        trail.push(name);
        await settle(user);
        const before = [await stored(user, "sessionStorage"), await stored(user, "localStorage")];
        await act(user);
        await settle(user);
        const after = [await stored(user, "sessionStorage"), await stored(user, "localStorage")];
        try {
          // A reload may take up newer work on a puzzle that this browser tab never changed.
          for (const area of name === "reload" ? [1] : [0, 1])
            assert.deepEqual(
              before[area].current.filter((work) => !after[area].all.has(work)),
              [],
            );
          if (name === "reload" && before[0].current.join() === before[1].current.join())
            assert.deepEqual(after[0].draft, before[0].draft);
          await assertScreenIsTrue(user, after[0], network.isDown);
        } catch (error) {
          throw new Error(`After ${trail.join(", ")}: ${error.message}`, { cause: error });
        }
        if (network.isDown && roll(3) === 0) {
          network.isDown = false;
          for (const each of users)
            await each.page.locator(".segments [aria-pressed=true]").press("Enter");
        }
      }
    },
    seed % 2 ? DESKTOP : PHONE,
  );
}
