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
/** @typedef {{ points: Point[], gap: number, box: Box }} Placing No two points are nearer than `gap`. */

const COMFORTABLE_GAP = 46;
const MOST_REMEMBERED = 300;

/** @type {Map<string, Placing>} By graph, so that Undo brings its places back too. */
const remembered = new Map();

/** @param {Graph} graph */
function keyOf({ count, edges, isRooted }) {
  return `${isRooted} ${count} ${edges}`;
}

/**
 * @param {Graph} graph
 * @param {Placing} placing
 */
function remember(graph, placing) {
  remembered.delete(keyOf(graph));
  remembered.set(keyOf(graph), placing);
  if (remembered.size > MOST_REMEMBERED) remembered.delete([...remembered.keys()][0]);
  return placing;
}

/**
 * @param {Graph} graph
 * @param {Box} box
 */
export function placeAfresh(graph, box) {
  const natural = graph.isRooted ? hangingLayout(graph) : springLayout(graph);
  const turns = graph.isRooted
    ? [natural]
    : [0, 2, 1].map((eighths) => turned(natural, (eighths * Math.PI) / 4));
  let points = turns
    .map((layout) => stretched(layout, box, graph.isRooted ? 3 : 1.5))
    .reduce((best, other) =>
      narrowestGap(other) > 1.2 * Math.min(WIDEST_GAP, narrowestGap(best)) ? other : best,
    );
  if (narrowestGap(points) < COMFORTABLE_GAP)
    points = stretched(folded(graph, turns, box), box, 1.5);
  return remember(graph, { points, gap: Math.min(WIDEST_GAP, narrowestGap(points)), box });
}

/**
 * A box of nearly the same size only scales the picture.
 * @param {Graph} graph
 * @param {Box} box
 */
export function placingOf(graph, box) {
  const known = remembered.get(keyOf(graph));
  const isAlike = (/** @type {number} */ a, /** @type {number} */ b) =>
    a < 1.25 * b && b < 1.25 * a;
  return known && isAlike(known.box.width, box.width) && isAlike(known.box.height, box.height)
    ? known
    : placeAfresh(graph, box);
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
        x: parent.x + reach * gap * Math.cos(angle),
        y: parent.y + reach * gap * Math.sin(angle),
      };
      const room = Math.min(...points.map((point) => distance(point, spot))) / gap;
      if (room < 1) continue;
      const outside =
        Math.max(
          Math.abs(spot.x - box.width / 2) - box.width / 2,
          Math.abs(spot.y - box.height / 2) - box.height / 2,
        ) /
          gap +
        0.5;
      const hidden =
        points.filter((point) => passes(parent, spot, point, gap * 0.42)).length +
        lines.filter(([a, b]) => passes(a, b, spot, gap * 0.42)).length;
      const crowd = points.reduce((sum, point) => sum + (gap / distance(point, spot)) ** 4, 0);
      const cost =
        reach +
        2 * Math.max(0, outside) +
        3 * hidden +
        crowd / 2 +
        (graph.isRooted ? 1 - Math.sin(angle) : 0) / 2;
      if (cost < best.cost) best = { spot, cost };
    }
  }
  return best.spot;
}

/**
 * Passes the places on to a graph with other edges, one leaf more, or one node less.
 * @param {Graph} before
 * @param {Graph} after
 * @param {Box} box
 * @param {number | null} removed
 */
export function keepPlaces(before, after, box, removed) {
  const placing = placingOf(before, box);
  const points = placing.points.filter((_, node) => node !== removed);
  if (after.count > points.length) points.push(freeSpot(after, placing));
  remember(after, { ...placing, points });
}
