/** Phrases that the tabs share. */

/** @import { Move, Rules } from "./types.js" */

/** @param {string} unit */
export const plural = (unit) => ({ sheep: "sheep", wolf: "wolves" })[unit] ?? `${unit}s`;

/**
 * @param {number} count
 * @param {string} unit
 */
export function counted(count, unit) {
  return `${count.toLocaleString("en")} ${count === 1 ? unit : plural(unit)}`;
}

/** @param {Move} move */
export function spelled(move) {
  return [move].flat().join("+") || "none";
}

/**
 * @param {Move[]} moves
 * @param {string} joint
 */
export function listed(moves, joint = ", ", most = 24) {
  const shown = moves.slice(0, most).map(spelled).join(joint);
  return moves.length > most
    ? `${shown} and ${(moves.length - most).toLocaleString("en")} more`
    : shown;
}

/**
 * As a player counts: the moves of the opening are not theirs.
 * @param {Rules} rules
 * @param {number} index Into the plan.
 */
export function nameOfMove({ opening }, index) {
  return index < opening.length ? "The start" : `Move ${index - opening.length + 1}`;
}
