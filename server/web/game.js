/** A game that someone plays by hand. The service replays and reviews the whole plan each move. */
import { ask, expected, requestOf } from "./api.js";
import { Playback } from "./playback.js";
import { Remote } from "./remote.js";

/** @import { Move, Problem, Review, Rules } from "./types.js" */
/** @typedef {{ plan: Move[], replay: any, refusal: Problem | null }} Position */
/**
 * @typedef {object} Demo
 * @property {Move[]} plan
 * @property {any} replay
 * @property {{ at: number, score: number | null } | null} better Null if it shows the player's own plan.
 */

/**
 * How many moves two plans start with in common.
 * @param {Move[]} first
 * @param {Move[]} second
 */
function agreement(first, second) {
  const differs = first.findIndex((move, at) => String(move) !== String(second[at]));
  return differs < 0 ? first.length : differs;
}

export class Game {
  /** @type {Position | null} The last that the service confirmed. */
  position = null;
  /** A plan that came with the puzzle is judged at once, finished or not. */
  isGiven = false;
  hinted = false;
  showsWorth = false;
  /** @type {Move[] | null} The document's. Moves get there once they are confirmed. */
  #recorded = null;
  /** @type {Move[]} */
  #wanted = [];
  /** @type {Move[]} The best whole plan that a review has given. */
  #line = [];

  /**
   * @param {Rules} rules
   * @param {object} input
   * @param {() => void} changed
   * @param {(moves: Move[]) => void} record
   */
  constructor(rules, input, changed, record) {
    this.rules = rules;
    this.input = input;
    this.record = record;
    /** @type {Remote<void>} */
    this.moving = new Remote(changed);
    /** @type {Remote<Review>} */
    this.reviewing = new Remote(changed);
    /** @type {Remote<Review>} Apart from the review, since it may take far longer. */
    this.rating = new Remote(changed);
    /** @type {Remote<Demo>} Something that is shown in place of the game. */
    this.demo = new Remote(changed);
    this.playback = new Playback(changed);
  }

  /**
   * Follows the document.
   * @param {Move[] | null} moves
   * @param {Move[] | null} given
   */
  show(moves, given) {
    const plan = moves ?? (given?.length ? given : this.rules.opening);
    this.isGiven = !moves && given !== null;
    if (JSON.stringify(plan) !== JSON.stringify(this.#recorded))
      this.#follow((this.#recorded = plan));
  }

  /** With the moves that are still on their way. */
  get plan() {
    return this.moving.pending ? this.#wanted : (this.position?.plan ?? this.#recorded ?? []);
  }

  /** Whether the player has done something that the document does not have yet. */
  get isAhead() {
    return this.moving.pending && this.#wanted !== this.#recorded;
  }

  /** How many of those the service has confirmed. */
  get confirmed() {
    return agreement(this.plan, this.position?.plan ?? []);
  }

  /** The best next move that is known. */
  get advice() {
    const { plan } = this;
    return agreement(plan, this.#line) === plan.length ? this.#line[plan.length] : undefined;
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

  /**
   * Each move is a change of its own, however many were confirmed at once.
   * @param {Move[]} before
   * @param {Move[]} plan
   */
  #recordFrom(before, plan) {
    const kept = agreement(before, plan);
    for (let length = kept + Number(kept === before.length); length <= plan.length; length++)
      this.record((this.#recorded = plan.slice(0, length)));
  }

  /** @param {Move[]} wanted */
  #follow(wanted) {
    this.hinted = false;
    this.end();
    this.leaveDemo();
    this.moving.run(async (signal) => {
      this.#wanted = wanted;
      const before = this.position;
      const isRecorded = wanted === this.#recorded;
      const position = await this.#replay(wanted, signal).catch((error) => {
        // A position that the document has left must not stay on screen.
        if (!signal.aborted && before && !this.#isRecorded(before)) this.position = null;
        throw error;
      });
      const { plan, replay } = (this.position = position);
      if (!isRecorded)
        this.#recordFrom(
          before && this.#isRecorded(before) ? before.plan : (this.#recorded ?? []),
          plan,
        );
      // A move may take several steps, and each should be seen.
      const isNew = !isRecorded && plan.length > (before?.plan.length ?? Infinity);
      this.playback.show(
        replay,
        isNew ? this.rules.stepsBefore(replay, plan.length - 1) + 1 : Infinity,
        true,
      );
      this.#review();
      this.#rate();
    });
  }

  /**
   * A given plan counts as far as it is legal.
   * @param {Position} position
   */
  #isRecorded({ plan }) {
    const recorded = this.#recorded ?? [];
    const shared = agreement(plan, recorded);
    return shared === plan.length && (this.isGiven || shared === recorded.length);
  }

  /**
   * @param {Move[]} plan
   * @param {AbortSignal} signal
   * @returns {Promise<Review>}
   */
  #askReview(plan, signal) {
    const { review } = this.rules;
    if (review) return review(this.input, this.position?.replay, plan.length, signal);
    return ask(this.request("review", plan), signal);
  }

  #review() {
    const { plan } = this;
    this.reviewing.run(async (signal) => {
      const review = await this.#askReview(plan, signal);
      const line = [...plan, ...review.continuation];
      // Unproven plans that replaced each other at every move could lead round in circles.
      const isKept =
        review.verdict === "unproven" &&
        this.advice !== undefined &&
        this.#line.length <= line.length;
      if (!isKept) this.#line = line;
      return review;
    });
  }

  #rate() {
    if (!this.showsWorth || this.isOver) return this.rating.cancel();
    this.rating.run((signal) => ask(this.request(this.reviewVerb, this.plan), signal));
  }

  /** @param {Move} move */
  move(move) {
    if (this.position && !this.isOver) this.#follow([...this.plan, move]);
  }

  takeBack() {
    this.#follow(this.plan.slice(0, -1));
  }

  startOver() {
    this.#follow([...this.rules.opening]);
  }

  /** Takes back the last thing that is still on its way. */
  recall() {
    const recorded = this.#recorded ?? [];
    this.#follow(this.#wanted.length > recorded.length + 1 ? this.#wanted.slice(0, -1) : recorded);
  }

  /** Asks again for what an outage kept from the screen. */
  recover() {
    if (this.moving.problem) this.#follow(this.#recorded ?? []);
    for (const remote of [this.reviewing, this.rating, this.demo])
      if (remote.problem && remote.problem.code !== "search_limit") remote.retry();
  }

  hint() {
    this.hinted = true;
    if (!this.moving.pending && !this.reviewing.pending && !this.reviewing.value) this.#review();
  }

  toggleWorth() {
    this.showsWorth = !this.showsWorth;
    if (this.position && !this.moving.pending) this.#rate();
  }

  /** @param {number} mistake */
  showBetterLine(mistake) {
    const sound = this.plan.slice(0, mistake);
    this.demo.run(async (signal) => {
      const { continuation, reachable } = await this.#askReview(sound, signal);
      const { plan, replay } = await this.#replay([...sound, ...continuation], signal);
      this.playback.show(replay, this.rules.stepsBefore(replay, mistake) + 1, true);
      return { plan, replay, better: { at: mistake, score: reachable } };
    });
  }

  /** @param {Position} position */
  reveal({ plan, replay }) {
    this.playback.show(replay, 1, true);
    this.demo.run(async () => ({ plan, replay, better: null }));
  }

  leaveDemo() {
    this.demo.cancel();
    if (this.position) this.playback.show(this.position.replay, Infinity, false);
  }

  end() {
    for (const remote of [this.moving, this.reviewing, this.rating, this.demo]) remote.cancel();
    this.playback.pause();
  }
}
