/** The sheep's tab. */
import { h, icon } from "../dom.js";
import { GRAPH_TOOLS, canDrawGraph, graphEditing, nameOfEdge } from "../graph/edit.js";
import { drawGraph } from "../graph/view.js";
import { counted, listed } from "../words.js";

/** @import { GraphForm } from "../graph/edit.js" */
/** @import { Actions, Puzzle, Rules, Scene } from "../types.js" */
/** @typedef {{ node: number, sheep: number, wolves: number }} Step */

const FLIP = "Flip animal";

/** @type {GraphForm} */
const FORM = {
  canDraw: (value) => Array.isArray(value.info) && canDrawGraph(value.info.length, value.edges),
  graphOf: ({ info, edges }) => ({ count: info.length, edges, isRooted: true }),
  withNode: (input) => ({ ...input, info: [...input.info, 0] }),
  withoutNode: (input, node) => ({ ...input, info: input.info.toSpliced(node, 1) }),
};

/** @type {(input: { info: number[], edges: number[][] }, steps: Step[]) => string} */
function invitation({ info, edges }, steps) {
  const visited = new Set(steps.map(({ node }) => node));
  const next = edges
    .filter((edge) => edge.some((end) => visited.has(end)))
    .flatMap((edge) => edge.filter((end) => !visited.has(end)));
  if (next.length === 0) return "You have visited every node.";
  const { sheep: flock, wolves } = steps[steps.length - 1];
  return next.some((node) => wolves + info[node] < flock)
    ? "Choose a node next to any that you have visited."
    : "No move is safe now.";
}

/** @type {Rules} */
const RULES = {
  route: "sheep",
  planField: "order",
  unit: "sheep",
  opening: [0],
  isOver: (replay) => replay.outcome === "eaten",
  movesPlayed: (replay) => replay.steps.length,
  stepsBefore: (_, move) => move,
  advise: (move) => `go to node ${move}`,
  announce: ({ max_sheep, order }) => ({
    headline: `${counted(max_sheep, "sheep")} at most`,
    detail: `Visit ${listed(order)}.`,
  }),
  standing: ({ outcome, steps }) =>
    outcome === "eaten"
      ? "The sheep are eaten"
      : `You have ${counted(steps.at(-1).sheep, "sheep")}`,

  narrate({ input, replay, step, canMove, selected }) {
    if (!replay) return "";
    if (selected.length)
      return `You walk back to node ${selected[0]}. Its animal is with you already.`;
    if (step === 0) return "The walk starts on node 0.";
    const { node, sheep: count, wolves } = replay.steps[step - 1];
    const told = `Node ${node} holds a ${input.info[node] ? "wolf" : "sheep"}: ${counted(count, "sheep")} and ${counted(wolves, "wolf")}.`;
    if (replay.outcome === "eaten" && step === replay.steps.length)
      return `${told} The wolves are as many as the sheep, and eat them.`;
    return canMove ? `${told} ${invitation(input, replay.steps)}` : told;
  },
};

/**
 * @param {Scene} scene
 * @param {Actions} actions
 * @param {Set<number>} visited
 */
function handlersOf(scene, actions, visited) {
  const { input, mode, tool, canMove, sent } = scene;
  const walk = (/** @type {number} */ node) => {
    if (sent.includes(node)) actions.retry();
    else if (node === [...visited].at(-1)) actions.select([]);
    else if (visited.has(node)) actions.select([node]);
    else actions.move(node);
  };
  const flip = (/** @type {number} */ node) =>
    actions.change({ ...input, info: input.info.with(node, Number(!input.info[node])) });
  if (mode !== "edit") return { onNode: canMove ? walk : null };
  return tool === FLIP ? { onNode: flip } : graphEditing(FORM, scene, actions);
}

/** @type {Puzzle} */
export const sheep = {
  name: "sheep",
  title: "Sheep",
  story:
    "You start on node 0 and walk the tree freely, and each animal follows you from your first visit. As soon as the wolves are as many as the sheep, they eat them. You may stop at any time. How many sheep can you collect?",
  sizeOf: ({ info }) => (Array.isArray(info) ? counted(info.length, "node") : ""),
  blank: { info: [0], edges: [] },
  // prettier-ignore
  presets: {
    "Sample 1": {
      info: [0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1],
      edges: [
        [0, 1], [1, 2], [1, 4], [0, 8], [8, 7], [9, 10],
        [9, 11], [4, 3], [6, 5], [4, 6], [8, 9],
      ],
    },
    "Sample 2": {
      info: [0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0],
      edges: [[0, 1], [0, 2], [1, 3], [1, 4], [2, 5], [2, 6], [3, 7], [4, 8], [6, 9], [9, 10]],
    },
    "Impossible rescue": {
      info: [0, 1, 1, 0, 0, 0, 0],
      edges: [[0, 1], [0, 2], [1, 3], [1, 4], [2, 5], [2, 6]],
    },
    "Surprise: the far ones first": {
      info: [0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 0],
      edges: [
        [0, 1], [0, 2], [0, 3], [0, 4], [4, 5], [5, 6],
        [0, 7], [7, 8], [8, 9], [9, 10], [9, 11],
      ],
    },
  },
  tools: { [FLIP]: "Choose a node to turn a sheep into a wolf, or back.", ...GRAPH_TOOLS },
  canDraw: FORM.canDraw,
  rulesOf: () => RULES,
  judgeLines: ({ info, edges }) => [[info.length], info, ...edges],
  nameOf(field, indices, input) {
    if (field === "info")
      return indices.length ? `The animal on node ${indices[0]}` : "The list of animals";
    return field === "edges" ? nameOfEdge(indices, input) : undefined;
  },

  draw(scene, actions) {
    const { input, replay, step, selected } = scene;
    /** @type {Step[]} */
    const played = replay?.steps.slice(0, step) ?? [];
    const visited = new Set(played.map(({ node }) => node));
    const last = played.at(-1);
    const isEaten = replay?.outcome === "eaten" && step === replay.steps.length;
    /** @type {(name: string, count: number | undefined) => import("../dom.js").View} */
    const tally = (name, count) => h("span.tally", icon(name), String(count ?? 0));
    /** @type {import("../graph/view.js").Picture} */
    const picture = {
      node(node) {
        const animal = input.info[node] ? "wolf" : "sheep";
        const isLast = node === last?.node;
        const inGame = visited.has(node) ? "visited" : "unvisited";
        const beforeGame = node === 0 ? "start" : "";
        const state = replay ? inGame : beforeGame;
        return {
          state: isLast && isEaten ? "fatal" : state,
          label: visited.has(node) ? `${animal}, visited` : animal,
          icon: animal,
          marker: isLast && selected.length === 0 ? "here" : null,
        };
      },
      edge: (edge) => (edge.every((end) => visited.has(end)) ? "visited" : ""),
      jumps: [],
      legend: replay ? [tally("sheep", last?.sheep), tally("wolf", last?.wolves)] : [],
      ...handlersOf(scene, actions, visited),
    };
    return drawGraph(FORM, picture, scene, actions);
  },
};
