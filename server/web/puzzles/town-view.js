/** Draws a mafia game: a bar of guilt for each player, and the table of reactions. */
import { button, html, icon } from "../dom.js";

/** @import { Actions, Scene } from "../types.js" */
/** @import { Input, Replay } from "./mafia.js" */

const MOST_TABULATED_PLAYERS = 16;
const GLIDE = { duration: 500, easing: "ease-out" };

/** @type {Map<string, string>} Where each bar and line was last drawn, so that it can glide on. */
const lastDrawn = new Map();

/**
 * @param {HTMLElement} element
 * @param {"width" | "left"} property
 * @param {number} player
 * @param {string} value
 */
function glide(element, property, player, value) {
  const before = lastDrawn.get(property + player) ?? value;
  lastDrawn.set(property + player, value);
  element.style[property] = value;
  if (before !== value && matchMedia("(prefers-reduced-motion: no-preference)").matches) {
    element.animate({ [property]: [before, value] }, GLIDE);
  }
  return element;
}

/**
 * One range for the whole game. Only differences in guilt matter, so it need not start at 0.
 * @param {Scene<Input, Replay>} scene
 */
function rangeOf({ input, replay }) {
  const values = [input, ...(replay?.steps ?? [])]
    .flatMap(({ guilt }) => guilt)
    .filter((value) => value !== null);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(10, Math.ceil((most - least) / 4));
  return { min: least - margin, max: most + margin };
}

/**
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => void} set
 * @param {Record<string, string | number>} attributes
 */
function numberField(label, value, set, attributes = {}) {
  /** @param {{ target: HTMLInputElement }} event */
  const change = ({ target }) => {
    // After the focus has moved on, so that the redraw keeps it where the user sent it.
    if (target.value !== "") setTimeout(() => set(target.valueAsNumber));
  };
  return html("input", {
    type: "number",
    ...attributes,
    value,
    "aria-label": label,
    "data-key": label,
    change,
  });
}

/**
 * @param {Input} input
 * @param {number} player
 * @returns {Input}
 */
function withoutPlayer({ guilt, reactions, mafia }, player) {
  /** @type {(item: unknown, at: number) => boolean} */
  const stays = (_, at) => at !== player;
  return {
    guilt: guilt.filter(stays),
    reactions: reactions.filter(stays).map((row) => row.filter(stays)),
    mafia: mafia >= player ? Math.max(0, mafia - 1) : mafia,
  };
}

/**
 * @param {Input} input
 * @returns {Input}
 */
function withPlayer({ guilt, reactions, mafia }) {
  const grown = [...guilt, Math.min(...guilt)];
  return {
    guilt: grown,
    reactions: [...reactions.map((row) => [...row, 0]), grown.map(() => 0)],
    mafia,
  };
}

/**
 * @param {Input} input
 * @param {number} player
 * @param {string} label
 * @param {(() => void) | null} click
 */
function drawName({ mafia }, player, label, click) {
  const isMafia = player === mafia;
  const attributes = {
    class: "name",
    "data-key": `player-${player}`,
    "aria-label": label + (isMafia ? ", the mafia" : ""),
  };
  return html(
    click ? "button" : "span",
    { ...attributes, role: click ? null : "img", click },
    String(player),
    isMafia ? icon("mafia") : null,
  );
}

/**
 * @param {Scene<Input, Replay>} scene
 * @param {Actions<Input>} actions
 */
function editableRows(scene, { change }) {
  const { input, pointer } = scene;
  const range = rangeOf(scene);
  const rows = input.guilt.map((value, player) => {
    const set = (/** @type {number} */ guilt) =>
      change({ ...input, guilt: input.guilt.with(player, guilt) });
    const remove = () => input.guilt.length > 1 && change(withoutPlayer(input, player));
    return html(
      "div",
      { class: pointer === `/guilt/${player}` ? "player faulty" : "player" },
      drawName(input, player, `Player ${player}`, () => change({ ...input, mafia: player })),
      numberField(`Guilt of player ${player}`, value, set, { type: "range", ...range }),
      numberField(`Exact guilt of player ${player}`, value, set),
      button("×", remove, {
        "aria-label": `Remove player ${player}`,
        "data-key": `remove-${player}`,
      }),
    );
  });
  return [
    ...rows,
    html(
      "div",
      {},
      button("Add player", () => change(withPlayer(input))),
    ),
  ];
}

