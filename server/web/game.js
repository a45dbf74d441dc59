/** A game by hand. It is the list of moves that the service accepted; all else follows from that. */
import { ask, expected, requestOf } from "./api.js";

/** @import { Need, Reading } from "./session.js" */
/** @import { Move, Refused, Review } from "./types.js" */
/** @typedef {{ plan: Move[], replay: any, refused: Refused | null }} Position */
/** @typedef {ReturnType<typeof gameOf>} Game */

/**
 * How many moves two plans start with in common.
 * @type {(first: Move[], second: Move[]) => number}
 */
function agreement(first, second) {
  const differs = first.findIndex((move, at) => String(move) !== String(second[at]));
  return differs < 0 ? first.length : differs;
}

/** @type {(line: Move[] | undefined, plan: Move[]) => Move | undefined} */
const nextIn = (line, plan) =>
  line && agreement(plan, line) === plan.length ? line[plan.length] : undefined;

/** @type {(read: Reading, verb: string, plan: Move[]) => import("./types.js").Request} */
const requestFor = ({ rules, input }, verb, plan) =>
  requestOf(`${rules.route}/${verb}`, { ...input, [rules.planField]: plan });

/**
 * Plays as much of the plan as is legal, and as comes before the end.
 * @type {(read: Reading, plan: Move[], signal: AbortSignal) => Promise<Position>}
 */
async function locate(read, plan, signal) {
  const { rules } = read;
  try {
    const replay = await ask(requestFor(read, "replay", plan), signal);
    const played = rules.movesPlayed(replay);
    if (played < plan.length) return await locate(read, plan.slice(0, played), signal);
    return { plan, replay, refused: null };
  } catch (error) {
    const problem = expected(error, "invalid_input");
    const [, field, index] = problem.pointer?.split("/") ?? [];
    if (field !== rules.planField || index === undefined) throw error;
    const legal = Number(index) > 0 ? plan.slice(0, Number(index)) : rules.opening;
    const refused = { problem, move: plan[Number(index)] };
    return { ...(await locate(read, legal, signal)), refused };
  }
}

/** @type {(read: Reading, plan: Move[], replay: any, signal: AbortSignal) => Promise<Review>} */
const askReview = (read, plan, replay, signal) =>
  read.rules.review?.(read.input, replay, plan.length, signal) ??
  ask(requestFor(read, "review", plan), signal);

/** @param {Reading} read */
export function gameOf(read) {
  const { need, draft, givenPlan, rules, activity, mode } = read;
  const { queue, demo } = activity;
  const listed = draft.moves ?? (givenPlan?.length ? givenPlan : rules.opening);
  const locating = need("locate", mode === "play", listed, (signal) =>
    locate(read, listed, signal),
  );
  /** A given plan counts as far as it is legal. */
  const plan = locating.value?.plan ?? listed;
  const moving = need("move", queue.length, [plan, queue], (signal) =>
    locate(read, [...plan, ...queue], signal),
  );
  /** Of the plan itself, and only while no move is on its way. */
  const replay = queue.length === 0 ? locating.value?.replay : undefined;
  const isOver = Boolean(replay && rules.isOver(replay));
  const isJudged = mode === "play" && replay;
  const reviewing = need("review", isJudged, plan, async (signal, last) => {
    const review = await askReview(read, plan, replay, signal);
    const line = [...plan, ...review.continuation];
    // Unproven plans that replaced each other at every move could lead round in circles.
    const isKept =
      review.verdict === "unproven" &&
      nextIn(last?.line, plan) !== undefined &&
      last.line.length <= line.length;
    return { ...review, line: /** @type {Move[]} */ (isKept ? last.line : line) };
  });
  const ratesMoves = activity.showsWorth && !isOver;
  const reviewVerb = ratesMoves ? "review?moves=true" : "review";
  const verb = rules.review ? "replay" : reviewVerb;
  const request = requestFor(read, verb, plan);
  /** @type {Need<Review>} Apart from the review, since it may take far longer. */
  const rating = need("rate", isJudged && ratesMoves, plan, (signal) => ask(request, signal));
  const sound = typeof demo === "number" ? plan.slice(0, demo) : null;
  const bettering = need("better", isJudged && sound, sound, async (signal) => {
    const { continuation, reachable } = await askReview(read, sound ?? [], replay, signal);
    const better = await locate(read, [...(sound ?? []), ...continuation], signal);
    return { ...better, at: Number(demo), score: reachable };
  });
  /** @type {Review | undefined} */
  const review = replay && reviewing.value;
  const better = bettering.value;
  /** Over, or with nothing more to gain. */
  const isFinished =
    isOver || Boolean(review && review.optimum !== null && !review.continuation.length);
  /** A plan that came with the puzzle is judged at once, finished or not. */
  const isTold = (givenPlan !== null && !draft.moves) || activity.isHinted;
  // Until the plan's own replay comes, the last one shows the moves that the two share.
  const near = better ?? locating.last;
  const opening = (/** @type {Position} */ { plan: other, replay: its }) => {
    if (better) return rules.stepsBefore(its, better.at) + 1;
    if (demo === "escape") return 1;
    return locating.value ? Infinity : rules.stepsBefore(its, agreement(plan, other));
  };
  return {
    plan,
    replay,
    isOver,
    isFinished,
    isTold,
    request,
    better,
    locating,
    moving,
    reviewing,
    bettering,
    rating,
    review,
    hasGivenPlan: givenPlan !== null,
    canMove: mode === "play" && near !== undefined && !isOver && demo === null,
    refused:
      activity.refused ??
      (replay && !activity.isHinted && demo === null ? locating.value?.refused : null),
    /** The best next move that is known. */
    advice: replay && !isOver ? nextIn(reviewing.last?.line, plan) : undefined,
    /** The index of the first mistake, once the player may know it. */
    mistake: isTold || isFinished ? (review?.first_mistake ?? null) : null,
    ratings: ratesMoves && replay && demo === null ? rating.value : undefined,
    shown: { replay: near?.replay, opensAt: near ? opening(near) : 0 },
  };
}
