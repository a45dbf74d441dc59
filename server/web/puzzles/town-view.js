/** Draws a mafia game in progress: each player's guilt as a bar, with tonight's shift beside it. */
import { button, h, icon, table } from "../dom.js";
import { once } from "../presses.js";

/** @import { Actions, Scene } from "../types.js" */
/** @import { Input, Step } from "./mafia.js" */

/**
 * The dead keep the guilt that they had last, so that a lynching can be understood.
 * @param {Input} input
 * @param {Step[]} played
 */
export function guiltAt(input, played) {
  return played.reduce(
    (before, { guilt }) => guilt.map((value, player) => value ?? before[player]),
    input.guilt,
  );
}

/** @param {number} shift */
function signed(shift) {
  return shift > 0 ? `+${shift}` : String(shift).replace("-", "−");
}

/**
 * One range for the whole game. Only differences in guilt matter, so it need not start at 0.
 * @param {Scene} scene
 */
function fractionOf({ input, replay }) {
  const values = [input, ...(replay?.steps ?? [])]
    .flatMap(({ guilt }) => guilt)
    .filter((value) => value !== null);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(10, (most - least) / 8);
  return (/** @type {number} */ value) => (value - least + margin) / (most - least + 2 * margin);
}

/**
 * Whose death the shown shifts are for, and the words for that.
 * @param {Scene} scene
 * @param {Step[]} played
 * @returns {{ victim: number | undefined, heading: string }}
 */
function tonight({ canMove, input, replay, considered }, played) {
  const nights = played.filter(({ phase }) => phase === "night");
  const isAlive = considered !== input.mafia && !played.some(({ victim }) => victim === considered);
  if (canMove && considered !== null && isAlive && played.length === replay.steps.length) {
    return { victim: considered, heading: `If you kill player ${considered}` };
  }
  const [victim, last] = [nights.at(-1)?.victim, played.at(-1)];
  if (!last) return { victim, heading: "Guilt at the start" };
  const night = victim === undefined ? "First day" : `Night ${nights.length}: ${victim} is killed`;
  return {
    victim,
    heading: last.phase === "day" ? `${night}, and ${last.victim} is lynched` : night,
  };
}

/**
 * The one player who is kept in view, and why. The caption speaks of the first that there is.
 * @type {(scene: Scene, played: Step[]) => [number | undefined, string]}
 */
function newsOf({ named, hint, mistake, isPlaying }, played) {
  if (named.length > 0) return [named[0], "named"];
  if (hint.length > 0) return [hint[0], "hinted"];
  if (mistake.length > 0 && !isPlaying) return [mistake[0], "mistake"];
  return [played.at(-1)?.victim, "victim"];
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 * @param {Step[]} played
 * @param {number[]} shifts
 */
function drawPlayers(scene, actions, played, shifts) {
  const { input, canMove, step } = scene;
  const guilt = guiltAt(input, played);
  const fraction = fractionOf(scene);
  const digits = `${Math.max(...guilt.map((value) => String(value).length))}ch`;
  const [followed, why] = newsOf(scene, played);
  const consider = (/** @type {number | null} */ player) => () => actions.consider(player);
  return guilt.map((value, player) => {
    const death = played.find(({ victim }) => victim === player);
    const isLatest = death !== undefined && death === played.at(-1);
    const fate = death && { night: "killed", day: "lynched" }[death.phase];
    const worth = scene.worth.get(player);
    const marks = {
      mafia: player === input.mafia,
      dead: death && !isLatest,
      victim: isLatest,
      faulty: scene.named.includes(player),
      sent: scene.sent.includes(player),
      hinted: scene.hint.includes(player),
      mistake: scene.mistake.includes(player),
    };
    const label = [
      `Player ${player}`,
      marks.mafia && "the mafia",
      fate,
      `guilt ${value}`,
      worth && `worth ${worth.score}`,
    ];
    const figure = fate === "killed" ? fate : `${value}${fate ? ` ${fate}` : ""}`;
    const content = [
      h("span.name", String(player), marks.mafia ? icon("mafia") : null),
      h("span.track", h("span.bar"), h("span.level"), h("span.figure", figure)),
      h("span.shift", shifts[player] === undefined || death ? "" : signed(shifts[player])),
      worth ? h("span.worth", { class: worth.isBest && "best" }, String(worth.score)) : null,
    ];
    const classes = Object.entries(marks).flatMap(([mark, isSet]) => (isSet ? [mark] : []));
    // A second kill would be refused, and that would cut the night short on screen.
    const kill = once(() => actions.move(player));
    return button(content, canMove ? kill : null, {
      class: ["player", ...classes].join(" "),
      "aria-label": label.filter(Boolean).join(", "),
      tabindex: canMove ? 0 : -1,
      follow: player === followed ? `${step} ${why}` : null,
      style: {
        "--guilt": fraction(value),
        "--level": fraction(guilt[input.mafia] ?? value),
        "--digits": digits,
      },
      mouseenter: consider(player),
      mouseleave: consider(null),
      focus: consider(player),
      blur: consider(null),
    });
  });
}

/**
 * @param {Input} input
 * @param {number | undefined} applied
 */
function drawReactions({ guilt, reactions, mafia }, applied) {
  const column = (/** @type {number} */ player) => ({ class: player === mafia ? "mafia" : null });
  const drawRow = (/** @type {number[]} */ row, /** @type {number} */ victim) =>
    h(
      "tr",
      { class: victim === applied ? "applied" : null },
      h("th", { scope: "row", follow: victim === applied || null }, `Kill ${victim}`),
      ...row.map((shift, player) => h("td", column(player), signed(shift))),
    );
  const head = guilt.map((_, player) =>
    h(
      "th",
      { scope: "col", ...column(player) },
      player === mafia ? icon("mafia") : null,
      String(player),
    ),
  );
  const caption = "How each kill shifts each player’s guilt";
  const shifts = table({}, caption, [h("td.corner"), ...head], reactions.map(drawRow));
  return h("div.reactions.scrolls", { tabindex: 0 }, shifts);
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function drawTown(scene, actions) {
  const { input, replay, step } = scene;
  /** @type {Step[]} */
  const played = replay?.steps.slice(0, step) ?? [];
  const { victim, heading } = tonight(scene, played);
  const shifts = (victim !== undefined && input.reactions[victim]) || [];
  const own = guiltAt(input, played)[input.mafia];
  const mafia = own === undefined ? null : h("span.own", icon("mafia"), `${input.mafia}: ${own}`);
  const players = drawPlayers(scene, actions, played, shifts);
  return h(
    "div.town.scrolls",
    { key: "game" },
    h("div.phase", h("span", heading), mafia),
    h("div.players", { class: scene.worth.size > 0 && "rated" }, ...players),
    drawReactions(input, victim),
  );
}