/**
 * @param {Scene<Input, Replay>} scene
 * @param {Actions<Input>} actions
 */
function playedRows(scene, { move }) {
  const { input, mode, replay, step } = scene;
  const played = replay?.steps.slice(0, step) ?? [];
  const { guilt } = played.at(-1) ?? input;
  const { min, max } = rangeOf(scene);
  const percent = (/** @type {number | null} */ value) =>
    `${(((value ?? min) - min) / (max - min)) * 100}%`;
  return guilt.map((value, player) => {
    const death = played.find(({ victim }) => victim === player);
    const states = [
      player === input.mafia && "mafia",
      death && "dead",
      death && death === played.at(-1) && "victim",
    ];
    const level =
      guilt[input.mafia] === null
        ? null
        : glide(html("div", { class: "level" }), "left", player, percent(guilt[input.mafia]));
    return html(
      "div",
      { class: ["player", ...states].filter(Boolean).join(" ") },
      drawName(
        input,
        player,
        `Player ${player}`,
        mode === "play" && replay ? () => move(player) : null,
      ),
      html(
        "div",
        { class: "track" },
        glide(html("div", { class: "bar" }), "width", player, percent(value)),
        level,
      ),
      html(
        "span",
        {},
        death ? { night: "☾ killed", day: "☼ lynched" }[death.phase] : String(value),
      ),
    );
  });
}

/**
 * @param {Scene<Input, Replay>} scene
 * @param {Actions<Input>} actions
 */
function drawReactions({ input, mode, replay, step, pointer }, { change }) {
  const last = replay?.steps[step - 1];
  /** @type {(row: number[], victim: number) => Element[]} */
  const cells = (row, victim) =>
    row.map((value, player) => {
      const set = (/** @type {number} */ reaction) =>
        change({ ...input, reactions: input.reactions.with(victim, row.with(player, reaction)) });
      return html(
        "td",
        { class: pointer === `/reactions/${victim}/${player}` ? "faulty" : null },
        mode === "edit"
          ? numberField(`Change for ${player} when ${victim} is killed`, value, set)
          : (value > 0 ? "+" : "") + value,
      );
    });
  return html(
    "div",
    { class: "reactions", "data-key": "reactions" },
    html(
      "table",
      {},
      html("caption", {}, "How a kill shifts each player’s guilt"),
      html(
        "thead",
        {},
        html(
          "tr",
          {},
          html("td"),
          ...input.guilt.map((_, player) => html("th", { scope: "col" }, String(player))),
        ),
      ),
      html(
        "tbody",
        {},
        ...input.reactions.map((row, victim) =>
          html(
            "tr",
            { class: last?.phase === "night" && last.victim === victim ? "applied" : null },
            html("th", { scope: "row" }, `Kill ${victim}`),
            ...cells(row, victim),
          ),
        ),
      ),
    ),
  );
}

/** @param {Scene<Input, Replay>} scene */
function headingOf({ mode, replay, step }) {
  const played = replay?.steps.slice(0, step) ?? [];
  const phase = played.at(-1)?.phase;
  const number = played.filter((other) => other.phase === phase).length;
  return mode === "solve" && phase ? `Guilt after ${phase} ${number}` : "Guilt";
}

/**
 * @param {Scene<Input, Replay>} scene
 * @param {Actions<Input>} actions
 */
export function drawTown(scene, actions) {
  const rows = (scene.mode === "edit" ? editableRows : playedRows)(scene, actions);
  return html(
    "div",
    { class: "town" },
    html(
      "div",
      { class: "players", "data-key": "players" },
      html("div", { class: "phase" }, headingOf(scene)),
      ...rows,
    ),
    scene.input.guilt.length <= MOST_TABULATED_PLAYERS ? drawReactions(scene, actions) : null,
  );
}
