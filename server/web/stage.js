/** Draws a session's board, with its verdict, caption and controls. */
import { button, byId, html, inputById, redraw, redrawButtons } from "./dom.js";
import { formatInput } from "./json-text.js";
import { counted, listed } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Mode, Scene, Verdict } from "./types.js" */

/** @type {[Mode, string][]} */
const MODES = [
  ["edit", "Edit"],
  ["solve", "Solve"],
  ["play", "Play it yourself"],
];

/**
 * @param {Session} session
 * @returns {Verdict | null}
 */
function verdictOf({ puzzle, mode, optimum, replay, solving, problem }) {
  if (solving) return { headline: "Solving…", detail: "" };
  if (problem)
    return {
      headline: problem.pointer === undefined && !problem.line ? "No answer" : "Check the puzzle",
      detail: problem.detail,
    };
  if (mode === "edit" || !optimum) return null;
  if (mode === "play" && replay) return puzzle.judge(replay, optimum);
  if (optimum.lower === optimum.upper) return puzzle.announce(optimum.reply);
  return {
    headline: `From ${optimum.lower.toLocaleString("en")} to ${counted(optimum.upper, puzzle.unit)}`,
    detail: `The search reached its limit without a proof. The best plan found: ${listed(optimum.plan ?? [])}.`,
  };
}

/** @param {Session} session */
function drawVerdict(session) {
  const { headline = "", detail = "" } = verdictOf(session) ?? {};
  // Screen readers read it out at each redraw.
  if (byId("verdict").textContent === headline + detail) return;
  const spinner = session.solving ? html("span", { class: "spinner" }) : null;
  redraw(byId("verdict"), html("strong", {}, spinner, headline), html("p", {}, detail));
}

/** @param {Session} session */
function controlsOf(session) {
  if (session.solving) return [button("Cancel", () => session.setMode("edit"))];
  if (session.mode === "edit" && session.input) {
    const tools = Object.keys(session.puzzle.tools);
    return tools.length < 2
      ? []
      : tools.map((tool) =>
          button(tool, () => session.hold(tool, null), { "aria-pressed": tool === session.tool }),
        );
  }
  if (session.mode !== "play" || !session.replay) return [];
  const fresh = { "aria-disabled": session.plan.length === session.puzzle.opening.length };
  return [
    button("Undo", () => session.undo(), fresh),
    button("Start over", () => session.setMode("play"), fresh),
    session.replay.escape?.length ? button("Show the escape", () => session.reveal()) : null,
  ];
}

/** @param {Session} session */
function drawStepper({ mode, replay, step, playing, revealed }) {
  const steps = replay?.steps.length ?? 0;
  byId("stepper").hidden = steps === 0 || (mode === "play" && !revealed);
  byId("step-back").ariaDisabled = String(step === 0);
  byId("step-next").ariaDisabled = String(step === steps);
  byId("step-play").textContent = playing ? "Pause" : "Play";
  byId("step-count").textContent = `${step} / ${steps}`;
  inputById("step").max = String(steps);
  inputById("step").value = String(step);
}

/** @param {Session} session */
function drawBoard(session) {
  const { puzzle, input, mode, tool, selected, optimum, replay, step, revealed, refusal } = session;
  const board = byId("board");
  let caption = "";
  if (input) {
    /** @type {Scene<any, any>} */
    const scene = {
      input,
      mode,
      tool,
      selected,
      optimum,
      replay,
      step,
      revealed,
      pointer: session.problem?.pointer ?? "",
    };
    const actions = {
      change: (/** @type {object} */ changed) => session.setText(formatInput(changed)),
      select: (/** @type {number | null} */ node) => session.hold(tool, node),
      move: (/** @type {number} */ move) => session.move(move),
    };
    redraw(board, puzzle.draw(scene, actions, board.clientWidth));
    caption = mode === "edit" ? puzzle.tools[tool] : puzzle.narrate(scene);
  } else {
    const note = optimum
      ? "This puzzle is too large to draw. Copy answer gives the whole plan."
      : session.problem
        ? "There is nothing to draw yet."
        : "This text is too large to draw, or not a puzzle yet. Solve works either way.";
    redraw(board, html("p", { class: "blank" }, note));
  }
  byId("caption").textContent = refusal || caption;
  byId("caption").classList.toggle("refused", refusal !== "");
}

/** @param {Session} session */
export function drawStage(session) {
  redrawButtons(
    byId("modes"),
    session.puzzle.name,
    MODES.map(([mode, label]) =>
      button(label, () => session.setMode(mode), { "aria-pressed": mode === session.mode }),
    ),
  );
  drawVerdict(session);
  drawBoard(session);
  redrawButtons(byId("controls"), session.puzzle.name, controlsOf(session));
  drawStepper(session);
}

/** @param {() => Session} current */
export function setUpStepper(current) {
  byId("step-back").addEventListener("click", () => current().goTo(current().step - 1));
  byId("step-next").addEventListener("click", () => current().goTo(current().step + 1));
  byId("step-play").addEventListener("click", () =>
    current().playing ? current().pause() : current().play(),
  );
  byId("step").addEventListener("input", () => current().goTo(inputById("step").valueAsNumber));
}
