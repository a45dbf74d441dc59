/** What a session has to say above its board: exactly one of its states, with a way on from it. */
import { limits } from "../api.js";
import { button, h } from "../dom.js";
import { formatInput } from "../json-text.js";
import { counted, listed, nameOfMove, plainly, spelled } from "../words.js";
import { faultSentence } from "./editor.js";

/** @import { Game } from "../game.js" */
/** @import { Remote } from "../remote.js" */
/** @import { Session } from "../session.js" */
/** @import { Problem, Review, Solution, Verdict } from "../types.js" */
/** @typedef {Verdict & { since?: number, action?: [string, () => void], isBad?: boolean }} Status */

/** By the first, the limit has been asked for anew. */
const TICK_MS = 500;

/** @type {Record<string, string>} */
const FAILURES = {
  unreachable: "The service cannot be reached",
  overloaded: "The service is busy",
  internal_error: "The service failed",
  search_limit: "Too hard to judge in time",
};

/**
 * @param {Session} session
 * @param {Problem} problem
 * @param {Remote<any>} remote
 * @returns {Status}
 */
function failure(session, problem, remote) {
  const detail =
    problem === session.fault
      ? faultSentence(session)
      : plainly(problem, session.puzzle, session.input);
  const headline = FAILURES[problem.code];
  return headline
    ? { headline, detail, isBad: true, action: ["Try again", () => remote.retry()] }
    : { headline: "Check the puzzle", detail, isBad: true };
}

/**
 * Null unless the remote is pending or has failed.
 * @param {Session} session
 * @param {Remote<any>} remote
 * @param {string} headline
 * @param {() => void} cancel
 * @returns {Status | null}
 */
function unsettled(session, remote, headline, cancel) {
  const { state } = remote;
  if (state.is === "failed") return failure(session, state.problem, remote);
  return state.is === "pending"
    ? {
        headline,
        detail: "",
        since: state.since,
        action: ["Cancel", () => [cancel, session.page.cancel].forEach((end) => end())],
      }
    : null;
}

/**
 * @param {Session} session
 * @param {Solution} solution
 * @returns {Status}
 */
function solved(session, { reply, plan, offer }) {
  const { rules } = session;
  if (reply.code === "search_limit") {
    const { lower_bound: least, upper_bound: most, bounds_on: open } = reply;
    /** @type {[string, string]} */
    const unit = open ? [open, open] : rules.unit;
    return {
      headline:
        most === undefined
          ? `At least ${counted(least, unit)}`
          : `From ${least.toLocaleString("en")} to ${counted(most, unit)}`,
      detail: `The search reached its limit without a proof.${plan ? " This is the best plan that it found." : ""}`,
      action: ["Try again", () => session.solving.retry()],
    };
  }
  const verdict = rules.announce(reply);
  if (!offer) return session.canDraw || !plan ? verdict : { ...verdict, detail: "" };
  const accept = () => session.write({ text: formatInput(offer.input), mode: "solve" });
  return { ...verdict, action: [offer.label, accept] };
}

/**
 * @param {Game} game
 * @param {Review} review
 */
function appraise(game, { verdict, optimum, reachable, continuation }) {
  const { rules, mistake } = game;
  if (verdict === "unproven")
    return "The optimum was not proven in time. Hint follows the best plan found.";
  if (optimum === null) return "No plan is sure to succeed here.";
  const best = `The optimum is ${counted(optimum, rules.unit)}.`;
  if (mistake !== null) {
    const left =
      reachable === null || game.isFinished
        ? ""
        : ` The best now is ${counted(reachable, rules.unit)}.`;
    return `${best} ${nameOfMove(rules, mistake)} was the first mistake.${left}`;
  }
  if (verdict === "not_smallest")
    return "That is as short as can be. A judge wants the smallest such sequence, which Solve shows.";
  if (continuation.length === 0) return "That is the optimum.";
  return game.isGiven || game.hinted ? `${best} You can still reach it.` : best;
}

