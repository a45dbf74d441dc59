/** What one tab is doing with its draft. Every judgement comes from the API. */
import { Refusal, ask, expected, parsed, pause, requestOf } from "./api.js";
import { Game } from "./game.js";
import { formatInput, looksLikeObject } from "./json-text.js";
import { Playback } from "./playback.js";
import { Remote } from "./remote.js";

/** @import { Draft, Mode, Page, Puzzle, Request, Solution } from "./types.js" */
/** @import { Workspace } from "./workspace.js" */

const TYPING_DELAY_MS = 300;

export class Session {
  /** @type {any[]} What the text holds, as far as is known. */
  cases = [];
  /** @type {any} The chosen case, without any plan; null if there is none. */
  input = null;
  /** @type {any} The input before that. */
  previous = null;
  /** @type {Game | null} */
  game = null;
  /** @type {number[]} It ends with the situation in which it was made, or with any `act`. */
  selected = [];
  #situation = "";
  /** @type {any[] | null} */
  #givenPlan = null;

  /**
   * @param {Puzzle} puzzle
   * @param {Workspace} workspace
   * @param {Page} page
   */
  constructor(puzzle, workspace, page) {
    const changed = page.redraw;
    this.puzzle = puzzle;
    this.workspace = workspace;
    this.page = page;
    /** As of the last `sync`. */
    this.draft = { ...workspace.examples[puzzle.name], choice: -1 };
    this.tool = Object.keys(puzzle.tools)[0];
    /** @type {Remote<void>} */
    this.reading = new Remote(changed);
    /** @type {Remote<void>} */
    this.generating = new Remote(changed);
    /** @type {Remote<Solution>} */
    this.solving = new Remote(changed);
    this.playback = new Playback(changed);
  }

  /** @returns {Mode} */
  get mode() {
    return this.draft.mode ?? (this.#givenPlan ? "play" : "edit");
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

  /** Follows the workspace. All else that a session holds is derived here, or ends here. */
  sync() {
    const before = this.draft;
    const draft = (this.draft = this.workspace.state.drafts[this.puzzle.name]);
    const isNewText = draft.text !== before.text || before.choice < 0;
    const isNewPuzzle = isNewText || draft.choice !== before.choice;
    if (isNewText) {
      const value = this.isJson ? parsed(draft.text) : undefined;
      this.cases = value ? [value] : [];
    }
    if (isNewPuzzle) {
      for (const remote of [this.generating, this.solving]) remote.cancel();
      this.game?.end();
      this.game = null;
      this.previous = this.input;
      this.#choose();
    }
    if (isNewText) this.reading.run((signal) => this.#read(signal));
    if (draft !== before) this.#resume();
    const situation = `${this.mode} ${this.tool} ${this.game?.plan.join(" ")}`;
    if (isNewPuzzle || situation !== this.#situation) this.selected = [];
    this.#situation = situation;
  }

  /** Asks for what the mode needs. A game and a solution both wait while another mode is open. */
  #resume() {
    const { mode, solving, draft, workspace, puzzle } = this;
    if (mode !== "solve" && solving.pending) solving.cancel();
    this.playback.pause();
    if (!this.input) return;
    if (mode === "solve" && !solving.pending && !solving.value) {
      solving.run((signal) => this.#solve(signal));
    } else if (mode === "play" && (this.canDraw || this.#givenPlan)) {
      this.game ??= new Game(this.rules, this.input, this.page.redraw, (moves) =>
        workspace.change(puzzle.name, { moves, mode: this.mode }),
      );
    }
    this.game?.show(draft.moves, this.#givenPlan);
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
    this.#resume();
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
   * Every command goes through here, so none can leave an aim or an old failure behind.
   * @param {() => void} command
   */
  act(command) {
    this.selected = [];
    command();
    if (this.generating.problem) this.generating.cancel();
    if (this.reading.problem && !this.fault) this.reading.retry();
    this.page.redraw();
  }

  /** @param {Mode} mode */
  enter(mode) {
    this.act(() => {
      this.game?.recover();
      this.workspace.change(this.puzzle.name, { mode });
    });
  }

  /**
   * Replaces the puzzle. The same one again keeps its game.
   * @param {Partial<Draft>} edit
   * @param {string} place Where it is being typed, if it is.
   */
  write(edit, place = "") {
    const { text, choice, mode, moves } = this.workspace.state.drafts[this.puzzle.name];
    const isSame = (edit.text ?? text) === text && (edit.choice ?? 0) === choice;
    const rest = isSame ? { mode, moves } : { choice: 0, mode: null, moves: null };
    this.act(() => this.workspace.change(this.puzzle.name, { ...rest, ...edit }, place));
  }

  /**
   * @param {object} input
   * @param {string} place
   */
  change(input, place = "") {
    this.write({ text: formatInput(input) }, place);
  }

  get canUndo() {
    return this.workspace.canUndo || Boolean(this.game?.isAhead);
  }

  undo() {
    this.act(() => (this.game?.isAhead ? this.game.recall() : this.workspace.undo()));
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
    this.generating.run(async (signal) => {
      this.change((await ask({ route }, signal)).cases[0].puzzle);
    });
  }

  /** @param {number[]} selected */
  select(selected) {
    this.act(() => (this.selected = selected));
  }
}
