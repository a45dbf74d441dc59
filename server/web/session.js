/** All that follows from the state for the open puzzle, with the requests that it needs. */
import { ask, expected, parsed, pause, requestOf, send } from "./api.js";
import { gameOf } from "./game.js";
import { shownIn } from "./history.js";
import { formatInput, looksLikeObject } from "./json-text.js";
import { puzzleNamed } from "./puzzles/index.js";

/** @import { Mode, Move, Problem, Request, Rules, Solution, State } from "./types.js" */

/**
 * One thing that the page may ask of the service, and what the state knows of it.
 * @template T
 * @typedef {object} Need
 * @property {string} slot It holds one request, and one reply.
 * @property {string} about The puzzle.
 * @property {string} key The whole question. A reply to any other is never this one's.
 * @property {(signal: AbortSignal) => Promise<T>} run
 * @property {T | undefined} value
 * @property {T | undefined} last The slot's value, if it is about this puzzle.
 * @property {Problem | undefined} problem
 * @property {boolean} isPending
 */

/**
 * @typedef {<T>(slot: string, isWanted: unknown, question: unknown,
 *   run: (signal: AbortSignal, last: any) => Promise<T>) => Need<T>} Asker
 * @typedef {ReturnType<typeof sessionOf>} Session
 */

const TYPING_DELAY_MS = 300;
const API_DELAY_MS = 400;

/** @type {Record<string, Problem>} The faults that the page finds by itself. */
const OWN_FAULTS = {
  empty: { code: "empty", status: 400, detail: "The text is empty." },
  cut: {
    code: "cut_link",
    status: 400,
    detail: "The link that brought this puzzle is cut short. Ask for the whole link.",
  },
};

/** @type {(text: string, isCutLink: boolean) => Problem | undefined} */
function ownFaultOf(text, isCutLink) {
  if (isCutLink) return OWN_FAULTS.cut;
  return /\S/.test(text) ? undefined : OWN_FAULTS.empty;
}

/** Parsing a large text takes long, and every action looks at it. */
let lastParsed = { text: "", cases: /** @type {any[]} */ ([]) };

/** @param {string} text */
function casesInJson(text) {
  if (text !== lastParsed.text) lastParsed = { text, cases: [parsed(text)].filter(Boolean) };
  return lastParsed.cases;
}

/** @type {(state: State, about: string, needs: Need<any>[]) => Asker} */
function askerOf(state, about, needs) {
  return (name, isWanted, question, work) => {
    const [slot, key] = [`${state.tab} ${name}`, `${JSON.stringify(question)} ${about}`];
    const reply = state.replies[slot];
    const last = reply?.about === about ? reply.value : undefined;
    const { value, problem } = reply?.key === key ? reply : {};
    const isPending = Boolean(isWanted) && value === undefined && !problem;
    const run = (/** @type {AbortSignal} */ signal) => work(signal, last);
    const need = { slot, about, key, value, last, problem, isPending, run };
    if (isPending && !state.outage) needs.push(need);
    return need;
  };
}

/** @type {(rules: Rules, input: any, request: Request, canDraw: boolean, signal: AbortSignal) => Promise<Solution>} */
async function solve(rules, input, request, canDraw, signal) {
  const reply = await ask(request, signal).catch((error) => expected(error, "search_limit"));
  const plan = reply[rules.planField] ?? null;
  const replayRequest = requestOf(`${rules.route}/replay`, { ...input, [rules.planField]: plan });
  const replay = canDraw && plan ? await ask(replayRequest, signal) : null;
  const offer = (canDraw && (await rules.offer?.(input, reply, signal))) || null;
  return { reply, plan, replay, offer };
}

