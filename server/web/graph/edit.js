/** Editing a graph by pointing. Whether the result is a legal puzzle is for the API to say. */
import { once } from "../presses.js";
import { keptPlaces, placingOf } from "./placing.js";
import { pictureBox } from "./view.js";

/** @import { Actions, Scene } from "../types.js" */
/** @import { Graph } from "./shape.js" */

/**
 * How a puzzle holds its graph.
 * @typedef {object} GraphForm
 * @property {(value: any) => boolean} canDraw
 * @property {(input: any) => Graph} graphOf
 * @property {(input: any) => object} withNode One more, at the end.
 * @property {(input: any, node: number) => object} withoutNode Neither changes the edges.
 */

const MOST_DRAWN_NODES = 64;
const MOST_DRAWN_EDGES = 400;

export const GRAPH_TOOLS = {
  "Add node": "Choose a node to hang a new one from it.",
  Connect: "Choose two nodes to join them.",
  Remove: "Choose a node or an edge to remove it. Later nodes move down by one.",
};

/**
 * @param {any} count
 * @param {any} edges
 */
export function canDrawGraph(count, edges) {
  if (!Number.isInteger(count) || count < 1 || count > MOST_DRAWN_NODES) return false;
  const isEdge = (/** @type {any} */ edge) =>
    Array.isArray(edge) && edge.length === 2 && edge.every(Number.isInteger);
  return Array.isArray(edges) && edges.length <= MOST_DRAWN_EDGES && edges.every(isEdge);
}

/** @type {(first: number[], second: number[], isDirected?: boolean) => boolean} */
export function sameEdge([a, b], [c, d], isDirected = false) {
  return (a === c && b === d) || (!isDirected && a === d && b === c);
}

/**
 * @param {number[]} indices Into the edges.
 * @param {any} input
 */
export function nameOfEdge([index, end], input) {
  if (index === undefined) return "This set of edges";
  const ends = input?.edges?.[index];
  const edge =
    Array.isArray(ends) && ends.every(Number.isFinite)
      ? `the edge ${ends.join("–")}`
      : `edge number ${index + 1}`;
  return end === undefined
    ? edge[0].toUpperCase() + edge.slice(1)
    : `The ${end ? "second" : "first"} end of ${edge}`;
}

/**
 * What choosing a node or an edge does with the scene's tool.
 * @param {GraphForm} form
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function graphEditing(form, scene, { rearrange, select, tell }) {
  const { input, tool, selected, box, places } = scene;
  const [chosen] = selected;
  const graph = form.graphOf(input);
  const { count, edges, isDirected } = graph;
  /** @type {(next: object, nextEdges: number[][], removed?: number) => void} */
  const edit = (next, nextEdges, removed) => {
    const edited = { ...next, edges: nextEdges };
    const placing = placingOf(graph, pictureBox(box), places);
    rearrange(edited, keptPlaces(placing, form.graphOf(edited), removed));
  };
  /** @type {Record<string, (node: number) => void>} */
  const onNode = {
    "Add node"(node) {
      if (count === MOST_DRAWN_NODES)
        tell(`The board holds ${count} nodes. A larger puzzle can be pasted as text.`);
      else edit(form.withNode(input), [...edges, [node, count]]);
    },
    Connect(node) {
      if (chosen === undefined || chosen === node)
        return select(chosen === undefined ? [node] : []);
      if (edges.some((edge) => sameEdge(edge, [chosen, node], isDirected)))
        tell(`Node ${chosen} and node ${node} are joined already.`, [chosen, node]);
      else if (edges.length === MOST_DRAWN_EDGES) tell(`The board holds ${edges.length} edges.`);
      else edit(input, [...edges, [chosen, node]]);
    },
    Remove(node) {
      if (count === 1) return tell("A puzzle needs at least one node.");
      if (graph.isRooted && node === 0) return tell("Node 0 is the start, so it stays.");
      const kept = edges.filter((edge) => !edge.includes(node));
      const renumbered = kept.map((edge) => edge.map((end) => (end > node ? end - 1 : end)));
      edit(form.withoutNode(input, node), renumbered, node);
    },
  };
  const removeEdge = (/** @type {number} */ index) => {
    const kept = edges.filter((edge) => !sameEdge(edge, edges[index], isDirected));
    edit(input, kept);
  };
  if (tool !== "Remove") return { onNode: onNode[tool], onEdge: null };
  return { onNode: once(onNode.Remove), onEdge: once(removeEdge) };
}
