/** The state of one tab, and all that changes it. Every judgement comes from the API. */
import { post } from "./api.js";
import { formatInput } from "./json-text.js";

/** @import { Mode, Optimum, Problem, Puzzle } from "./types.js" */

const CHECK_DELAY_MS = 350;
const LONGEST_CHECKED_TEXT = 3000;
const STEP_MS = 1100;

export class Session {
  text = "";
  /** @type {any} Null while the text cannot be drawn. */
  input = null;
  /** @type {Mode} */
  mode = "edit";
  /** @type {number | null} */
  selected = null;
  /** @type {Problem | null} Of the text. */
  problem = null;
  /** Why the last move was refused. */
  refusal = "";
  /** @type {Optimum | null} */
  optimum = null;
  /** @type {number[]} */
  plan = [];
  /** @type {any} */
  replay = null;
  step = 0;
  revealed = false;
  solving = false;
  playing = false;

  /** Aborting it drops whatever is under way, so that a late reply never meets a newer puzzle. */
  #work = new AbortController();
  /** Moves wait for each other, so that quick clicks all count. */
  #moves = Promise.resolve();
  #timer = 0;

  /**
   * @param {Puzzle<any, any>} puzzle
   * @param {() => void} changed
   */
  constructor(puzzle, changed) {
    this.puzzle = puzzle;
    this.changed = changed;
    this.tool = Object.keys(puzzle.tools)[0];
    this.#read(formatInput(Object.values(puzzle.presets)[0]));
  }

  /** @param {string} text */
  #read(text) {
    this.text = text.replace(/\r\n?/g, "\n").replace(/^\uFEFF/, "");
    this.optimum = this.problem = this.input = null;
    try {
      const value = JSON.parse(this.text);
      if (this.puzzle.canDraw(value)) this.input = value;
    } catch {
      // The API says what is wrong with it.
    }
  }

  /** @param {Mode} mode */
  #enter(mode) {
    this.#work.abort();
    this.#work = new AbortController();
    clearTimeout(this.#timer);
    this.mode = mode;
    this.replay = this.selected = null;
    this.step = 0;
    this.refusal = "";
    this.solving = this.playing = this.revealed = false;
    return this.#work.signal;
  }

  /** @param {string} text */
  setText(text) {
    const signal = this.#enter("edit");
    this.#read(text);
    if (text.length <= LONGEST_CHECKED_TEXT) {
      this.#timer = setTimeout(() => this.#check(signal), CHECK_DELAY_MS);
    }
    this.changed();
  }

  /** @param {AbortSignal} signal */
  async #check(signal) {
    const { problem } = await post(`${this.puzzle.name}?time_limit_ms=200`, this.text, signal);
    if (!signal.aborted && problem && !["search_limit", "overloaded"].includes(problem.code)) {
      this.problem = problem;
      this.changed();
    }
  }

  /** @param {AbortSignal} signal */
  async #solve(signal) {
    this.solving = true;
    this.problem = null;
    this.changed();
    const { answer, problem } = await post(this.puzzle.name, this.text, signal);
    if (signal.aborted) return;
    this.solving = false;
    if (problem && problem.code !== "search_limit") {
      this.problem = problem;
      this.mode = "edit";
      return;
    }
    const reply = answer ?? problem;
    const lower = reply.lower_bound ?? this.puzzle.score(answer);
    this.optimum = {
      lower,
      upper: reply.upper_bound ?? lower,
      plan: reply[this.puzzle.planField] ?? null,
      reply,
    };
  }

  /**
   * @param {number[]} plan
   * @param {AbortSignal} signal
   */
  async #follow(plan, signal) {
    const body = JSON.stringify({ ...this.input, [this.puzzle.planField]: plan });
    const { answer, problem } = await post(`${this.puzzle.name}/replay`, body, signal);
    if (signal.aborted) return;
    this.refusal = problem?.detail.replace(/^\w+\[\d+\]/, "Your choice") ?? "";
    if (answer) {
      this.plan = plan;
      this.replay = answer;
      this.step = this.mode === "play" ? answer.steps.length : 0;
      this.revealed = false;
    }
  }

  /** @param {Mode} mode */
  async setMode(mode) {
    const signal = this.#enter(mode);
    if (mode !== "edit" && !this.optimum) await this.#solve(signal);
    const plan = mode === "play" ? this.puzzle.opening : this.optimum?.plan;
    if (!signal.aborted && this.mode !== "edit" && this.input && plan)
      await this.#follow(plan, signal);
    this.changed();
  }

  /** @param {(plan: number[]) => number[]} revise */
  #revise(revise) {
    const { signal } = this.#work;
    this.pause();
    this.#moves = this.#moves.then(async () => {
      if (signal.aborted) return;
      await this.#follow(revise(this.plan), signal);
      this.changed();
    });
  }

  /** @param {number} move */
  move(move) {
    this.#revise((plan) => (this.puzzle.isOver(this.replay) ? plan : [...plan, move]));
  }

  undo() {
    this.#revise((plan) => plan.slice(0, Math.max(this.puzzle.opening.length, plan.length - 1)));
  }

  reveal() {
    this.revealed = true;
    this.step = 1;
    this.#tickLater();
  }

  /** @param {number} step */
  goTo(step) {
    this.step = Math.max(0, Math.min(step, this.replay.steps.length));
    this.pause();
  }

  play() {
    this.step = this.step === this.replay.steps.length ? 0 : this.step + 1;
    this.#tickLater();
  }

  #tickLater() {
    clearTimeout(this.#timer);
    this.playing = this.step < this.replay.steps.length;
    if (this.playing) this.#timer = setTimeout(() => this.play(), STEP_MS);
    this.changed();
  }

  pause() {
    if (this.playing) clearTimeout(this.#timer);
    this.playing = false;
    this.changed();
  }

  /**
   * @param {string} tool
   * @param {number | null} selected
   */
  hold(tool, selected) {
    this.tool = tool;
    this.selected = selected;
    this.changed();
  }
}
