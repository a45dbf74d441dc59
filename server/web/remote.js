/** One thing that the page asks of the service. Only the latest run counts. */
import { Refusal } from "./api.js";

/** @import { Problem } from "./types.js" */

/**
 * @template T
 * @typedef {{ is: "idle" } | { is: "pending", since: number } | { is: "done", value: T }
 *   | { is: "failed", problem: Problem }} State
 */

/** @template T */
export class Remote {
  /** @type {State<T>} */
  state = { is: "idle" };
  #current = new AbortController();
  /** @type {((signal: AbortSignal) => Promise<T>) | null} */
  #work = null;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  get value() {
    return this.state.is === "done" ? this.state.value : null;
  }

  get problem() {
    return this.state.is === "failed" ? this.state.problem : null;
  }

  get pending() {
    return this.state.is === "pending";
  }

  /** @param {State<T>} state */
  #become(state) {
    this.state = state;
    this.changed();
  }

  cancel() {
    this.#current.abort();
    this.#become({ is: "idle" });
  }

  /** @param {(signal: AbortSignal) => Promise<T>} work */
  async run(work) {
    this.#current.abort();
    const { signal } = (this.#current = new AbortController());
    this.#work = work;
    this.#become({ is: "pending", since: Date.now() });
    try {
      const value = await work(signal);
      if (!signal.aborted) this.#become({ is: "done", value });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      this.#become({ is: "failed", problem: error.problem });
    }
  }

  retry() {
    if (this.#work) this.run(this.#work);
  }
}
