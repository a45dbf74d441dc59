/**
 * Folds a graph that is too long or too crowded for its box. Each node gets a cell of a lattice, so
 * none can overlap another; annealing then shortens the edges and moves them off other nodes.
 */
import { boundsOf, distance, neighboursOf, passes, times } from "./shape.js";

/** @import { Box } from "../types.js" */
/** @import { Graph, Point } from "./shape.js" */
/** @typedef {{ columns: number, rows: number }} Lattice */

const SMALLEST_CELL = 42;
const SPARE_CELLS = 1.8;
const COST = { hiddenNode: 6, crossing: 3, lowRoot: 10 };
/** Pairs of things compared, which keeps the densest graph as quick as a tree. */
const EFFORT = 12_000_000;

/**
 * @param {number} count
 * @param {Box} box
 * @returns {Lattice}
 */
function latticeFor(count, { width, height }) {
  for (let cell = Math.min(width, height); ; cell *= 0.98) {
    const [columns, rows] = [Math.floor(width / cell), Math.floor(height / cell)];
    if (columns * rows >= count * (cell > SMALLEST_CELL ? SPARE_CELLS : 1))
      return { columns, rows };
  }
}

/**
 * @param {Point} a
 * @param {Point} b
 * @param {Point} c
 */
function side(a, b, c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

class Folding {
  /** @param {Graph} graph */
  constructor(graph) {
    this.isRooted = graph.isRooted;
    this.near = neighboursOf(graph);
    this.edges = this.near.flatMap((others, a) => others.filter((b) => a < b).map((b) => [a, b]));
  }

  /**
   * Of all that involves this node.
   * @param {Point[]} points
   * @param {number} node
   */
  costOf(points, node) {
    const here = points[node];
    let cost = this.isRooted && node === 0 ? COST.lowRoot * here.y : 0;
    for (const other of this.near[node]) {
      cost += distance(here, points[other]);
      for (const point of points)
        if (passes(here, points[other], point, 0.5)) cost += COST.hiddenNode;
    }
    for (const edge of this.edges) {
      const a = points[edge[0]];
      const b = points[edge[1]];
      if (passes(a, b, here, 0.5)) cost += COST.hiddenNode;
      for (const other of this.near[node]) {
        const there = points[other];
        if (
          side(a, b, here) * side(a, b, there) < 0 &&
          side(here, there, a) * side(here, there, b) < 0
        )
          cost += COST.crossing;
      }
    }
    return cost;
  }

  /** @param {Point[]} points */
  total(points) {
    return points.reduce((sum, _, node) => sum + this.costOf(points, node), 0);
  }

  /** Depth first from one end, the smaller branches first, so that the main path comes last. */
  walk() {
    /** @type {(first: number) => number[]} */
    const from = (first) => {
      const seen = new Set([first]);
      /** @type {(node: number) => number[]} */
      const visit = (node) => {
        const branches = this.near[node].map((next) =>
          seen.has(next) ? [] : seen.add(next) && visit(next),
        );
        return [node, ...branches.sort((a, b) => a.length - b.length).flat()];
      };
      return [first, ...this.near.keys()].flatMap((node, at) =>
        at === 0 || !seen.has(node) ? seen.add(node) && visit(node) : [],
      );
    };
    return from(this.isRooted ? 0 : (from(0).at(-1) ?? 0));
  }

  /**
   * Moves nodes to cells near their neighbours, by chance that is the same each time.
   * @param {Point[]} points
   * @param {Lattice} lattice
   */
  anneal(points, { columns, rows }) {
    let seed = 1;
    const roll = (/** @type {number} */ below) =>
      Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * below);
    const { length } = points;
    const steps = EFFORT / ((4 + (8 * this.edges.length) / length) * (length + this.edges.length));
    for (let step = 0; step < steps; step++) {
      const node = roll(length);
      const around = points[this.near[node][roll(this.near[node].length + 1)] ?? node];
      const [old, cell] = [points[node], { x: around.x + roll(5) - 2, y: around.y + roll(5) - 2 }];
      if (cell.x < 0 || cell.y < 0 || cell.x >= columns || cell.y >= rows) continue;
      const other = points.findIndex(({ x, y }) => x === cell.x && y === cell.y);
      const cost = () => this.costOf(points, node) + (other < 0 ? 0 : this.costOf(points, other));
      const bearable = cost() - Math.log((1 + roll(1000)) / 1000) * 1.2 * (1 - step / steps);
      const place = (/** @type {Point} */ mine, /** @type {Point} */ theirs) => {
        if (other >= 0) points[other] = theirs;
        points[node] = mine;
      };
      place(cell, old);
      if (cost() > bearable) place(old, cell);
    }
    return points;
  }
}

/**
 * The first `count` cells, to and fro.
 * @param {number} count
 * @param {number} columns
 */
function snake(count, columns) {
  return times(count, (at) => {
    const y = Math.floor(at / columns);
    return { x: y % 2 === 0 ? at % columns : columns - 1 - (at % columns), y };
  });
}

/**
 * To and fro, and back up the first column, which suits a ring. Null if the rows are too few.
 * @param {number} count
 * @param {Lattice} lattice
 */
function circuit(count, { columns, rows }) {
  const used = 2 * Math.ceil(count / columns / 2);
  const width = Math.ceil(count / used) - 1;
  if (used > rows || width < 1) return null;
  const out = snake(count - used, width).map(({ x, y }) => ({ x: x + 1, y }));
  return [...out, ...times(used, (at) => ({ x: 0, y: used - 1 - at }))];
}

/**
 * Each point takes the free cell nearest to its place.
 * @param {Point[]} points
 * @param {Lattice} lattice
 */
function snapped(points, { columns, rows }) {
  const { left, top, width, height } = boundsOf(points);
  const free = snake(columns * rows, columns);
  return points.map(({ x, y }) => {
    const wish = {
      x: ((x - left) / (width || 1)) * (columns - 1),
      y: ((y - top) / (height || 1)) * (rows - 1),
    };
    const gaps = free.map((cell) => distance(cell, wish));
    return free.splice(gaps.indexOf(Math.min(...gaps)), 1)[0];
  });
}

/**
 * @param {Graph} graph
 * @param {Point[][]} naturals Layouts that do not fit, to start from.
 * @param {Box} box
 * @returns {Point[]} At least 1 apart.
 */
export function folded(graph, naturals, box) {
  const lattice = latticeFor(graph.count, box);
  const folding = new Folding(graph);
  const order = folding.walk();
  const along = (/** @type {Point[] | null} */ cells) =>
    cells ? [times(graph.count, (node) => cells[order.indexOf(node)])] : [];
  const best = (/** @type {Point[][]} */ layouts) =>
    layouts
      .map((points) => ({ points, cost: folding.total(points) }))
      .sort((a, b) => a.cost - b.cost)[0].points;
  const starts = [
    best([...along(snake(graph.count, lattice.columns)), ...along(circuit(graph.count, lattice))]),
    best(naturals.map((points) => snapped(points, lattice))),
  ];
  return best([...starts, ...starts.map((points) => folding.anneal([...points], lattice))]);
}
