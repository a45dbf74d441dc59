/** A session's board, with its modes, controls and caption. Whatever changes its height comes last. */
import { button, h } from "../dom.js";
import { counted, listed, nameOfMove, plural, spelled } from "../words.js";
import { drawExcerpt } from "./editor.js";
import { explain } from "./problems.js";
import { drawStatus } from "./status.js";

/** @import { Child } from "../dom.js" */
/** @import { Game } from "../game.js" */
/** @import { Session } from "../session.js" */
/** @import { Actions, Message, Mode, Scene } from "../types.js" */

/** @type {Record<Mode, string>} */
const MODES = { edit: "Edit", solve: "Solve", play: "Play it yourself" };
const MOST_LISTED_MOVES = 500;

/** @type {(session: Session) => Message | null} */
function complaintOf(session) {
  const refused = session.played?.refused;
  return session.state.notice ?? (refused ? explain(refused.problem, session, refused.move) : null);
}

/**
 * All that a board is drawn from.
 * @param {Session} session
 * @param {Message | null} complaint
 */
export function sceneOf(session, complaint) {
  const { state, input, mode, activity, fault, played: game, playback, rules } = session;
  const { better, ratings, mistake = null } = game ?? {};
  const differs = better && playback.step === rules.stepsBefore(better.replay, better.at) + 1;
  const hinted = better ? differs && better.plan[better.at] : activity.isHinted && game?.advice;
  /** @type {(move: unknown) => number[]} */
  const piecesOf = (move) => [move].flat().filter((piece) => typeof piece === "number");
  /** @type {Map<number, { score: number | null, isBest: boolean }>} By move. */
  const worth = new Map();
  for (const { move, reachable: score } of ratings?.moves ?? [])
    worth.set(move, { score, isBest: score !== null && score === ratings?.reachable });
  return {
    ...activity,
    ...playback,
    input,
    mode,
    typing: state.typing,
    box: state.box,
    places: session.draft.places,
    answer: mode === "solve" ? session.solving.value?.reply : null,
    canMove: game?.canMove ?? false,
    revealed: Boolean(game) && activity.demo === "escape",
    sent: game ? activity.queue.flat() : [], // the moves that are on their way
    hint: piecesOf(hinted),
    mistake: mistake === null || activity.demo !== null ? [] : piecesOf(game?.plan[mistake]),
    worth,
    named: [...(fault ? explain(fault, session).named : []), ...(complaint?.named ?? [])],
    pointer: fault?.pointer ?? "", // where the API found a fault
  };
}

/** @type {(session: Session, actions: Actions) => Child[]} */
function drawStepper({ playback: { step, last, isPlaying } }, { stopAt, playFrom }) {
  const play = () => playFrom(step === last ? 0 : step + 1);
  const input = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    stopAt(target.valueAsNumber);
  return [
    button("Back", step > 0 ? () => stopAt(step - 1) : null),
    button(isPlaying ? "Pause" : "Play", isPlaying ? () => stopAt(step) : play, {
      class: "toggle heir",
    }),
    button("Next", step < last ? () => stopAt(step + 1) : null),
    h("input#step", { type: "range", min: 0, max: last, value: step, "aria-label": "Step", input }),
    h("span#step-count", `${step} / ${last}`),
  ];
}

/** @type {(session: Session, game: Game, actions: Actions) => Child[]} */
function drawGameControls({ rules, activity }, game, actions) {
  const { showsWorth, queue, selected } = activity;
  const isAiming = Boolean(rules.hasVolleys) && selected.length > 0;
  const hasMoved = game.plan.length + queue.length > rules.opening.length;
  const reveal = () => actions.showDemo("escape");
  const rate = () => actions.rateMoves(!showsWorth);
  return [
    button("Take back", hasMoved || isAiming ? () => actions.takeBack() : null),
    button("Start over", hasMoved ? () => actions.startOver() : null),
    button("Hint", game.canMove ? () => actions.askForHint() : null, { class: "heir" }),
    rules.review ? null : button("Rate moves", rate, { "aria-pressed": showsWorth }),
    rules.reveal
      ? button(rules.reveal.label, game.replay && rules.reveal.isThere(game.replay) ? reveal : null)
      : null,
  ];
}

/** @type {(session: Session, scene: Scene, actions: Actions) => Child[]} */
function drawControls(session, scene, actions) {
  const { puzzle, played, mode } = session;
  const own = puzzle.controls?.(scene, actions) ?? [];
  if (played && !played.better && !scene.revealed)
    return [...own, ...drawGameControls(session, played, actions)];
  if (mode !== "edit") return scene.replay?.steps.length ? drawStepper(session, actions) : [];
  const tools = Object.keys(puzzle.tools).map((tool) =>
    button(tool, () => actions.pickTool(tool), { "aria-pressed": tool === scene.tool }),
  );
  return [...(tools.length > 1 ? tools : []), ...own];
}

