/** Edits a mafia game, as one table with a row for each player. */
import { button, h, icon } from "../dom.js";

/** @import { Actions, Scene } from "../types.js" */
/** @import { Input } from "./mafia.js" */

export const MOST_PLAYERS = 64;
const MOST_IN_LARGE_TYPE = 8;

/** What the focused field held when it was entered. */
let entered = 0;

/**
 * Each key that leaves a whole number counts at once, so nothing waits for the field to be left.
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => Input} withValue
 * @param {Actions} actions
 */
function numberField(label, value, withValue, { change, tell }) {
  /** @typedef {{ target: HTMLInputElement }} FieldEvent */
  return h("input", {
    type: "number",
    "aria-label": label,
    value,
    focus(/** @type {FieldEvent} */ { target }) {
      entered = value;
      target.select();
    },
    input(/** @type {FieldEvent} */ { target }) {
      if (Number.isInteger(target.valueAsNumber)) change(withValue(target.valueAsNumber), label);
    },
    blur(/** @type {FieldEvent} */ { target }) {
      if (Number.isInteger(target.valueAsNumber) || !target.isConnected) return;
      change(withValue(entered), label);
      tell(`${label} needs a whole number, so it is ${entered} again.`);
    },
  });
}

/**
 * @param {Input} input
 * @param {number} player
 * @returns {Input}
 */
function withoutPlayer(input, player) {
  const { guilt, reactions, mafia } = input;
  return {
    ...input,
    guilt: guilt.toSpliced(player, 1),
    reactions: reactions.toSpliced(player, 1).map((row) => row.toSpliced(player, 1)),
    mafia: mafia > player ? mafia - 1 : mafia,
  };
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function drawAddPlayer({ input }, { change, tell }) {
  /** @type {Input} */
  const { guilt, reactions } = input;
  const grown = [...guilt, Math.min(...guilt)];
  return button("Add player", () => {
    if (guilt.length === MOST_PLAYERS) tell(`A game has at most ${MOST_PLAYERS} players.`);
    else
      change({
        ...input,
        guilt: grown,
        reactions: [...reactions.map((row) => [...row, 0]), grown.map(() => 0)],
      });
  });
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 * @param {number} player
 */
function drawRow({ input, pointer, named }, actions, player) {
  /** @type {Input} */
  const { guilt, reactions, mafia } = input;
  const row = reactions[player] ?? [];
  const remove = (/** @type {MouseEvent} */ { detail }) => {
    if (player === mafia)
      actions.tell(`Player ${player} is the mafia. Make another player the mafia first.`);
    else if (detail <= 1) actions.change(withoutPlayer(input, player));
  };
  /** @type {(place: string, field: import("../dom.js").View) => import("../dom.js").View} */
  const cell = (place, field) =>
    h("td", pointer === place ? { class: "faulty", follow: place } : {}, field);
  const name = {
    type: "button",
    class: "name",
    "aria-label": `Player ${player}${player === mafia ? ", the mafia" : ""}`,
  };
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row", class: named.includes(player) ? "faulty" : null },
      h(
        "button",
        { ...name, click: () => actions.change({ ...input, mafia: player }) },
        String(player),
        player === mafia ? icon("mafia") : null,
      ),
    ),
    cell(
      `/guilt/${player}`,
      numberField(
        `Guilt of player ${player}`,
        guilt[player],
        (value) => ({ ...input, guilt: guilt.with(player, value) }),
        actions,
      ),
    ),
    ...row.map((shift, other) => {
      const withShift = (/** @type {number} */ value) => ({
        ...input,
        reactions: reactions.with(player, row.with(other, value)),
      });
      return cell(
        `/reactions/${player}/${other}`,
        numberField(`Shift for ${other} when ${player} is killed`, shift, withShift, actions),
      );
    }),
    h("td", { key: "remove" }, button("×", remove, { "aria-label": `Remove player ${player}` })),
  );
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function drawTownEditor(scene, actions) {
  /** @type {Input} */
  const { guilt, reactions } = scene.input;
  const widest = (/** @type {number[]} */ values) =>
    `${Math.max(3, ...values.map((value) => String(value).length))}ch`;
  return h(
    "div",
    { key: "editor", class: "town scrolls", tabindex: -1 },
    h(
      "table",
      {
        class: guilt.length <= MOST_IN_LARGE_TYPE ? "editor roomy" : "editor",
        style: { "--guilt": widest(guilt), "--shift": widest(reactions.flat()) },
      },
      h("caption", {}, "Killing a row’s player shifts each column’s guilt by:"),
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", { scope: "col" }, "Player"),
          h("th", { scope: "col" }, "Guilt"),
          ...guilt.map((_, player) => h("th", { scope: "col" }, String(player))),
        ),
      ),
      h("tbody", {}, ...guilt.map((_, player) => drawRow(scene, actions, player))),
    ),
  );
}
