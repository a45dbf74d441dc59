/** The rules of the monkey's tab: one shot a turn at /monkey, or several a round at /hunters. */
import { Refusal, ask, expected, requestOf } from "../api.js";
import { counted, listed } from "../words.js";

/** @import { Offer, Review, Rules, Scene } from "../types.js" */
/** @typedef {{ shot?: number, shots?: number[], positions: number[] }} Step */
/** @typedef {{ caught: boolean, steps: Step[], escape?: number[] }} Replay */

/** @type {Record<string, string>} */
const OBSTACLES = {
  cycle:
    "The thick edges form a ring. There it always has two ways to jump, and you have one shot.",
  spider:
    "The thick edges form three legs of three edges each. While you clear one, it slips into another.",
  spread:
    "Every way to shoot was ruled out. Its jumps always reach more nodes than these shots can clear.",
};

/** @param {Step | undefined} step */
export function shotsOf(step) {
  return step?.shots ?? (step?.shot === undefined ? [] : [step.shot]);
}

/** @param {number[]} nodes */
function nodesNamed(nodes) {
  return nodes.length ? `${nodes.length > 1 ? "nodes" : "node"} ${listed(nodes)}` : "no node";
}

/**
 * @param {string} turn
 * @param {Scene} scene
 */
function narrate(turn, { input, answer, replay, step, revealed, canMove, selected }) {
  if (!replay)
    return answer?.possible === false ? OBSTACLES[answer.obstacle?.kind ?? "spread"] : "";
  const shots = Math.min(input.hunters ?? 1, input.n);
  if (selected.length)
    return `Aiming at ${nodesNamed(selected)}. Choose up to ${shots - selected.length} more, or fire.`;
  const next = canMove ? ` Choose ${shots > 1 ? `${shots} nodes` : "a node"} to shoot.` : "";
  if (step === 0) return `The monkey could be on any node that shows one.${next}`;
  const { positions } = replay.steps[step - 1];
  const fired = `${turn} ${step}, at ${nodesNamed(shotsOf(replay.steps[step - 1]))}`;
  if (revealed)
    return `${fired}, misses: the monkey is on node ${replay.escape[step - 1]}. Its escape: ${listed(replay.escape, " → ")}.`;
  if (positions.length === 0) return `${fired}: caught! The monkey had nowhere else to be.`;
  return `${fired}. If that missed, the monkey has jumped, and can now be on ${counted(positions.length, "node")}.${next}`;
}

/**
 * @param {any} input
 * @param {any} answer
 * @param {AbortSignal} signal
 * @returns {Promise<Offer | null>}
 */
async function offerMoreShots(input, answer, signal) {
  if (answer.possible !== false) return null;
  try {
    const { hunters } = await ask(
      requestOf("hunters?time_limit_ms=2000", { ...input, hunters: undefined, shortest: false }),
      signal,
    );
    return { label: `Use ${hunters} shots a round`, input: { ...input, hunters } };
  } catch (error) {
    // The answer stands without the offer.
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/**
 * /hunters has no review, but it solves from any `start`.
 * @param {any} input
 * @param {Replay} replay
 * @param {number} played
 * @param {AbortSignal} signal
 * @returns {Promise<Review>}
 */
async function reviewRounds(input, replay, played, signal) {
  /** @type {(rounds: number) => Promise<{ total: number | null, rest: number[][] }>} */
  const after = async (rounds) => {
    const start = rounds === 0 ? input.start : replay.steps[rounds - 1].positions;
    if (start?.length === 0) return { total: rounds, rest: [] };
    const answer = await ask(requestOf("hunters", { ...input, start, shortest: true }), signal);
    return {
      total: answer.possible ? rounds + answer.min_rounds : null,
      rest: answer.rounds ?? [],
    };
  };
  /** @type {number[][] | undefined} */
  let rest;
  try {
    const now = await after(played);
    rest = now.rest;
    const optimum = played === 0 ? now.total : (await after(0)).total;
    let [sound, spoilt] = [0, played];
    while (now.total !== optimum && spoilt - sound > 1) {
      const middle = Math.floor((sound + spoilt) / 2);
      if ((await after(middle)).total === optimum) sound = middle;
      else spoilt = middle;
    }
    const mistake = now.total === optimum ? null : sound;
    return { optimum, reachable: now.total, first_mistake: mistake, continuation: rest };
  } catch (error) {
    const { rounds } = expected(error, "search_limit");
    const continuation = rest ?? rounds;
    if (!continuation) throw error;
    return {
      verdict: "unproven",
      optimum: null,
      reachable: null,
      first_mistake: null,
      continuation,
    };
  }
}

/**
 * @param {string} unit
 * @param {string} turn
 * @returns {Omit<Rules, "route" | "planField" | "announce">}
 */
function huntIn(unit, turn) {
  return {
    unit,
    opening: [],
    isOver: (replay) => replay.caught,
    movesPlayed: (/** @type {Replay} */ { steps }) =>
      steps.findIndex(({ positions }) => positions.length === 0) + 1 || steps.length,
    stepsBefore: (_, move) => move,
    advise: (move) => `shoot ${nodesNamed([move].flat())}`,
    standing({ caught, steps }) {
      if (steps.length === 0) return "Your hunt";
      return `${caught ? "You caught it in" : "Still free after"} ${counted(steps.length, unit)}`;
    },
    narrate: (scene) => narrate(turn, scene),
    reveal: { label: "Show escape", isThere: (replay) => replay.escape?.length > 0 },
    offer: offerMoreShots,
  };
}

/** @type {Rules} */
export const SINGLE_SHOTS = {
  ...huntIn("shot", "Shot"),
  route: "monkey",
  planField: "shots",
  announce: ({ possible, min_shots, shots }) =>
    possible
      ? { headline: `Caught in ${counted(min_shots, "shot")}`, detail: `Shoot ${listed(shots)}.` }
      : { headline: "Impossible", detail: "Against one shot a turn, the monkey dodges for ever." },
};

/** @type {Rules} */
export const VOLLEYS = {
  ...huntIn("round", "Round"),
  route: "hunters",
  planField: "rounds",
  review: reviewRounds,
  hasVolleys: true,
  // Without a number, the API would choose the least that can win.
  defaults(input, plan) {
    const sizes = (plan ?? []).map((round) => [round].flat().length);
    return "hunters" in input ? null : { hunters: sizes.reduce((a, b) => Math.max(a, b), 1) };
  },
  announce({ possible, hunters, rounds }, offer) {
    if (!possible) {
      const need = offer ? ` It takes ${offer.input.hunters}.` : "";
      const detail = `Against ${counted(hunters, "shot")} a round, the monkey dodges for ever.${need}`;
      return { headline: "Impossible", detail };
    }
    const most = Math.max(...rounds.map((/** @type {number[]} */ round) => round.length));
    return {
      headline: `Caught in ${counted(rounds.length, "round")} of ${counted(most, "shot")}`,
      detail: `Shoot ${listed(rounds)}.`,
    };
  },
};
