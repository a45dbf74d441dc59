/** Calls the service. */

/** @import { Problem, Request } from "./types.js" */

/** A reply may take this much longer than the service promises. */
const GRACE_MS = 10_000;

/** A request that takes this long may be a search, so the limit is asked for. */
const SLOW_MS = 300;

/** As the service last told them. It may have been restarted with others since. */
export const limits = { time_limit_ms: 5000 };

/** A request may wait for a worker as long as its search may then take. */
const longestReplyMs = () => 2 * limits.time_limit_ms;

export function refreshLimits() {
  fetch(urlOf("limits"))
    .then((response) => response.json())
    .then((told) => Object.assign(limits, told))
    .catch(() => {}); // the request that is waiting reports an outage
}

/** @type {(problem: Problem) => boolean} */
export const isPastALimit = ({ code }) => code === "limit_exceeded" || code === "body_too_large";

/** Any request that brought no answer. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * Relative, so that the page also works below a proxy's path prefix.
 * @param {string} route
 */
export function urlOf(route) {
  return new URL(route, document.baseURI).href;
}

/**
 * Once `signal` is aborted it only ever throws, so no code goes on with a reply that came too late.
 * @param {Request} request
 * @param {AbortSignal} signal
 */
export async function send({ route, body }, signal) {
  signal.throwIfAborted();
  const request = new AbortController();
  const abort = () => request.abort();
  signal.addEventListener("abort", abort);
  const timers = [
    setTimeout(refreshLimits, SLOW_MS),
    setTimeout(() => timers.push(setTimeout(abort, longestReplyMs())), GRACE_MS),
  ];
  try {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(urlOf(route), { method, body, signal: request.signal });
    const text = await response.text();
    signal.throwIfAborted();
    return { status: response.status, text };
  } catch {
    const detail = request.signal.aborted
      ? `The service did not answer within ${Math.round((longestReplyMs() + GRACE_MS) / 1000)} seconds.`
      : "The service did not answer. Check that it is running.";
    throw new Refusal({ code: "unreachable", detail });
  } finally {
    timers.forEach(clearTimeout);
    signal.removeEventListener("abort", abort);
  }
}

/**
 * Undefined if the work throws.
 * @type {<T>(work: () => T) => T | undefined}
 */
export function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** @type {(text: string) => any} */
export const parsed = (text) => attempt(() => JSON.parse(text));

/**
 * The answer, or a Refusal.
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function ask(request, signal) {
  const { status, text } = await send(request, signal);
  const reply = parsed(text);
  if (status === 200 && reply) return reply;
  if (typeof reply?.detail === "string" && reply.status === status && reply.code)
    throw new Refusal(reply);
  const detail = `Something between this page and the service answered in its place, with status ${status}.`;
  throw new Refusal({ code: "unreachable", detail });
}

/**
 * The problem of a Refusal with one of these codes. It throws any other error on.
 * @param {unknown} error
 * @param {string[]} codes
 */
export function expected(error, ...codes) {
  if (error instanceof Refusal && codes.includes(error.problem.code)) return error.problem;
  throw error;
}

/**
 * @param {string} route
 * @param {object} body
 * @returns {Request}
 */
export function requestOf(route, body) {
  return { route, body: JSON.stringify(body) };
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  await new Promise((resume) => setTimeout(resume, milliseconds));
  signal.throwIfAborted();
}
