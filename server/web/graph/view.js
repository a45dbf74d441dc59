/** Draws a graph as SVG, with the marks that every puzzle's moves get. */
import { button, h } from "../dom.js";
import { cameraButtons, cameraListeners, showing, viewBoxOf, wasDragged } from "./camera.js";
import { placingOf } from "./placing.js";
import { FOOTPRINT, RADIUS, SPACING, routeOf } from "./route.js";
import { boundsOf, neighboursOf } from "./shape.js";

/** @import { Child } from "../dom.js" */
/** @import { Actions, Box, Scene } from "../types.js" */
/** @import { GraphForm } from "./edit.js" */
/** @import { Graph, Point } from "./shape.js" */

/**
 * @typedef {object} NodeLook
 * @property {string} state A class.
 * @property {string} label For screen readers.
 * @property {string | null} icon
 * @property {keyof MARKERS | null} marker
 * @property {boolean} [isFollowed] It is kept in view, as a node with a marker is.
 */

/**
 * @typedef {object} Picture
 * @property {(node: number) => NodeLook} node
 * @property {(edge: number[]) => string} edge Gives a class.
 * @property {number[][]} jumps Drawn as arrows.
 * @property {Child[]} legend
 * @property {Choice} [onNode]
 * @property {Choice} [onEdge]
 */
/** @typedef {((index: number) => void) | null} Choice */

/** Of the legend and the zoom buttons, in pixels, as in board.css. */
const STRIP_HEIGHT = 46;

/** @type {WeakMap<object, string[]>} The edges' routes by placing, since they take a while. */
const ROUTES = new WeakMap();

/** @param {Box} board */
export function pictureBox({ width, height }) {
  return { width, height: height - STRIP_HEIGHT };
}

/** @type {(choose: Choice | undefined, index: number) => object} */
function choosable(choose, index) {
  // Chromium makes a tab stop of any shape that listens for the focus.
  if (!choose) return { role: "img", tabindex: -1 };
  return {
    role: "button",
    tabindex: 0,
    click(/** @type {MouseEvent} */ { detail }) {
      if (detail === 0 || !wasDragged()) choose(index);
    },
    keydown(/** @type {KeyboardEvent} */ event) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose(index);
    },
  };
}

const MARKERS = {
  here: h("circle.ring", { r: 24 }),
  hit: h(
    "g.sight",
    h("circle", { r: 23 }),
    h("path", { d: "M14 0H25M-14 0H-25M0 14V25M0-14V-25" }),
  ),
  miss: h(
    "g.miss",
    { transform: "translate(-13 12)" },
    h("circle", { r: 8 }),
    h("path", { d: "M-3.5-3.5 3.5 3.5M3.5-3.5-3.5 3.5" }),
  ),
};

/**
 * The class of the ring that calls attention to a node, and its words.
 * @param {Scene} scene
 * @param {number} node
 */
function attentionOf({ named, selected, sent, hint, mistake }, node) {
  if (selected.includes(node)) return ["chosen", "chosen"];
  if (named.includes(node)) return ["faulty", "named in the message"];
  if (sent.includes(node)) return ["sent", "on its way"];
  if (hint.includes(node)) return ["hinted", "the hint"];
  return mistake.includes(node) ? ["mistake", "the first mistake"] : [];
}

/**
 * @param {Picture} picture
 * @param {Scene} scene
 * @param {number} node
 * @param {import("../dom.js").Attributes} attributes
 */
function drawNode({ node: lookOf, onNode }, scene, node, attributes) {
  const { state, label, icon, marker } = lookOf(node);
  const [attention, note] = attentionOf(scene, node);
  // The ring is the choice's, so the disc takes the red.
  const isAlsoNamed = attention === "chosen" && scene.named.includes(node);
  const worth = scene.worth.get(node);
  const words = [`Node ${node}`, label, note, worth && `worth ${worth.score ?? "nothing"}`];
  const offset = icon ? 11.5 : 0;
  return h(
    "g",
    {
      key: `node ${node}`,
      class: `node ${state}`,
      "aria-label": words.filter(Boolean).join(", "),
      ...attributes,
      ...choosable(onNode, node),
    },
    h("circle", { class: `halo ${attention ?? ""}`, r: 25 }),
    h("circle.disc", { r: RADIUS, class: isAlsoNamed && "faulty" }),
    icon ? h("use", { href: `#${icon}`, x: -17, y: -17, width: 34, height: 34 }) : null,
    marker && MARKERS[marker],
    icon ? h("circle.badge", { cx: offset, cy: offset, r: 9 }) : null,
    h("text", { x: offset, y: offset, "font-size": icon ? 12 : 19 }, String(node)),
    worth
      ? h(
          "g",
          { class: worth.isBest ? "worth best" : "worth", transform: "translate(0 -17)" },
          h("rect", { x: -14, y: -7, width: 28, height: 14, rx: 7 }),
          h("text", { "font-size": 11 }, String(worth.score ?? "–")),
        )
      : null,
  );
}

