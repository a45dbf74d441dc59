/** The monkey's tab. */
import { counted, listed } from "../words.js";
import { randomTree, roll, times } from "./chance.js";
import { GRAPH_TOOLS, canDrawGraph, graphHandlers, sameEdge } from "./graph-edit.js";
import { drawGraph } from "./graph-view.js";
import { springLayout } from "./layout.js";

/** @import { Puzzle, Scene } from "../types.js" */
/** @typedef {{ n: number, edges: number[][] }} Input */
/** @typedef {{ caught: boolean, steps: { shot: number, positions: number[] }[], escape?: number[] }} Replay */

/**
 * The nodes to show a monkey on.
 * @param {Scene<Input, Replay>} scene
 */
function monkeysOf({ input, replay, step, revealed }) {
  if (!replay) return [];
  if (step === 0) return times(input.n, (node) => node);
  return revealed && replay.escape ? [replay.escape[step - 1]] : replay.steps[step - 1].positions;
}

/** @type {Puzzle<Input, Replay>} */
export const monkey = {
  name: "monkey",
  title: "Monkey",
  rules:
    "A monkey hides on one node of this graph, and you cannot see it. Each turn you shoot one node, and if you miss, it must jump to a neighbour. What is the shortest sequence of shots that is sure to hit it?",
  unit: "shot",
  planField: "shots",
  opening: [],
  // prettier-ignore
  presets: {
    Orchard: {
      n: 10,
      edges: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [2, 6], [6, 7], [3, 8], [4, 9]],
    },
    "Sample 1": { n: 2, edges: [[0, 1]] },
    "Sample 2": { n: 3, edges: [[0, 1], [1, 2], [2, 0]] },
    "Sample 3": { n: 4, edges: [[0, 1], [2, 3], [1, 3]] },
    "Impossible tree": {
      n: 10,
      edges: [[0, 1], [1, 2], [2, 3], [0, 4], [4, 5], [5, 6], [0, 7], [7, 8], [8, 9]],
    },
    "Surprise: never turn back": { n: 5, edges: [[0, 1], [1, 2], [2, 3], [3, 4]] },
  },
  random() {
    const n = roll(7, 13);
    return { n, edges: randomTree(n, 3) };
  },
  tools: GRAPH_TOOLS,
  canDraw: (value) => canDrawGraph(value?.n, value?.edges),
  isOver: (replay) => replay.caught,
  score: (answer) => answer.min_shots ?? 0,

  announce({ possible, min_shots, shots, obstacle }) {
    if (possible)
      return {
        headline: `Caught in ${counted(min_shots, "shot")}`,
        detail: `Shoot ${listed(shots)}.`,
      };
    const nodes = listed([...new Set(/** @type {number[][]} */ (obstacle.edges).flat())]);
    return {
      headline: "Impossible",
      detail: `The monkey dodges for ever on the ${obstacle.kind} of nodes ${nodes}.`,
    };
  },

  judge({ caught, steps }, { plan, lower }) {
    const best = plan
      ? `The optimum is ${counted(lower, "shot")}.`
      : "No sequence is sure to hit it.";
    const yours = steps.length ? ` Your shots: ${listed(steps.map(({ shot }) => shot))}.` : "";
    if (!caught)
      return {
        headline: steps.length ? `Still free after ${counted(steps.length, "shot")}` : "Your hunt",
        detail: best + yours,
      };
    return {
      headline: `You caught it in ${counted(steps.length, "shot")}`,
      detail: (steps.length === lower ? "That is the optimum." : best) + yours,
    };
  },

  narrate({ mode, optimum, replay, step, revealed }) {
    if (!replay) {
      const kind = optimum?.reply.obstacle?.kind;
      if (kind === "cycle")
        return "On the thick edges it always has two ways to jump, and you have one shot.";
      return kind
        ? "The thick edges form three legs of length three. While you clear one, it slips into another."
        : "";
    }
    if (step === 0)
      return `The monkey could be on any node. ${mode === "play" ? "Choose one to shoot." : "Press Play or Next."}`;
    const { shot, positions } = replay.steps[step - 1];
    if (revealed && replay.escape) {
      return `Shot ${step} at node ${shot} misses: the monkey is on node ${replay.escape[step - 1]}. Its escape: ${listed(replay.escape, " → ")}.`;
    }
    if (positions.length === 0)
      return `Shot ${step} at node ${shot}. The monkey has nowhere left to be.`;
    const back = positions.includes(shot) ? `, even node ${shot}` : "";
    return `Shot ${step} at node ${shot}. If that missed, the monkey jumped, and can now be on ${counted(positions.length, "node")}${back}.`;
  },

  draw(scene, actions, width) {
    const { input, mode, optimum, replay, step, revealed, selected, pointer } = scene;
    /** @type {number[][]} */
    const obstacle = (mode === "solve" && optimum?.reply.obstacle?.edges) || [];
    const monkeys = monkeysOf(scene);
    const shot = replay?.steps[step - 1]?.shot;
    const walk = (revealed && replay?.escape?.slice(0, step)) || [];
    return drawGraph(
      {
        points: springLayout(input.n, input.edges),
        keepShape: true,
        edges: input.edges,
        node(node) {
          const here = monkeys.includes(node);
          const lit = obstacle.some((edge) => edge.includes(node));
          return {
            state: here ? "possible" : lit ? "lit" : "",
            label: here ? "the monkey may be here" : "",
            icon: here ? "monkey" : null,
            marker: node === shot ? "sight" : node === selected ? "ring" : null,
          };
        },
        edge: (edge) => (obstacle.some((other) => sameEdge(edge, other)) ? "lit" : ""),
        jumps: walk.slice(1).map((to, turn) => [walk[turn], to]),
        pointer,
        ...graphHandlers(scene, actions),
      },
      width,
    );
  },
};
