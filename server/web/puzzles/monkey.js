/** The monkey's tab. */
import { button, h } from "../dom.js";
import { GRAPH_TOOLS, canDrawGraph, graphEditing, nameOfEdge, sameEdge } from "../graph/edit.js";
import { times } from "../graph/shape.js";
import { drawGraph } from "../graph/view.js";
import { once } from "../presses.js";
import { counted } from "../words.js";
import { SINGLE_SHOTS, VOLLEYS, shotsOf } from "./hunt.js";

/** @import { GraphForm } from "../graph/edit.js" */
/** @import { Actions, Puzzle, Scene } from "../types.js" */

const MOST_SHOTS = 64;
const VOLLEY_FIELDS = ["hunters", "start", "directed", "shortest", "rounds"];

/** @param {any} input */
function rulesOf(input) {
  return VOLLEY_FIELDS.some((field) => field in input) ? VOLLEYS : SINGLE_SHOTS;
}

/** @type {GraphForm} */
const FORM = {
  canDraw: (value) => canDrawGraph(value.n, value.edges) && Array.isArray(value.start ?? []),
  graphOf: ({ n, edges, directed }) => ({
    count: n,
    edges,
    isRooted: false,
    isDirected: directed === true,
  }),
  withNode: (input) => ({ ...input, n: input.n + 1 }),
  withoutNode(input, node) {
    const start = input.start?.flatMap((/** @type {number} */ at) =>
      at === node ? [] : at - Number(at > node),
    );
    return { ...input, n: input.n - 1, ...(start && { start }) };
  },
};

/**
 * Where to show a monkey. At the catch it is where the last shots found it.
 * @param {Scene} scene
 * @returns {number[]}
 */
function monkeysOf({ input, replay, step, revealed }) {
  if (!replay) return [];
  if (revealed && step > 0) return [replay.escape[step - 1]];
  const shown = replay.steps
    .slice(0, step)
    .findLast((/** @type {any} */ { positions }) => positions.length > 0);
  return shown?.positions ?? input.start ?? times(input.n, (node) => node);
}

/** @type {(nodes: number[]) => number[]} */
const inOrder = (nodes) => nodes.toSorted((a, b) => a - b);

/**
 * With several shots a round, nodes are gathered until the round is full.
 * @param {Scene} scene
 * @param {Actions} actions
 * @returns {import("../graph/view.js").Choice}
 */
function aiming({ input, selected }, { move, select }) {
  if (rulesOf(input) === SINGLE_SHOTS) return (node) => move(node);
  const shots = Math.min(input.hunters ?? 1, input.n);
  const choose = (/** @type {number} */ node) => {
    const aim = selected.includes(node)
      ? selected.filter((other) => other !== node)
      : [...selected, node];
    if (aim.length >= shots) move(inOrder(aim));
    else select(aim);
  };
  // The same shot twice is a common plan. But a double click must not drop an aim, or begin one.
  return shots > 1 ? once(choose) : choose;
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
function drawShotsPerRound({ input }, { change }) {
  const { hunters = 1, ...rest } = input;
  const set = (/** @type {number} */ count) => () =>
    change(count === 1 && rulesOf(rest) === SINGLE_SHOTS ? rest : { ...rest, hunters: count });
  const more = hunters < Math.min(MOST_SHOTS, input.n) ? set(hunters + 1) : null;
  return h(
    "div.counter.row",
    { role: "group", "aria-label": "Shots a round" },
    "Shots a round",
    button("−", hunters > 1 ? set(hunters - 1) : null, { "aria-label": "Fewer shots" }),
    h("output", String(hunters)),
    button("+", more, { "aria-label": "More shots" }),
  );
}

/** @type {Puzzle} */
export const monkey = {
  name: "monkey",
  title: "Monkey",
  story:
    "A monkey hides on one node of this graph, and you cannot see it. Each turn you shoot one node, and if you miss, it must jump to a neighbour. What is the shortest sequence of shots that is sure to hit it?",
  sizeOf: ({ n }) => (Number.isInteger(n) ? counted(n, "node") : ""),
  blank: { n: 1, edges: [] },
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
    Ring: { n: 8, edges: times(8, (node) => [node, (node + 1) % 8]), hunters: 2 },
    Grid: {
      n: 16,
      edges: times(12, (at) => [[at, at + 4], [0, 1].map((end) => at + Math.floor(at / 3) + end)]).flat(),
      hunters: 3,
    },
    "Surprise: never turn back": { n: 5, edges: [[0, 1], [1, 2], [2, 3], [3, 4]] },
  },
  tools: GRAPH_TOOLS,
  canDraw: FORM.canDraw,
  rulesOf,
  judgeLines: ({ n, edges }) => [[n, edges.length], ...edges, [], [0, 0]],
  nameOf: (field, indices, input) =>
    field === "edges"
      ? nameOfEdge(indices, input)
      : { n: "The number of nodes", hunters: "The number of shots a round" }[field],

  controls(scene, actions) {
    const { mode, input, selected, canMove } = scene;
    if (mode === "edit") return [drawShotsPerRound(scene, actions)];
    return input.hunters > 1
      ? [button("Fire", canMove && selected.length ? () => actions.move(inOrder(selected)) : null)]
      : [];
  },

  draw(scene, actions) {
    const { mode, answer, replay, step, revealed, canMove } = scene;
    /** @type {number[][]} */
    const obstacle = answer?.obstacle?.edges ?? [];
    const monkeys = monkeysOf(scene);
    const last = replay?.steps[step - 1];
    const isCaught = last?.positions.length === 0;
    /** @type {number[]} */
    const walk = revealed ? replay.escape.slice(0, step) : [];
    /** @type {import("../graph/view.js").Picture} */
    const picture = {
      node(node) {
        const [isHere, isShot] = [monkeys.includes(node), shotsOf(last).includes(node)];
        const isLit = obstacle.some((edge) => edge.includes(node));
        if (isHere && isCaught)
          return { state: "caught", label: "caught here", icon: "monkey", marker: "hit" };
        const stateIfAway = isLit ? "lit" : "";
        return {
          state: isHere ? "possible" : stateIfAway,
          label: isHere ? "the monkey may be here" : "",
          icon: isHere ? "monkey" : null,
          marker: isShot ? "miss" : null,
          isFollowed: revealed && step > 0 && isHere,
        };
      },
      edge: (edge) => (obstacle.some((other) => sameEdge(edge, other)) ? "lit" : ""),
      jumps: walk.slice(1).map((to, turn) => [walk[turn], to]),
      legend: [
        isCaught
          ? h("strong", "Caught!")
          : last && h("span", h("b.bad", "⊗"), " missed here, before the jump"),
      ],
      ...(mode === "edit" && graphEditing(FORM, scene, actions)),
      ...(canMove && { onNode: aiming(scene, actions) }),
    };
    return drawGraph(FORM, picture, scene, actions);
  },
};
