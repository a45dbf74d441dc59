/** A game that someone plays by hand. The service replays and reviews the whole plan each move. */
import { ask, expected, requestOf } from "./api.js";
import { Playback } from "./playback.js";
import { Remote } from "./remote.js";

/** @import { Move, Problem, Review, Rules } from "./types.js" */
/** @typedef {{ plan: Move[], replay: any, refusal: Problem | null }} Position */
/** @typedef {{ kind: "better" | "reveal", plan: Move[], replay: any }} Demo */

export class Game {
  /** @type {Position | null} The last that the service confirmed. */
  position = null;
  /** @type {Move[]} */
  #wanted = [];
  hinted = false;
  showsWorth = false;

  /**
   * @param {Rules} rules
   * @param {object} input
   * @param {Move[] | null} givenPlan
   * @param {() => void} changed
   */
  constructor(rules, input, givenPlan, changed) {
    this.rules = rules;
    this.input = input;
    this.changed = changed;
    /** A plan that came with the puzzle is judged at once, finished or not. */
    this.isGiven = givenPlan !== null;
    /** @type {Remote<void>} */
    this.moving = new Remote(changed);
    /** @type {Remote<Review>} */
    this.reviewing = new Remote(changed);
    /** @type {Remote<Demo>} Something that is shown in place of the game. */
    this.demo = new Remote(changed);
    this.playback = new Playback(changed);
    this.#follow(givenPlan?.length ? givenPlan : rules.opening);
  }

  /** With the moves that are still on their way. */
  get plan() {
    return this.moving.pending ? this.#wanted : (this.position?.plan ?? this.rules.opening);
  }

  /** How many of those the service has confirmed. */
  get confirmed() {
    const known = this.position?.plan ?? [];
    const differs = this.plan.findIndex((move, at) => move !== known[at]);
    return differs < 0 ? this.plan.length : differs;
  }

  get isOver() {
    return (
      !this.moving.pending && this.position !== null && this.rules.isOver(this.position.replay)
    );
  }

  /** Over, or with nothing more to gain. */
  get isFinished() {
    const review = this.reviewing.value;
    return (
      this.isOver ||
      (review !== null && review.optimum !== null && review.continuation.length === 0)
    );
  }

  /** The index of the first mistake, once the player may know it. */
  get mistake() {
    const isTold = this.isFinished || this.isGiven || this.hinted;
    return (isTold ? this.reviewing.value?.first_mistake : null) ?? null;
  }

  get reviewVerb() {
    return this.showsWorth ? "review?moves=true" : "review";
  }

  /**
   * @param {string} verb
   * @param {Move[]} plan
   */
  request(verb, plan) {
    return requestOf(`${this.rules.route}/${verb}`, {
      ...this.input,
      [this.rules.planField]: plan,
    });
  }

  /**
   * Plays as much of the plan as is legal, and as comes before the end.
   * @param {Move[]} plan
   * @param {AbortSignal} signal
   * @returns {Promise<Position>}
   */
  async #replay(plan, signal) {
    try {
      const replay = await ask(this.request("replay", plan), signal);
      const played = this.rules.movesPlayed(replay);
      return played < plan.length
        ? this.#replay(plan.slice(0, played), signal)
        : { plan, replay, refusal: null };
    } catch (error) {
      const refusal = expected(error, "invalid_input");
      const [, field, index] = refusal.pointer?.split("/") ?? [];
      if (field !== this.rules.planField || index === undefined) throw error;
      const legal = Number(index) > 0 ? plan.slice(0, Number(index)) : this.rules.opening;
      return { ...(await this.#replay(legal, signal)), refusal };
    }
  }

  /** @param {Move[]} wanted */
  #follow(wanted) {
    this.#wanted = wanted;
    this.hinted = false;
    this.reviewing.cancel();
    this.leaveDemo();
    this.moving.run(async (signal) => {
      this.#wanted = wanted;
      const before = this.position;
      const { plan, replay } = (this.position = await this.#replay(wanted, signal));
      // A move may take several steps, and each should be seen.
      const isNew = before !== null && plan.length > before.plan.length;
      this.playback.show(
        replay,
        isNew ? this.rules.stepsBefore(replay, plan.length - 1) + 1 : Infinity,
        true,
      );
      this.#review();
    });
  }

  /**
   * @param {Move[]} plan
   * @param {AbortSignal} signal
   * @returns {Promise<Review>}
   */
  #askReview(plan, signal) {
    const { review } = this.rules;
    if (review) return review(this.input, this.position?.replay, plan.length, signal);
    return ask(this.request(this.reviewVerb, plan), signal);
  }

  #review() {
    const plan = this.position?.plan;
    if (plan) this.reviewing.run((signal) => this.#askReview(plan, signal));
  }

  /** @param {Move} move */
  move(move) {
    if (!this.position || this.isOver) return;
    this.isGiven = false;
    this.#follow([...this.plan, move]);
  }

  takeBack() {
    this.#follow(this.plan.slice(0, -1));
  }

  startOver() {
    this.isGiven = false;
    this.#follow(this.rules.opening);
  }

  hint() {
    this.hinted = true;
    if (!this.moving.pending && !this.reviewing.pending && !this.reviewing.value) this.#review();
    this.changed();
  }

  toggleWorth() {
    this.showsWorth = !this.showsWorth;
    if (this.showsWorth && !this.moving.pending) this.#review();
    this.changed();
  }

  /** @param {number} mistake */
  showBetterLine(mistake) {
    const sound = this.plan.slice(0, mistake);
    this.demo.run(async (signal) => {
      const { continuation } = await this.#askReview(sound, signal);
      const { plan, replay } = await this.#replay([...sound, ...continuation], signal);
      this.playback.show(replay, this.rules.stepsBefore(replay, mistake), true);
      return { kind: "better", plan, replay };
    });
  }

  /** @param {Position} position */
  reveal({ plan, replay }) {
    this.playback.show(replay, 1, true);
    this.demo.run(async () => ({ kind: "reveal", plan, replay }));
  }

  leaveDemo() {
    this.demo.cancel();
    if (this.position) this.playback.show(this.position.replay, Infinity, false);
  }

  end() {
    for (const remote of [this.moving, this.reviewing, this.demo]) remote.cancel();
    this.playback.pause();
  }
}
