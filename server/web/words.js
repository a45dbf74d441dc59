/** Phrases that the tabs share. */

/** @import { Optimum } from "./types.js" */

const LONGEST_LIST = 200;

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function counted(count, one, many = one === "sheep" ? one : `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/**
 * @param {number[]} items
 * @param {string} joint
 */
export function listed(items, joint = ", ") {
  const more = items.length - LONGEST_LIST;
  const shown = items.slice(0, LONGEST_LIST).join(joint);
  return more > 0 ? `${shown} and ${more.toLocaleString("en")} more` : shown;
}

/**
 * How a score stands to the most that is possible.
 * @param {number} score
 * @param {Optimum} optimum
 * @param {string} unit
 */
export function compared(score, { lower, upper }, unit) {
  if (score === upper) return "That is the optimum.";
  return `The optimum is ${lower < upper ? `from ${lower} to ` : ""}${counted(upper, unit)}.`;
}
