/** A session's board, with its modes, controls and caption. Whatever changes its height comes last. */
import { button, h } from "../dom.js";
import { formatInput } from "../json-text.js";
import { counted, listed, named, plainly, spelled } from "../words.js";
import { drawExcerpt } from "./editor.js";
import { drawStatus } from "./status.js";

/** @import { Child } from "../dom.js" */
/** @import { Game } from "../game.js" */
/** @import { Playback } from "../playback.js" */
/** @import { Session } from "../session.js" */
/** @import { Actions, Box, Mode, Scene } from "../types.js" */

/** @type {[Mode, string][]} */
const MODES = [
  ["edit", "Edit"],
  ["solve", "Solve"],
  ["play", "Play it yourself"],
];

/** @param {Session} session */
function gameOf({ mode, game, fault }) {
  return mode === "play" && !fault ? game : null;
}

/** @param {Session} session */
function complaintOf(session) {
  const game = gameOf(session);
  const refusal =
    game && !game.moving.pending && !game.demo.value && !game.hinted && game.position?.refusal;
  return session.page.notice || (refusal ? plainly(refusal, session.puzzle, session.input) : "");
}

/**
 * @param {Game} game
 * @returns {Partial<Scene>}
 */
function sceneOfGame(game) {
  const { position, playback, mistake, plan } = game;
  const demo = game.demo.value;
  if (demo) {
    const { replay, better } = demo;
    const differs = better && playback.step === game.rules.stepsBefore(replay, better.at) + 1;
    return {
      replay,
      step: playback.step,
      revealed: !better,
      hint: differs ? [demo.plan[better.at]].flat() : [],
    };
  }
  const rating = game.rating.value;
  const moves = rating?.moves ?? [];
  return {
    replay: position?.replay ?? null,
    step: playback.step,
    canMove: position !== null && !game.isOver && !game.demo.pending,
    sent: plan.slice(game.confirmed).flat(),
    hint: game.hinted ? [game.advice ?? []].flat() : [],
    mistake: mistake === null ? [] : [plan[mistake]].flat(),
    worth: new Map(
      moves.map(({ move, reachable }) => [
        move,
        { score: reachable, isBest: reachable !== null && reachable === rating?.reachable },
      ]),
    ),
  };
}

/**
 * @param {Session} session
 * @param {Box} box
 * @returns {Scene}
 */
function sceneOf(session, box) {
  const { puzzle, input, mode, tool, selected, fault } = session;
  const solution = mode === "solve" ? session.solving.value : null;
  const game = gameOf(session);
  return {
    input,
    before: session.previous,
    places: session.draft.places,
    mode,
    tool,
    selected,
    box,
    answer: solution?.reply ?? null,
    replay: solution?.replay ?? null,
    step: session.playback.step,
    canMove: false,
    revealed: false,
    sent: [],
    hint: [],
    mistake: [],
    worth: new Map(),
    named: named(
      `${fault ? plainly(fault, puzzle, input) : ""} ${complaintOf(session)}`,
      puzzle.noun,
    ),
    pointer: fault?.pointer ?? "",
    ...(game && sceneOfGame(game)),
  };
}

/**
 * @param {Session} session
 * @returns {Actions}
 */
function actionsOf(session) {
  return {
    change: (input, place) => session.change(input, place),
    abandon(place) {
      session.workspace.abandon(place);
      session.sync();
      return session.input;
    },
    rearrange: (input, places) =>
      session.write(
        input === session.input
          ? { places, choice: session.draft.choice }
          : { text: formatInput(input), places },
      ),
    select: (selected) => session.select(selected),
    tell: session.page.tell,
    redraw: session.page.redraw,
    move: (move) => session.act(() => session.game?.move(move)),
  };
}

/** @param {Playback} playback */
function drawStepper(playback) {
  const { step, last, playing } = playback;
  const slide = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    playback.goTo(target.valueAsNumber);
  return [
    button("Back", step > 0 ? () => playback.goTo(playback.step - 1) : null),
    button(playing ? "Pause" : "Play", () => (playing ? playback.pause() : playback.play()), {
      class: "toggle",
    }),
    button("Next", step < last ? () => playback.goTo(playback.step + 1) : null),
    h("input", {
      id: "step",
      type: "range",
      min: 0,
      max: last,
      value: step,
      "aria-label": "Step",
      input: slide,
    }),
    h("span", { id: "step-count" }, `${step} / ${last}`),
  ];
}

/**
 * @param {Session} session
 * @param {Game} game
 */
function drawGameControls(session, game) {
  const { rules, position, plan } = game;
  const hasMoved = position && plan.length > rules.opening.length;
  const canReveal = position && !game.moving.pending && rules.reveal?.isThere(position.replay);
  /** @type {(label: string, isEnabled: unknown, command: () => void, attributes?: object) => Child} */
  const control = (label, isEnabled, command, attributes) =>
    button(label, isEnabled ? () => session.act(command) : null, attributes);
  return [
    control("Take back", hasMoved, () => game.takeBack()),
    control("Start over", hasMoved, () => game.startOver()),
    control("Hint", position && !game.isOver, () => game.hint()),
    rules.review
      ? null
      : control("Rate moves", true, () => game.toggleWorth(), { "aria-pressed": game.showsWorth }),
    rules.reveal
      ? control(rules.reveal.label, canReveal, () => position && game.reveal(position))
      : null,
  ];
}

