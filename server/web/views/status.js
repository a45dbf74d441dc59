/** What a session has to say above its board: exactly one of its states, with a way on from it. */
import { isPastALimit, limits } from "../api.js";
import { button, h } from "../dom.js";
import { counted, listed, nameOfMove, spelled } from "../words.js";
import { faultSentence } from "./editor.js";
import { explain } from "./problems.js";

/** @import { Game } from "../game.js" */
/** @import { Need, Session } from "../session.js" */
/** @import { Actions, Problem, Review, Solution, Verdict } from "../types.js" */
/**
 * @typedef {[label: string, action: (actions: Actions) => void]} Way
 * @typedef {Verdict & { awaited?: Need<any>, way?: Way, isBad?: boolean }} Status
 */

/** By then the limit has been asked for anew. */
const SHORT_WAIT_MS = 450;

/** @type {Record<string, string>} */
const FAILURES = {
  unreachable: "The service cannot be reached",
  overloaded: "The service is busy",
  internal_error: "The service failed",
  search_limit: "Too hard to judge in time",
};

/** @type {Way} */
const TRY_AGAIN = ["Try again", (actions) => actions.retry()];

/** @type {(session: Session, problem: Problem) => Status} */
function failure(session, problem) {
  const waits =
    session.played && session.activity.queue.length > 0 ? "Your move is not played yet. " : "";
  // A fault that the board shows needs no line of the text.
  const isInText = problem === session.fault && !session.canDraw;
  const detail = isInText ? faultSentence(session) : explain(problem, session).text;
  const headline = FAILURES[problem.code];
  if (headline) return { headline, detail: waits + detail, isBad: true, way: TRY_AGAIN };
  const way = isPastALimit(problem) ? TRY_AGAIN : undefined;
  return { headline: "Check the puzzle", detail, isBad: true, way };
}

/**
 * Null unless the need is pending or has failed.
 * @type {(session: Session, need: Need<any>, headline: string) => Status | null}
 */
function unsettled(session, need, headline) {
  if (need.problem) return failure(session, need.problem);
  if (!need.isPending) return null;
  return { headline, detail: "", awaited: need, way: ["Cancel", (actions) => actions.cancel()] };
}

/** @type {(session: Session, solution: Solution) => Status} */
function solved({ rules, canDraw }, { reply, plan, offer }) {
  if (reply.code === "search_limit") {
    const { lower_bound: least, upper_bound: most, bounds_on: open } = reply;
    const unit = open?.replace(/s$/, "") ?? rules.unit;
    return {
      headline:
        most === undefined
          ? `At least ${counted(least, unit)}`
          : `From ${least.toLocaleString("en")} to ${counted(most, unit)}`,
      detail: `The search reached its limit without a proof.${plan ? " This is the best plan that it found." : ""}`,
      way: TRY_AGAIN,
    };
  }
  const verdict = rules.announce(reply, offer);
  if (!offer) return canDraw || !plan ? verdict : { ...verdict, detail: "" };
  return { ...verdict, way: [offer.label, (actions) => actions.solveInstead(offer.input)] };
}

/** @type {(session: Session, game: Game, review: Review) => string} */
function appraise({ rules }, game, { verdict, optimum, reachable, continuation }) {
  const { mistake, isFinished, isOver, isTold } = game;
  if (verdict === "unproven")
    return "The optimum was not proven in time. Hint follows the best plan found.";
  if (optimum === null) return "No plan is sure to succeed here.";
  const best = `The optimum is ${counted(optimum, rules.unit)}.`;
  if (mistake !== null) {
    const left =
      reachable === null || isFinished ? "" : ` The best now is ${counted(reachable, rules.unit)}.`;
    return `${best} ${nameOfMove(rules, mistake)} was the first mistake.${left}`;
  }
  if (verdict === "not_smallest")
    return "That is as short as can be. A judge wants the smallest such sequence, which Solve shows.";
  if (continuation.length === 0)
    return `That is the optimum.${isOver ? "" : " You may stop here."}`;
  return isTold ? `${best} You can still reach it.` : best;
}

/** @type {(session: Session, game: Game) => Status} */
function playing(session, game) {
  const { rules, activity, playback, canDraw } = session;
  const { plan, replay, review, better, mistake, locating, moving } = game;
  const problem = locating.problem ?? moving.problem;
  if (problem) return failure(session, problem);
  if (!locating.value) return { headline: locating.last ? "" : "Starting…", detail: "Looking…" };
  const headline = rules.standing(locating.value.replay);
  if (!replay) return { headline, detail: "Sending your move…" };
  const showing = unsettled(session, game.bettering, "Looking…");
  if (showing) return showing;
  /** @type {Way} */
  const back = ["Back to my game", (actions) => actions.showDemo(null)];
  if (activity.demo === "escape") return { headline, detail: `${listed(plan)}.`, way: back };
  if (better) {
    const [name, instead] = [nameOfMove(rules, better.at), better.plan[better.at]];
    const change =
      instead === undefined
        ? "is one too many, so stop before it"
        : `is ${spelled(instead)}, not ${spelled(plan[better.at])}`;
    return {
      headline: `The better line: ${counted(better.score ?? 0, rules.unit)}`,
      detail: `${name} ${change}: ${listed(better.plan)}.`,
      way: back,
    };
  }
  if (playback.isPlaying) return { headline: "Your move plays out…", detail: "" };
  if (game.reviewing.problem) return { ...failure(session, game.reviewing.problem), headline };
  if (!review) return { headline, detail: "Judging…" };
  /** @type {Way} */
  const way = ["Better line", (actions) => actions.showDemo(mistake)];
  const detail = appraise(session, game, review);
  return mistake !== null && canDraw ? { headline, detail, way } : { headline, detail };
}

/** @type {(session: Session) => Status} */
function statusOf(session) {
  const { state, mode, input, reading, fault, generating, solving, played } = session;
  if (state.outage) return failure(session, state.outage);
  const making = unsettled(session, generating, "Making a puzzle…");
  if (making) return making;
  const problem = fault ?? (mode === "edit" || !input ? reading.problem : undefined);
  if (problem) return failure(session, problem);
  if (!input)
    return { headline: reading.isPending ? "Reading…" : "This text has no puzzle", detail: "" };
  if (played) return playing(session, played);
  if (mode === "play")
    return { headline: "Too large to play here", detail: "Solve works at any size." };
  if (mode === "solve" && solving.value) return solved(session, solving.value);
  const invitation = "Change the puzzle as you like. Then have it solved, or play it yourself.";
  const waiting = mode === "solve" && unsettled(session, solving, "Solving…");
  return waiting || { headline: "", detail: invitation };
}

/** @type {(session: Session, actions: Actions) => import("../dom.js").View} */
export function drawStatus(session, actions) {
  const { headline, detail, awaited, way, isBad } = statusOf(session);
  const { now, askedAt, outage } = session.state;
  const isBusy = Boolean(awaited || (session.played?.moving.isPending && !outage));
  const waited = awaited ? now - (askedAt[awaited.slot] ?? now) : 0;
  const goOn = () => way?.[1](actions);
  const progress = `${Math.floor(waited / 1000)} s so far. The limit is ${limits.time_limit_ms / 1000} s.`;
  return h(
    "div.status",
    h(
      "div#verdict",
      { role: "status", class: isBad ? "bad" : null, "aria-busy": isBusy },
      h("strong", isBusy ? h("span.spinner") : null, headline),
      h("p", detail),
      waited < SHORT_WAIT_MS ? null : h("p", { "aria-hidden": true }, progress),
    ),
    way ? button(way[0], goOn, { key: way[0], class: "primary" }) : null,
  );
}
