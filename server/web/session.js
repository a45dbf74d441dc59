/** What one tab is doing with its draft. Every judgement comes from the API. */
import { Refusal, ask, expected, parsed, pause, requestOf } from "./api.js";
import { Game } from "./game.js";
import { formatInput, looksLikeObject } from "./json-text.js";
import { Playback } from "./playback.js";
import { Remote } from "./remote.js";

/** @import { Mode, Puzzle, Request, Solution } from "./types.js" */
/** @import { Draft, Workspace } from "./workspace.js" */

const TYPING_DELAY_MS = 300;

export class Session {
  /** @type {Draft} */
  draft = { text: "", choice: -1 };
  /** @type {any[]} What the text holds, as far as is known. */
  cases = [];
  /** @type {any} The chosen case, without any plan; null if there is none. */
  input = null;
  /** @type {Mode} */
  mode = "edit";
  /** @type {Game | null} */
  game = null;
  /** @type {number[]} */
  selected = [];
  /** Why the last action changed nothing, or what else the player should know of it. */
  notice = "";
  /** @type {any[] | null} */
  #givenPlan = null;

  /**
   * @param {Puzzle} puzzle
   * @param {Workspace} workspace
   * @param {() => void} changed
   */
  constructor(puzzle, workspace, changed) {
    this.puzzle = puzzle;
    this.workspace = workspace;
    this.changed = changed;
    this.tool = Object.keys(puzzle.tools)[0];
    /** @type {Remote<void>} */
    this.reading = new Remote(changed);
    /** @type {Remote<void>} */
    this.generating = new Remote(changed);
    /** @type {Remote<Solution>} */
    this.solving = new Remote(changed);
    this.playback = new Playback(changed);
  }

  get rules() {
    return this.puzzle.rulesOf(this.input ?? {});
  }

  get canDraw() {
    return this.input !== null && this.puzzle.canDraw(this.input);
  }

  get isJson() {
    return looksLikeObject(this.draft.text);
  }

  /** What the service found wrong with the text itself. */
  get fault() {
    const { problem } = this.reading;
    return problem?.status && problem.status < 500 ? problem : null;
  }

  /** The puzzle on screen, as JSON if it is known. */
  get json() {
    return this.isJson || !this.input ? this.draft.text : formatInput(this.input);
  }

  /** @returns {Request} */
  get solveRequest() {
    const { route } = this.rules;
    return this.#givenPlan ? requestOf(route, this.input) : { route, body: this.json };
  }

  /** Follows the workspace. All that was under way for another puzzle ends here. */
  sync() {
    const draft = this.workspace.state.drafts[this.puzzle.name];
    if (draft === this.draft) return;
    const isNewText = draft.text !== this.draft.text || this.draft.choice < 0;
    this.draft = draft;
    this.generating.cancel();
    this.solving.cancel();
    this.game?.end();
    this.game = null;
    if (isNewText) {
      const value = this.isJson ? parsed(draft.text) : undefined;
      this.cases = value ? [value] : [];
    }
    this.#choose();
    if (isNewText) this.reading.run((signal) => this.#read(signal));
    this.enter(this.#givenPlan ? "play" : "edit");
  }

  #choose() {
    const chosen = this.cases[this.draft.choice] ?? this.cases[0];
    const field = this.puzzle.rulesOf(chosen ?? {}).planField;
    const { [field]: plan, ...rest } = chosen ?? {};
    this.#givenPlan = Array.isArray(plan) ? plan : null;
    this.input = this.#givenPlan ? rest : (chosen ?? null);
  }

  /** @param {AbortSignal} signal */
  async #read(signal) {
    await pause(TYPING_DELAY_MS, signal);
    if (this.isJson) {
      const { route, body } = this.solveRequest;
      await ask({ route: `${route}?time_limit_ms=200`, body }, signal).catch((error) =>
        expected(error, "search_limit", "overloaded"),
      );
      return;
    }
    this.cases = (
      await ask({ route: `${this.puzzle.name}/parse`, body: this.draft.text }, signal)
    ).puzzles;
    this.#choose();
    this.enter(this.mode);
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Solution>}
   */
  async #solve(signal) {
    const { rules, input, canDraw } = this;
    const reply = await ask(this.solveRequest, signal).catch((error) =>
      expected(error, "search_limit"),
    );
    const plan = reply[rules.planField] ?? null;
    const replayRequest = requestOf(`${rules.route}/replay`, { ...input, [rules.planField]: plan });
    const replay = canDraw && plan ? await ask(replayRequest, signal) : null;
    const offer = (canDraw && (await rules.offer?.(input, reply, signal))) || null;
    signal.throwIfAborted();
    if (replay) this.playback.show(replay, 0, false);
    return { reply, plan, replay, offer };
  }

  /**
   * A game and a solution both wait while another mode is open.
   * @param {Mode} mode
   */
  enter(mode) {
    if (mode !== "solve" && this.solving.pending) this.solving.cancel();
    this.mode = mode;
    this.playback.pause();
    this.select([]);
    if (!this.input) return;
    if (mode === "solve" && !this.solving.pending && !this.solving.value) {
      this.solving.run((signal) => this.#solve(signal));
    } else if (mode === "play" && (this.canDraw || this.#givenPlan)) {
      this.game ??= new Game(this.rules, this.input, this.#givenPlan, this.changed);
    }
  }

  /**
   * @param {object} input
   * @param {string} place Where it is being typed, if it is.
   */
  change(input, place = "") {
    this.workspace.change(this.puzzle.name, { text: formatInput(input), choice: 0 }, place);
  }

  /** For a text that came in a link and ends too early: the fault is not the text's. */
  blameLink() {
    const detail = "The link that brought this puzzle is cut short. Ask for the whole link.";
    this.reading.run(() => Promise.reject(new Refusal({ code: "cut_link", status: 400, detail })));
  }

  /** @param {string} difficulty */
  generate(difficulty) {
    const seed = Math.floor(Math.random() * 2 ** 31);
    const route = `${this.puzzle.name}/generate?seed=${seed}&difficulty=${difficulty}`;
    this.generating.run(async (signal) =>
      this.change((await ask({ route }, signal)).cases[0].puzzle),
    );
  }

  /** @param {number[]} selected */
  select(selected, tool = this.tool) {
    this.selected = selected;
    this.tool = tool;
    this.tell("");
  }

  /** @param {string} notice */
  tell(notice) {
    this.notice = notice;
    this.changed();
  }
}
