/** Edits a mafia game, as one table with a row for each player. */
import { button, h, icon, table } from "../dom.js";
import { once } from "../presses.js";

/** @import { Actions, Scene } from "../types.js" */
/** @import { Input } from "./mafia.js" */

export const MOST_PLAYERS = 64;
const MOST_IN_LARGE_TYPE = 8;

/**
 * Each key that leaves a whole number counts at once, so nothing waits for the field to be left.
 * All that is typed in one visit to a field is undone together, however slowly.
 * @param {Scene} scene
 * @param {Actions} actions
 * @param {number} player
 * @param {number | null} other The column of a shift, or null for the player's guilt.
 */
function drawCell({ input, before, typing, pointer, unfinished }, actions, player, other) {
  /** @typedef {{ target: HTMLInputElement, key?: string }} FieldEvent */
  const [label, place] =
    other === null
      ? [`Guilt of player ${player}`, `/guilt/${player}`]
      : [`Shift for ${other} when ${player} is killed`, `/reactions/${player}/${other}`];
  const valueIn = (/** @type {any} */ game) =>
    other === null ? game?.guilt?.[player] : game?.reactions?.[player]?.[other];
  const withValue = (/** @type {number} */ value) => {
    const { guilt, reactions } = input;
    if (other === null) return { ...input, guilt: guilt.with(player, value) };
    return { ...input, reactions: reactions.with(player, reactions[player].with(other, value)) };
  };
  const value = valueIn(input);
  const restore = (/** @type {FieldEvent} */ { target }) => {
    target.value = typing?.place === place ? valueIn(typing.before) : value;
    actions.abandon(place);
    return target.value;
  };
  // A new player is shown by the guilt. After a removal, the table stays where it is.
  const added = input.guilt.length - before?.guilt?.length;
  const isNews = valueIn(before) !== value && (added === 0 || (added > 0 && other === null));
  const news = isNews ? value : null;
  return h(
    "td",
    {
      class: pointer === place ? "faulty" : null,
      follow: pointer === place ? place : news,
    },
    h("input", {
      type: "number",
      "aria-label": label,
      ...(unfinished === place ? {} : { value }),
      focus(/** @type {FieldEvent} */ { target }) {
        actions.beginTyping();
        target.select();
      },
      input(/** @type {FieldEvent} */ { target }) {
        if (Number.isInteger(target.valueAsNumber))
          actions.change(withValue(target.valueAsNumber), place);
        else actions.typedNoNumber(place);
      },
      keydown(/** @type {FieldEvent} */ event) {
        if (event.key === "Escape" && restore(event)) event.target.select();
      },
      blur(/** @type {FieldEvent} */ event) {
        if (Number.isInteger(event.target.valueAsNumber) || !event.target.isConnected) return;
        actions.tell(`${label} needs a whole number, so it is ${restore(event)} again.`);
      },
    }),
  );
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
  const add = () => {
    const rows = [...reactions.map((row) => [...row, 0]), grown.map(() => 0)];
    if (guilt.length === MOST_PLAYERS) tell(`A game has at most ${MOST_PLAYERS} players.`);
    else change({ ...input, guilt: grown, reactions: rows });
  };
  return button("Add player", add);
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 * @param {number} player
 */
function drawRow(scene, actions, player) {
  const { input, named, pointer } = scene;
  /** @type {Input} */
  const { reactions, mafia } = input;
  const row = reactions[player] ?? [];
  const isMafia = player === mafia;
  // The next row takes its place under the pointer.
  const remove = once(() => {
    if (!isMafia) return actions.change(withoutPlayer(input, player));
    actions.tell(`Player ${player} is the mafia. Make another player the mafia first.`, [player]);
  });
  const follow = pointer === `/reactions/${player}` ? pointer : null;
  const appoint = () => actions.change({ ...input, mafia: player });
  const name = button([String(player), isMafia ? icon("mafia") : null], appoint, {
    class: "name",
    "aria-label": `Player ${player}${isMafia ? ", the mafia" : ""}`,
  });
  return h(
    "tr",
    h("th", { scope: "row", class: named.includes(player) && "faulty", follow }, name),
    ...[null, ...row.keys()].map((other) => drawCell(scene, actions, player, other)),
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
  const editor = table(
    {
      class: guilt.length <= MOST_IN_LARGE_TYPE ? "editor roomy" : "editor",
      style: { "--guilt": widest(guilt), "--shift": widest(reactions.flat()) },
    },
    "Killing a row’s player shifts each column’s guilt by:",
    ["Player", "Guilt", ...guilt.keys()].map((title, at) =>
      h("th", { scope: "col", class: at === 0 && "corner" }, String(title)),
    ),
    guilt.map((_, player) => drawRow(scene, actions, player)),
  );
  return h("div.town.scrolls", { key: "editor", tabindex: -1 }, editor);
}
