/** Dice for the random puzzles. */

/**
 * @param {number} low
 * @param {number} high Included.
 */
export function roll(low, high) {
  return low + Math.floor(Math.random() * (high - low + 1));
}

/**
 * @template T
 * @param {number} length
 * @param {(index: number) => T} make
 */
export function times(length, make) {
  return Array.from({ length }, (_, index) => make(index));
}

/**
 * @param {number} nodeCount
 * @param {number} reach How far back a node's parent may lie.
 */
export function randomTree(nodeCount, reach) {
  return times(nodeCount - 1, (last) => [roll(Math.max(0, last - reach), last), last + 1]);
}