/** @param {State} state */
function readingOf(state) {
  const [puzzle, work] = [puzzleNamed(state.tab), state.works[state.tab]];
  const [draft, activity] = [shownIn(work), state.activities[state.tab]];
  const { text, choice } = draft;
  /** @type {Need<any>[]} */
  const needs = [];
  const ownFault = ownFaultOf(text, activity.isCutLink);
  const isJson = looksLikeObject(text);
  // With a line end, the service does not take the text for a file that lost its lines.
  const parseRequest = { route: `${puzzle.name}/parse`, body: `${text}\n` };
  const parsing = askerOf(state, text, needs)("parse", !isJson && !ownFault, "", async (signal) => {
    await pause(TYPING_DELAY_MS, signal);
    return /** @type {any[]} */ ((await ask(parseRequest, signal)).puzzles);
  });
  const cases = isJson ? casesInJson(text) : (parsing.value ?? []);
  const chosen = cases[choice] ?? cases[0] ?? null;
  const rules = puzzle.rulesOf(chosen ?? {});
  const { [rules.planField]: plan, ...rest } = chosen ?? {};
  /** @type {Move[] | null} */
  const givenPlan = Array.isArray(plan) ? plan : null;
  const written = givenPlan ? rest : chosen;
  const defaults = written && rules.defaults?.(written, givenPlan);
  const input = defaults ? { ...written, ...defaults } : written;
  /** The puzzle on screen, as JSON if it is known. */
  const json = () => (isJson || !input ? text : formatInput(input));
  const requestAsWritten = () => {
    if (!isJson && !input) return parseRequest;
    return givenPlan ? requestOf(rules.route, input) : { route: rules.route, body: json() };
  };
  const request = () => (defaults ? requestOf(rules.route, input) : requestAsWritten());
  const need = askerOf(state, `${choice} ${text}`, needs);
  const checking = need("check", isJson && !ownFault, "", async (signal) => {
    await pause(TYPING_DELAY_MS, signal);
    const { route, body } = requestAsWritten();
    return ask({ route: `${route}?time_limit_ms=200`, body }, signal).then(
      () => true,
      (error) => Boolean(expected(error, "search_limit", "overloaded")),
    );
  });
  const reading = isJson ? checking : parsing;
  /** @type {Problem | undefined} What is wrong with the text itself. */
  const fault = ownFault ?? ((reading.problem?.status ?? 500) < 500 ? reading.problem : undefined);
  /** @type {Mode} */
  const mode = draft.mode ?? (givenPlan ? "play" : "edit");
  const canDraw = input !== null && puzzle.canDraw(input);
  return {
    puzzle,
    work,
    draft,
    activity,
    cases,
    input,
    givenPlan,
    rules,
    mode,
    canDraw,
    json,
    request,
    reading,
    fault,
    need,
    needs,
  };
}

/** @typedef {ReturnType<typeof readingOf>} Reading */

/** @param {State} state */
export function sessionOf(state) {
  const read = readingOf(state);
  const { need, activity, mode, rules, input, canDraw } = read;
  const solving = need("solve", mode === "solve" && input, "", (signal) =>
    solve(rules, input, read.request(), canDraw, signal),
  );
  const generating = need("generate", activity.generating, activity.generating, async (signal) => {
    return (await ask({ route: activity.generating }, signal)).cases[0].puzzle;
  });
  const game = input && !read.fault && (canDraw || read.givenPlan) ? gameOf(read) : null;
  const played = mode === "play" ? game : null;
  const apiRequest = () => played?.request ?? read.request();
  const api = need("api", state.isApiOpen, [Boolean(input), played?.request], (signal) =>
    pause(API_DELAY_MS, signal).then(() => send(apiRequest(), signal)),
  );
  const { replay = null, opensAt = 0 } =
    played?.shown ?? (mode === "solve" ? { replay: solving.value?.replay } : {});
  const last = replay?.steps.length ?? 0;
  const step = Math.min(activity.step ?? opensAt, last);
  const playback = { replay, step, last, isPlaying: activity.isPlaying && step < last };
  return { ...read, state, solving, generating, game, played, api, apiRequest, playback };
}
