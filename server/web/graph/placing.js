/** Gives each node a place in a box, so that none overlaps another and an edit moves none. */
import { folded } from "./fold.js";
import { hangingLayout, springLayout } from "./layout.js";
import {
  WIDEST_GAP,
  distance,
  narrowestGap,
  neighboursOf,
  passes,
  stretched,
  turned,
} from "./shape.js";

/** @import { Box } from "../types.js" */
/** @import { Graph, Point } from "./shape.js" */
/**
 * @typedef {object} Placing
 * @property {string} of The graph.
 * @property {Point[]} points
 * @property {number} gap No two points are nearer.
 * @property {Box} box
 */

const COMFORTABLE_GAP = 46;
const LEAST_GAP = 30;

/** @type {Placing | null} The last that was worked out, which takes a while. */
let fresh = null;

/** @param {Graph} graph */
function keyOf({ count, edges, isRooted }) {
  return `${isRooted} ${count} ${edges}`;
}

/**
 * The widest gap at which every edge can be straight.
 * @param {Graph} graph
 * @param {Point[]} points
 */
function straightGap(graph, points) {
  let gap = Math.min(WIDEST_GAP, narrowestGap(points));
  for (const [a, others] of neighboursOf(graph).entries())
    for (const b of others)
      for (const point of points)
        while (gap >= LEAST_GAP && passes(points[a], points[b], point, gap / 2)) gap--;
  return gap;
}

/**
 * The graph's own shape if it fits. Folding hides that, but small nodes or bent edges are worse.
 * @param {Graph} graph
 * @param {Box} box
 * @returns {Placing}
 */
function placeAfresh(graph, box) {
  const natural = graph.isRooted ? hangingLayout(graph) : springLayout(graph);
  const turns = graph.isRooted
    ? [natural]
    : [0, 2, 1].map((eighths) => turned(natural, (eighths * Math.PI) / 4));
  /** @type {(points: Point[], gap?: number) => Placing} */
  const placing = (points, gap = Math.min(WIDEST_GAP, narrowestGap(points))) => ({
    of: keyOf(graph),
    points,
    gap,
    box,
  });
  const plain = turns
    .map((layout) => placing(stretched(layout, box, graph.isRooted ? 3 : 1.5)))
    .reduce((best, other) => (other.gap > 1.2 * best.gap ? other : best));
  const straight = straightGap(graph, plain.points);
  if (plain.gap >= COMFORTABLE_GAP)
    return straight >= COMFORTABLE_GAP ? placing(plain.points, straight) : plain;
  const fold = placing(stretched(folded(graph, turns, box), box, 1.5));
  const [points, gap] = [fold.points, straightGap(graph, fold.points)];
  if (gap >= Math.max(LEAST_GAP, 1.2 * straight)) return placing(points, gap);
  return straight >= LEAST_GAP ? placing(plain.points, straight) : fold;
}

/**
 * A box of nearly the same size only scales the picture.
 * @param {Graph} graph
 * @param {Box} box
 * @param {Placing | null} drawn By hand, though perhaps of another graph.
 */
export function placingOf(graph, box, drawn) {
  const isAlike = (/** @type {number} */ a, /** @type {number} */ b) =>
    a < 1.25 * b && b < 1.25 * a;
  const fits = (/** @type {Placing | null} */ known) =>
    known?.of === keyOf(graph) &&
    isAlike(known.box.width, box.width) &&
    isAlike(known.box.height, box.height);
  return [drawn, fresh].find(fits) ?? (fresh = placeAfresh(graph, box));
}

/**
 * The best free spot for the graph's last node, around its neighbour.
 * @param {Graph} graph
 * @param {Placing} placing Of the others.
 */
function freeSpot(graph, { points, gap, box }) {
  const near = neighboursOf(graph);
  const parent = points[near[points.length][0]];
  const lines = near.flatMap((others, a) =>
    others.filter((b) => a < b && b < points.length).map((b) => [points[a], points[b]]),
  );
  let best = { spot: parent, cost: Infinity };
  for (let reach = 1.15; reach < best.cost; reach += 0.25) {
    for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 12) {
      const spot = {
        x: Math.round(parent.x + reach * gap * Math.cos(angle)),
        y: Math.round(parent.y + reach * gap * Math.sin(angle)),
      };
      const room = Math.min(...points.map((point) => distance(point, spot))) / gap;
      if (room < 1) continue;
      const [dx, dy] = [Math.abs(spot.x - box.width / 2), Math.abs(spot.y - box.height / 2)];
      const outside = Math.max(dx - box.width / 2, dy - box.height / 2) / gap + 0.5;
      const hidden =
        points.filter((point) => passes(parent, spot, point, gap * 0.6)).length +
        lines.filter(([a, b]) => passes(a, b, spot, gap * 0.6)).length;
      const crowd = points.reduce((sum, point) => sum + (gap / distance(point, spot)) ** 4, 0);
      const climb = graph.isRooted ? 1 - Math.sin(angle) : 0;
      const cost = reach + 2 * Math.max(0, outside) + 3 * hidden + crowd / 2 + climb / 2;
      if (cost < best.cost) best = { spot, cost };
    }
  }
  return best.spot;
}

/**
 * Passes the places on to a graph with other edges, one leaf more, or one node less.
 * @param {Placing} placing
 * @param {Graph} after
 * @param {number | undefined} removed
 * @returns {Placing}
 */
export function keptPlaces(placing, after, removed) {
  const points = placing.points.filter((_, node) => node !== removed);
  if (after.count > points.length) points.push(freeSpot(after, placing));
  return { ...placing, of: keyOf(after), points };
}
