/** The layouts that a graph would have with ample room, with neighbours about 1 apart. */
import { neighboursOf, times } from "./shape.js";

/** @import { Graph, Point } from "./shape.js" */

/**
 * Node 0 on top, and each parent centred over its children.
 * @param {Graph} graph
 */
export function hangingLayout(graph) {
  const neighbours = neighboursOf(graph);
  /** @type {Point[]} */
  const points = [];
  const seen = new Set();
  let leaves = 0;
  /** @type {(node: number, y: number) => number} */
  const place = (node, y) => {
    const children = neighbours[node].filter((next) => !seen.has(next));
    [node, ...children].forEach((next) => seen.add(next));
    const xs = children.map((child) => place(child, y + 1));
    points[node] = { x: xs.length ? (xs[0] + xs[xs.length - 1]) / 2 : leaves++, y };
    return points[node].x;
  };
  times(graph.count, (node) => seen.has(node) || place(node, 0));
  return points;
}

/**
 * @param {number[][]} neighbours
 * @param {number} from
 */
function distancesFrom(neighbours, from) {
  const distances = new Map([[from, 0]]);
  for (const [node, distance] of distances) {
    for (const next of neighbours[node])
      if (!distances.has(next)) distances.set(next, distance + 1);
  }
  const apart = Math.sqrt(neighbours.length) + 1;
  return neighbours.map((_, node) => distances.get(node) ?? apart);
}

/**
 * Moves each point to where its distances to the others best match those in the graph.
 * @param {Point[]} points
 * @param {number[][]} distances
 */
function relax(points, distances) {
  points.forEach((point, node) => {
    let [x, y, weights] = [0, 0, 0];
    points.forEach((other, index) => {
      if (index === node) return;
      const wanted = distances[node][index];
      const stretch = wanted / (Math.hypot(point.x - other.x, point.y - other.y) || 1);
      x += (other.x + (point.x - other.x) * stretch) / wanted ** 2;
      y += (other.y + (point.y - other.y) * stretch) / wanted ** 2;
      weights += 1 / wanted ** 2;
    });
    if (weights > 0) Object.assign(point, { x: x / weights, y: y / weights });
  });
}

/**
 * Edges of about equal length, with the graph's longest stretch from left to right.
 * @param {Graph} graph
 */
export function springLayout(graph) {
  const neighbours = neighboursOf(graph);
  const distances = times(graph.count, (node) => distancesFrom(neighbours, node));
  const farthest = (/** @type {number} */ node) =>
    distances[node].indexOf(Math.max(...distances[node]));
  const right = farthest(0);
  const left = farthest(right);
  // Branches start on alternate sides of that stretch, so that they unfold without crossing.
  const points = times(graph.count, (node) => ({
    x: (distances[left][node] - distances[right][node]) / 2,
    y: 0,
  }));
  const placed = new Set([left]);
  let side = 1;
  for (const node of placed) {
    for (const next of neighbours[node].filter((other) => !placed.has(other))) {
      const onStretch = distances[left][next] + distances[right][next] === distances[left][right];
      const outward = onStretch ? 0 : Math.sign(points[node].y) || (side = -side);
      points[next].y = points[node].y + outward;
      placed.add(next);
    }
  }
  points.forEach((point, node) =>
    Object.assign(point, { x: point.x + Math.cos(node) / 20, y: point.y + Math.sin(node) / 20 }),
  );
  times(120, () => relax(points, distances));
  return points;
}
