/** Editing a graph by pointing. Whether the result is a legal puzzle is for the API to say. */

/** @import { Actions, Scene } from "../types.js" */
/** @typedef {{ n?: number, info?: number[], edges: number[][] }} GraphInput */

const MOST_DRAWN_NODES = 60;
const MOST_DRAWN_EDGES = 300;

export const GRAPH_TOOLS = {
  "Add node": "Choose a node to hang a new one from it.",
  Connect: "Choose two nodes to join them.",
  Remove: "Choose a node or an edge to remove it. Later nodes move down by one.",
};

/**
 * @param {any} nodeCount
 * @param {any} edges
 */
export function canDrawGraph(nodeCount, edges) {
  return (
    Number.isInteger(nodeCount) &&
    nodeCount >= 1 &&
    nodeCount <= MOST_DRAWN_NODES &&
    Array.isArray(edges) &&
    edges.length <= MOST_DRAWN_EDGES &&
    edges.every((edge) => Array.isArray(edge) && edge.length === 2 && edge.every(Number.isInteger))
  );
}

/**
 * @param {GraphInput} input
 * @param {number} parent
 * @returns {GraphInput}
 */
function withLeaf({ n = 0, info, edges }, parent) {
  const grown = [...edges, [parent, info?.length ?? n]];
  return info ? { info: [...info, 0], edges: grown } : { n: n + 1, edges: grown };
}

/**
 * @param {GraphInput} input
 * @param {number} node
 * @returns {GraphInput}
 */
function withoutNode({ n = 0, info, edges }, node) {
  const kept = edges
    .filter((edge) => !edge.includes(node))
    .map((edge) => edge.map((end) => (end > node ? end - 1 : end)));
  return info
    ? { info: info.filter((_, at) => at !== node), edges: kept }
    : { n: n - 1, edges: kept };
}

/**
 * What choosing a node or an edge does in this scene; null where it does nothing.
 * @param {Scene<GraphInput, unknown>} scene
 * @param {Actions<any>} actions
 */
export function graphHandlers({ input, mode, tool, selected, replay }, { change, select, move }) {
  if (mode !== "edit") return { onNode: mode === "play" && replay ? move : null, onEdge: null };
  const { n, info, edges } = input;
  /** @type {Record<string, (node: number) => void>} */
  const onNode = {
    "Flip animal": (node) =>
      change({ info: info?.map((animal, at) => (at === node ? Number(!animal) : animal)), edges }),
    "Add node": (node) => change(withLeaf(input, node)),
    Connect: (node) => {
      if (selected === null || selected === node) select(selected === null ? node : null);
      else change({ ...input, edges: [...edges, [selected, node]] });
    },
    Remove: (node) => (info?.length ?? n) !== 1 && change(withoutNode(input, node)),
  };
  /** @param {number} index */
  const removeEdge = (index) => {
    const isTwin = (/** @type {number[]} */ edge) => sameEdge(edge, edges[index]);
    change({ ...input, edges: edges.filter((edge) => !isTwin(edge)) });
  };
  return { onNode: onNode[tool], onEdge: tool === "Remove" ? removeEdge : null };
}

/**
 * @param {number[]} first
 * @param {number[]} second
 */
export function sameEdge([a, b], [c, d]) {
  return (a === c && b === d) || (a === d && b === c);
}
