/** @import { Problem } from "./types.js" */

/**
 * Relative, so that the page also works below a proxy's path prefix.
 * @param {string} route
 */
export function urlOf(route) {
  return new URL(route, document.baseURI).href;
}

/**
 * Never throws: a failure of the network is a problem like any other.
 * @param {string} route
 * @param {string} body
 * @param {AbortSignal} signal
 * @returns {Promise<{ answer: any, problem: Problem | null }>}
 */
export async function post(route, body, signal) {
  try {
    const response = await fetch(urlOf(route), { method: "POST", body, signal });
    const json = await response.json();
    return response.ok ? { answer: json, problem: null } : { answer: null, problem: json };
  } catch {
    const detail = "The service did not answer. Check that it is running, then try again.";
    return { answer: null, problem: { code: "unreachable", detail } };
  }
}