/**
 * @param {Session} session
 * @param {Scene} scene
 * @returns {Child[]}
 */
function drawControls(session, scene) {
  const game = gameOf(session);
  const own = session.puzzle.controls?.(scene, actionsOf(session)) ?? [];
  if (game)
    return game.demo.value
      ? drawStepper(game.playback)
      : [...own, ...drawGameControls(session, game)];
  if (session.mode !== "edit")
    return scene.replay?.steps.length ? drawStepper(session.playback) : [];
  const tools = Object.keys(session.puzzle.tools);
  const drawTool = (/** @type {string} */ tool) =>
    button(tool, () => session.act(() => (session.tool = tool)), {
      "aria-pressed": tool === session.tool,
    });
  return [...(tools.length > 1 ? tools.map(drawTool) : []), ...own];
}

/**
 * @param {Session} session
 * @param {Scene} scene
 */
function captionOf(session, scene) {
  const { puzzle, rules, mode, tool, selected } = session;
  if (mode === "edit") {
    const chosen = selected.length
      ? `You chose ${puzzle.noun} ${selected[0]}. Escape lets go. `
      : "";
    return chosen + puzzle.tools[tool];
  }
  const game = gameOf(session);
  const { playing, step, last } = (game ?? session).playback;
  if (!game || game.demo.value) {
    const isWaiting = scene.replay && step === 0 && last > 0 && !playing;
    return rules.narrate(scene) + (isWaiting ? " Press Play or Next." : "");
  }
  if (game.hinted && selected.length === 0) {
    if (game.advice !== undefined) return `Hint: ${rules.advise(game.advice)}.`;
    if (game.reviewing.value) return "No move can help from here.";
    if (game.reviewing.pending) return "Looking for a hint…";
  }
  return `${rules.narrate(scene)} ${ratingOf(game)}`.trim();
}

/** @param {Game} game */
function ratingOf({ rating, rules }) {
  if (rating.value) return `Each badge is the best total of ${rules.unit[1]} after that move.`;
  if (rating.problem?.code === "search_limit") return "The moves cannot all be rated in time.";
  if (rating.problem) return "The service did not rate the moves.";
  return rating.pending ? "Rating the moves…" : "";
}

/** @param {Session} session */
function drawPlaceholder(session) {
  const { input, mode, fault, reading, solving, rules } = session;
  const plan = mode === "solve" && solving.value?.plan;
  if (plan) {
    const heading = `This puzzle is too large to draw. Its plan has ${counted(plan.length, ["move", "moves"])}:`;
    return h(
      "div",
      { class: "plan scrolls", tabindex: 0 },
      h("p", {}, heading),
      h("code", { "aria-label": rules.planField }, listed(plan, ", ", Infinity)),
    );
  }
  const isLarge = input && !fault && !reading.pending;
  return h(
    "p",
    { class: "blank" },
    isLarge
      ? "This puzzle is too large to draw, but it can be solved."
      : "There is nothing to draw yet.",
    drawExcerpt(session),
  );
}

/** @param {Game} game */
function drawMoves({ plan, confirmed, mistake, demo }) {
  const better = demo.value?.better;
  const [marked, mark, sign] = better ? [better.at, "better", " ✓"] : [mistake, "mistake", " ✗"];
  /** @type {(at: number) => string | null} */
  const stateOf = (at) => (at === marked ? mark : !better && at >= confirmed ? "sent" : null);
  return h(
    "ol",
    { id: "moves", "aria-label": better ? "The better line" : "Your moves" },
    ...(demo.value?.plan ?? plan)
      .slice(0, 500)
      .map((move, at) =>
        h("li", { class: stateOf(at) }, spelled(move), at === marked ? sign : null),
      ),
  );
}

/**
 * @param {Session} session
 * @param {Box} box
 */
export function drawStage(session, box) {
  const { puzzle, mode, canDraw } = session;
  const scene = sceneOf(session, box);
  const complaint = complaintOf(session);
  const game = gameOf(session);
  const drawMode = (/** @type {[Mode, string]} */ [other, label]) =>
    button(label, () => session.enter(other), { "aria-pressed": other === mode });
  return h(
    "section",
    { id: "stage", class: "card", "aria-label": "Board", tabindex: -1 },
    h(
      "div",
      { class: "stage-head" },
      h("div", { class: "segments", role: "group", "aria-label": "Mode" }, ...MODES.map(drawMode)),
      drawStatus(session),
    ),
    h(
      "div",
      { id: "board", tabindex: -1 },
      canDraw ? puzzle.draw(scene, actionsOf(session)) : drawPlaceholder(session),
    ),
    h("div", { id: "controls", class: "row" }, ...(canDraw ? drawControls(session, scene) : [])),
    h(
      "p",
      { id: "caption", "aria-live": "polite", class: complaint ? "bad" : null },
      complaint || (canDraw ? captionOf(session, scene) : ""),
    ),
    game ? drawMoves(game) : null,
  );
}