/**
 * What the marks on the board mean, as far as there are any.
 * @type {(session: Session, game: Game, scene: Scene) => string}
 */
function legendOf({ rules }, { rating, mistake }, { worth, mistake: ringed }) {
  if (worth.size > 0)
    return `Each badge is the best total of ${plural(rules.unit)} after that move.`;
  if (mistake !== null && ringed.length > 0)
    return `${nameOfMove(rules, mistake)}, the first mistake, has the red ring.`;
  if (rating.problem?.code === "search_limit") return "The moves cannot all be rated in time.";
  if (rating.problem) return "The service did not rate the moves.";
  return rating.isPending ? "Rating the moves…" : "";
}

/** @type {(session: Session, scene: Scene) => string} */
function captionOf(session, scene) {
  const { puzzle, rules, mode, played: game } = session;
  const { selected, tool, isHinted, demo } = scene;
  if (mode === "edit")
    return `${selected.length ? `You chose node ${selected[0]}. Escape lets go. ` : ""}${puzzle.tools[tool]}`;
  if (!game || demo !== null) {
    const isAtStart = scene.step === 0 && scene.last > 0 && !scene.isPlaying;
    return rules.narrate(scene) + (isAtStart ? " Press Play or Next." : "");
  }
  const legend = legendOf(session, game, scene);
  if (!isHinted || selected.length > 0) return `${rules.narrate(scene)} ${legend}`.trim();
  if (game.advice !== undefined) return `Hint: ${rules.advise(game.advice)}. ${legend}`.trim();
  if (game.review?.reachable === null) return "No plan is known to succeed, so there is no hint.";
  if (game.review) return `No move can gain more, so you may stop here. ${legend}`.trim();
  return game.reviewing.problem || session.state.outage
    ? "No hint is known."
    : "Looking for a hint…";
}

/** @type {(session: Session) => Child} */
function drawPlaceholder(session) {
  const { input, mode, fault, reading, solving, rules } = session;
  const plan = mode === "solve" && solving.value?.plan;
  if (plan) {
    const heading = `This puzzle is too large to draw. Its plan has ${counted(plan.length, "move")}:`;
    const moves = h("code", { "aria-label": rules.planField }, listed(plan, ", ", Infinity));
    return h("div.plan.scrolls", { tabindex: 0 }, h("p", heading), moves);
  }
  const isLarge = input && !fault && !reading.isPending;
  if (isLarge) return h("p.blank", "This puzzle is too large to draw, but it can be solved.");
  return h("div.blank", h("p", "There is nothing to draw yet."), drawExcerpt(session));
}

/** @type {(session: Session) => Child} */
function drawMoves({ played: game, solving, mode, canDraw, activity, playback, rules }) {
  const { better, mistake } = game ?? {};
  const plan = better?.plan ?? game?.plan ?? (mode === "solve" && canDraw && solving.value?.plan);
  if (!plan) return null;
  const [marked, mark, sign] = better ? [better.at, "better", " ✓"] : [mistake, "mistake", " ✗"];
  const { replay, step } = playback;
  const current = replay ? plan.findLastIndex((_, at) => rules.stepsBefore(replay, at) < step) : -1;
  const items = [...plan, ...(game ? activity.queue : [])]
    .slice(0, MOST_LISTED_MOVES)
    .map((move, at) => {
      const state = at === marked ? mark : at >= plan.length && "sent";
      const place = at === current && { "aria-current": "step", follow: step };
      return h("li", { class: state, ...place }, spelled(move), at === marked ? sign : null);
    });
  const label = better ? "The better line" : game ? "Your moves" : "The plan";
  return h("ol#moves.row.scrolls", { "aria-label": label }, ...items);
}

/** @type {(session: Session, actions: Actions) => Child} */
export function drawStage(session, actions) {
  const { puzzle, mode, fault } = session;
  // A sentence about a mark in the text needs that text in view.
  const canDraw = session.canDraw && !(fault && explain(fault, session).isAboutMark);
  const complaint = complaintOf(session);
  const scene = sceneOf(session, complaint);
  const modes = /** @type {Mode[]} */ (Object.keys(MODES)).map((other) =>
    button(MODES[other], () => actions.enter(other), { "aria-pressed": other === mode }),
  );
  const modeSwitch = h("div.segments", { role: "group", "aria-label": "Mode" }, ...modes);
  const board = canDraw ? puzzle.draw(scene, actions) : drawPlaceholder(session);
  const caption = complaint?.text ?? (canDraw ? captionOf(session, scene) : "");
  return h(
    "section#stage.card",
    { "aria-label": "Board", tabindex: -1 },
    h("div.stage-head", modeSwitch, drawStatus(session, actions)),
    h("div#board", { tabindex: -1 }, board),
    h(
      "div#controls.row",
      { tabindex: -1 },
      ...(canDraw ? drawControls(session, scene, actions) : []),
    ),
    h("p#caption", { "aria-live": "polite", class: complaint && "bad" }, caption),
    drawMoves(session),
  );
}
