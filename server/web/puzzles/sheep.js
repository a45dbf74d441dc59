/** The sheep's tab. */
import { svg } from "../dom.js";
import { compared, counted, listed } from "../words.js";
import { randomTree, roll, times } from "./chance.js";
import { GRAPH_TOOLS, canDrawGraph, graphHandlers } from "./graph-edit.js";
import { drawGraph } from "./graph-view.js";
import { hangingLayout } from "./layout.js";

/** @import { Puzzle } from "../types.js" */
/** @typedef {{ info: number[], edges: number[][] }} Input */
/** @typedef {{ node: number, sheep: number, wolves: number }} Step */
/** @typedef {{ outcome: "safe" | "eaten", steps: Step[] }} Replay */

/** @param {Step | undefined} step */
function drawTally(step) {
  /** @type {(name: string, count: number, x: number) => Element[]} */
  const entry = (name, count, x) => [
    svg("use", { href: `#${name}`, x, y: 8, width: 40, height: 40 }),
    svg("text", { class: "tally", x: x + 44, y: 28 }, String(count)),
  ];
  return svg(
    "g",
    { "aria-hidden": true },
    ...entry("sheep", step?.sheep ?? 0, 10),
    ...entry("wolf", step?.wolves ?? 0, 100),
  );
}

/** @type {Puzzle<Input, Replay>} */
export const sheep = {
  name: "sheep",
  title: "Sheep",
  rules:
    "You start on node 0 and walk the tree freely, and each animal follows you from your first visit. As soon as the wolves are as many as the sheep, they eat them. How many sheep can you collect?",
  unit: "sheep",
  planField: "order",
  opening: [0],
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
  random() {
    const info = times(roll(11, 17), (node) => (node < 3 ? 0 : Number(roll(1, 5) > 2)));
    return { info, edges: randomTree(info.length, 6) };
  },
  tools: { "Flip animal": "Choose a node to turn a sheep into a wolf, or back.", ...GRAPH_TOOLS },
  canDraw: (value) => Array.isArray(value?.info) && canDrawGraph(value.info.length, value.edges),
  isOver: (replay) => replay.outcome === "eaten",
  score: (answer) => answer.max_sheep,
  announce: ({ max_sheep, order }) => ({
    headline: `${counted(max_sheep, "sheep")} at most`,
    detail: `Visit ${listed(order)}.`,
  }),

  judge({ outcome, steps }, optimum) {
    const { sheep: count } = steps[steps.length - 1];
    if (outcome === "eaten")
      return { headline: "The sheep are eaten", detail: compared(0, optimum, "sheep") };
    return {
      headline: `You have ${counted(count, "sheep")}`,
      detail: compared(count, optimum, "sheep"),
    };
  },

  narrate({ input, mode, replay, step }) {
    if (!replay) return "";
    if (step === 0) return "The walk starts on node 0. Press Play or Next.";
    const { node, sheep: count, wolves } = replay.steps[step - 1];
    const told = `Node ${node} holds a ${input.info[node] ? "wolf" : "sheep"}: ${counted(count, "sheep")} and ${counted(wolves, "wolf", "wolves")}.`;
    if (mode !== "play") return told;
    return `${told} ${replay.outcome === "eaten" ? "Undo to try another way." : "Choose the next node."}`;
  },

  draw(scene, actions, width) {
    const { input, replay, step, selected, pointer } = scene;
    const played = replay?.steps.slice(0, step) ?? [];
    const visited = new Set(played.map(({ node }) => node));
    const last = played.at(-1);
    const count = input.info.length;
    return drawGraph(
      {
        points: hangingLayout(count, input.edges),
        keepShape: false,
        edges: input.edges,
        node(node) {
          const animal = input.info[node] ? "wolf" : "sheep";
          const fatal = node === last?.node && replay?.outcome === "eaten";
          return {
            state: fatal ? "faulty" : visited.has(node) ? "visited" : replay ? "unvisited" : "",
            label: visited.has(node) ? `${animal}, visited` : animal,
            icon: animal,
            marker: node === last?.node || node === selected ? "ring" : null,
          };
        },
        edge: (edge) => (edge.every((end) => visited.has(end)) ? "visited" : ""),
        jumps: [],
        pointer,
        ...graphHandlers(scene, actions),
      },
      width,
      replay && drawTally(last),
    );
  },
};
