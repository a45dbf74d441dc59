/** The geometry that the layouts share. Graphs may be disconnected while they are edited. */

/** @import { Box } from "../types.js" */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ count: number, edges: number[][], isRooted: boolean, isDirected?: boolean }} Graph */

/** The distance between neighbours when there is ample room, in pixels. */
export const WIDEST_GAP = 88;

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/**
 * Without loops, repeats, and edges that lead to no node.
 * @param {Graph} graph
 */
export function neighboursOf({ count, edges }) {
  const near = times(count, () => /** @type {Set<number>} */ (new Set()));
  for (const [a, b] of edges) {
    if (a === b || !near[a] || !near[b]) continue;
    near[a].add(b);
    near[b].add(a);
  }
  return near.map((nodes) => [...nodes]);
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/**
 * Whether the line from `a` to `b` passes within `reach` of a point between its ends.
 * @param {Point} a
 * @param {Point} b
 * @param {Point} point
 * @param {number} reach
 */
export function passes(a, b, point, reach) {
  const [dx, dy, px, py] = [b.x - a.x, b.y - a.y, point.x - a.x, point.y - a.y];
  const [along, square] = [dx * px + dy * py, dx * dx + dy * dy];
  return along > 0 && along < square && (dx * py - dy * px) ** 2 < reach * reach * square;
}

/** @param {Point[]} points */
export function narrowestGap(points) {
  return Math.min(...points.flatMap((a, at) => points.slice(0, at).map((b) => distance(a, b))));
}

/** @param {Point[]} points */
export function boundsOf(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/**
 * Centres points, which are about 1 apart, in the box, as far apart as it allows.
 * @param {Point[]} points
 * @param {Box} box
 * @param {number} distortion How much more one axis may be stretched than the other.
 */
export function stretched(points, box, distortion) {
  const { left, top, width, height } = boundsOf(points);
  const wide = Math.min(2 * WIDEST_GAP, box.width / (width + 1.1));
  const tall = Math.min(2 * WIDEST_GAP, box.height / (height + 1.1));
  const [scaleX, scaleY] = [Math.min(wide, tall * distortion), Math.min(tall, wide * distortion)];
  return points.map(({ x, y }) => ({
    x: Math.round(box.width / 2 + (x - left - width / 2) * scaleX),
    y: Math.round(box.height / 2 + (y - top - height / 2) * scaleY),
  }));
}

/**
 * @param {Point[]} points
 * @param {number} angle
 */
export function turned(points, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos }));
}