/**
 * @param {Picture} picture
 * @param {Graph} graph
 * @param {Scene} scene
 * @param {number} index
 * @param {string} d Its route, unless an end is missing.
 */
function drawEdge({ edge: stateOf, onEdge }, graph, { pointer }, index, d) {
  const [a, b] = graph.edges[index];
  if (!d) return null;
  const isFaulty = `${pointer}/`.startsWith(`/edges/${index}/`);
  return h(
    "g",
    {
      key: `edge ${index}`,
      class: `edge ${isFaulty ? "faulty" : stateOf([a, b])}`,
      "aria-label": `Edge from ${a} to ${b}`,
      ...choosable(onEdge, index),
    },
    h("path.target", { d }),
    h("path", { class: graph.isDirected ? "line directed" : "line", d }),
  );
}

/**
 * The nodes that call for a look: the first of these kinds that there are.
 * @type {(form: GraphForm, picture: Picture, scene: Scene) => number[]}
 */
function newsOf({ graphOf, canDraw }, { node: lookOf }, scene) {
  const before = scene.before && canDraw(scene.before) ? scene.before : scene.input;
  const [now, then] = [scene.input, before].map(graphOf).map(neighboursOf);
  const kinds = [
    ...[scene.named, scene.selected, scene.sent, scene.hint],
    [...now.keys()].filter((node) => lookOf(node).isFollowed),
    [...now.keys()].filter((node) => lookOf(node).marker || scene.mistake.includes(node)),
    [...now.keys()].filter((node) => String(now[node]) !== String(then[node])),
  ];
  return kinds.map((nodes) => nodes.filter((node) => now[node])).find(({ length }) => length) ?? [];
}

/** @param {Point} point */
function cornersOf({ x, y }) {
  return [-FOOTPRINT - 2, FOOTPRINT + 2].map((by) => ({ x: x + by, y: y + by }));
}

/**
 * @param {GraphForm} form
 * @param {Picture} picture
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function drawGraph(form, picture, scene, { moveCamera, rearrange }) {
  const graph = form.graphOf(scene.input);
  if (scene.box.width === 0) return null;
  const placing = placingOf(graph, pictureBox(scene.box), scene.places);
  const scale = SPACING / placing.gap;
  const points = placing.points.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  const whole = boundsOf([
    ...points.flatMap(cornersOf),
    { x: 0, y: 0 },
    { x: placing.box.width * scale, y: placing.box.height * scale },
  ]);
  const routes =
    ROUTES.get(placing) ??
    graph.edges.map((edge) =>
      edge.every((end) => points[end]) ? routeOf(points, edge, whole) : "",
    );
  ROUTES.set(placing, routes);
  // An edit keeps the scale and the box, and so the zoom.
  const frame = `${scale} ${JSON.stringify(placing.points[0])}`;
  const nodes = newsOf(form, picture, scene);
  const [set, news] = [scene.camera, `${scene.step} ${nodes}`];
  const held =
    set?.picture === frame ? set : { zoom: 1, centre: { x: 0.5, y: 0.5 }, picture: frame, news };
  const unseen = held.news === news ? [] : nodes.flatMap((node) => cornersOf(points[node]));
  const camera = { ...showing(held, whole, unseen), news };
  const nodeViews = points.map((point, node) => {
    const focus = (/** @type {{ target: Element }} */ { target }) => {
      if (target.matches(":focus-visible")) moveCamera(showing(camera, whole, cornersOf(point)));
    };
    return drawNode(picture, scene, node, { transform: `translate(${point.x} ${point.y})`, focus });
  });
  const jumps = picture.jumps.map((jump) =>
    h("path.jump", { d: routeOf(points, jump, whole, true) }),
  );
  const tidy = button("Tidy", () => {
    moveCamera(null);
    rearrange(null, null);
  });
  return h(
    "div.graph",
    h("div.strip", h("div.legend", ...picture.legend), tidy, ...cameraButtons(camera, moveCamera)),
    h(
      "svg",
      {
        viewBox: viewBoxOf(camera, whole),
        class: camera.zoom > 1 ? "zoomed" : null,
        role: "group",
        "aria-label": "The graph",
        ...cameraListeners(camera, moveCamera),
      },
      h("g", ...routes.map((route, index) => drawEdge(picture, graph, scene, index, route))),
      h("g", ...nodeViews),
      h("g", ...jumps),
    ),
  );
}