/**
 * @param {Session} session
 * @param {Game} game
 * @returns {Status}
 */
function playing(session, game) {
  const { rules, position, moving, reviewing, demo } = game;
  if (moving.problem) {
    const status = failure(session, moving.problem, moving);
    return position ? { ...status, detail: `Your move was not played. ${status.detail}` } : status;
  }
  if (!position) return { headline: "Starting…", detail: "" };
  const showing = unsettled(session, demo, "Looking…", () => game.leaveDemo());
  if (showing) return showing;
  if (demo.value) {
    const { better, plan } = demo.value;
    return {
      headline: better
        ? `The better line: ${counted(better.score ?? 0, rules.unit)}`
        : rules.standing(position.replay),
      detail: better
        ? `${nameOfMove(rules, better.at)} is ${spelled(plan[better.at])}, not ${spelled(position.plan[better.at])}: ${listed(plan)}.`
        : `${listed(plan)}.`,
      action: ["Back to my game", () => game.leaveDemo()],
    };
  }
  if (game.playback.playing) return { headline: "Your move plays out…", detail: "" };
  const headline = rules.standing(position.replay);
  if (moving.pending) return { headline, detail: "Sending your move…" };
  if (reviewing.problem) return { ...failure(session, reviewing.problem, reviewing), headline };
  if (!reviewing.value) return { headline, detail: "Judging…" };
  const { mistake } = game;
  const detail = appraise(game, reviewing.value);
  return mistake === null || !session.canDraw
    ? { headline, detail }
    : { headline, detail, action: ["Better line", () => game.showBetterLine(mistake)] };
}

/**
 * @param {Session} session
 * @returns {Status}
 */
function statusOf(session) {
  const { mode, reading, generating, solving, game } = session;
  const making = unsettled(session, generating, "Making a puzzle…", () => generating.cancel());
  if (making) return making;
  if (reading.problem && (session.fault || mode === "edit" || !session.input))
    return failure(session, reading.problem, reading);
  if (!session.input)
    return { headline: reading.pending ? "Reading…" : "This text has no puzzle", detail: "" };
  if (mode === "play") {
    return game
      ? playing(session, game)
      : { headline: "Too large to play here", detail: "Solve works at any size." };
  }
  const status =
    mode === "solve" && unsettled(session, solving, "Solving…", () => session.enter("edit"));
  if (status) return status;
  return mode === "solve" && solving.value
    ? solved(session, solving.value)
    : {
        headline: "",
        detail: "Change the puzzle as you like. Then have it solved, or play it yourself.",
      };
}

/**
 * @param {Session} session
 * @returns {import("../dom.js").View}
 */
export function drawStatus(session) {
  const { headline, detail, since, action, isBad } = statusOf(session);
  const isBusy =
    since !== undefined || Boolean(session.mode === "play" && session.game?.moving.pending);
  const waited = Date.now() - (since ?? Infinity);
  if (since !== undefined) tickSoon(session.page.redraw);
  return h(
    "div",
    { class: "status" },
    h(
      "div",
      { id: "verdict", role: "status", class: isBad ? "bad" : null, "aria-busy": isBusy },
      h("strong", {}, isBusy ? h("span", { class: "spinner" }) : null, headline),
      h("p", {}, detail),
      waited < TICK_MS
        ? null
        : h(
            "p",
            { "aria-hidden": true },
            `${Math.floor(waited / 1000)} s so far. The limit is ${limits.time_limit_ms / 1000} s.`,
          ),
    ),
    action
      ? button(action[0], () => session.act(action[1]), { key: action[0], class: "primary" })
      : null,
  );
}

let ticker = 0;

/** @param {() => void} redraw */
function tickSoon(redraw) {
  clearTimeout(ticker);
  ticker = setTimeout(redraw, TICK_MS);
}
