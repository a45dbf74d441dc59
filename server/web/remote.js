/** Makes the requests that the state needs, and ends the others. Only the latest in a slot counts. */
import { Refusal } from "./api.js";

/** @import { Need } from "./session.js" */
/** @import { Actions } from "./types.js" */

export class Remote {
  /** @type {Map<string, { key: string, controller: AbortController }>} By slot. */
  #running = new Map();

  /** @param {Actions} actions */
  constructor(actions) {
    this.actions = actions;
  }

  /** @param {Need<any>[]} needs */
  follow(needs) {
    for (const [slot, { key, controller }] of this.#running) {
      if (needs.some((need) => need.slot === slot && need.key === key)) continue;
      controller.abort();
      this.#running.delete(slot);
    }
    for (const need of needs) if (!this.#running.has(need.slot)) this.#run(need);
  }

  /** @param {Need<any>} need */
  async #run(need) {
    const controller = new AbortController();
    this.#running.set(need.slot, { key: need.key, controller });
    this.actions.asked(need);
    const outcome = await need.run(controller.signal).then(
      (value) => ({ value }),
      (error) => {
        if (error instanceof Refusal || controller.signal.aborted)
          return { problem: error.problem };
        throw error;
      },
    );
    if (controller.signal.aborted) return;
    this.#running.delete(need.slot);
    this.actions.replied(need, outcome);
  }
}
