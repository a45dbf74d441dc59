/** Draws a graph as SVG, with the marks that every puzzle's moves get. */
import { button, h } from "../dom.js";
import { Camera } from "./camera.js";
import { placeAfresh, placingOf } from "./placing.js";
import { boundsOf, distance } from "./shape.js";

/** @import { Child } from "../dom.js" */
/** @import { Actions, Box, Scene } from "../types.js" */
/** @import { Graph, Point } from "./shape.js" */

/**
 * @typedef {object} NodeLook
 * @property {string} state A class.
 * @property {string} label For screen readers.
 * @property {string | null} icon
 * @property {"here" | "hit" | "miss" | null} marker
 */

/**
 * @typedef {object} Picture
 * @property {Graph} graph
 * @property {boolean} [isDirected]
 * @property {(node: number) => NodeLook} node
 * @property {(edge: number[]) => string} edge Gives a class.
 * @property {number[][]} jumps Drawn as arrows.
 * @property {Child[]} legend
 * @property {((node: number, isRepeat: boolean) => void) | null} onNode
 * @property {((index: number, isRepeat: boolean) => void) | null} onEdge
 */

/** Of the legend and the zoom buttons, in pixels, as in board.css. */
const STRIP_HEIGHT = 38;
/** Every size below is for a disc of this radius, and is scaled with it. */
const RADIUS = 20;
const RADIUS_PER_GAP = 0.36;

const camera = new Camera();
let framed = "";

/** @param {Box} board */
export function pictureBox({ width, height }) {
  return { width, height: height - STRIP_HEIGHT };
}

/** @param {((isRepeat: boolean) => void) | null} choose */
function choosable(choose) {
  if (!choose) return { role: "img" };
  return {
    role: "button",
    tabindex: 0,
    click: (/** @type {MouseEvent} */ { detail }) =>
      (detail > 0 && camera.wasDragged) || choose(detail > 1),
    keydown(/** @type {KeyboardEvent} */ event) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose(event.repeat);
    },
  };
}

/** @param {NodeLook["marker"]} marker */
function drawMarker(marker) {
  if (marker === "here") return h("circle", { class: "ring", r: 24 });
  if (marker === "hit")
    return h(
      "g",
      { class: "sight" },
      h("circle", { r: 23 }),
      h("path", { d: "M14 0H28M-14 0H-28M0 14V28M0-14V-28" }),
    );
  return (
    marker &&
    h(
      "g",
      { class: "miss", transform: "translate(-16 -16)" },
      h("circle", { r: 8 }),
      h("path", { d: "M-3.5-3.5 3.5 3.5M3.5-3.5-3.5 3.5" }),
    )
  );
}

/**
 * The class of the ring that calls attention to a node, and its words.
 * @param {Scene} scene
 * @param {number} node
 */
function attentionOf({ named, selected, sent, hint, mistake }, node) {
  if (named.includes(node)) return ["faulty", "named in the message"];
  if (selected.includes(node)) return ["chosen", "chosen"];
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
  const worth = scene.worth.get(node);
  const offset = icon ? 15 : 0;
  return h(
    "g",
    {
      key: `node ${node}`,
      class: `node ${state}`,
      "aria-label": [`Node ${node}`, label, note, worth && `worth ${worth.score ?? "nothing"}`]
        .filter(Boolean)
        .join(", "),
      ...attributes,
      ...choosable(onNode && ((isRepeat) => onNode(node, isRepeat))),
    },
    h("circle", { class: `halo ${attention ?? ""}`, r: 26 }),
    h("circle", { class: "disc", r: RADIUS }),
    icon ? h("use", { href: `#${icon}`, x: -17, y: -17, width: 34, height: 34 }) : null,
    drawMarker(marker),
    icon ? h("circle", { class: "badge", cx: offset, cy: offset, r: 10 }) : null,
    h("text", { x: offset, y: offset, "font-size": icon ? 13 : 19 }, String(node)),
    worth
      ? h(
          "g",
          { class: worth.isBest ? "worth best" : "worth", transform: "translate(13 -19)" },
          h("rect", { x: -12, y: -8, width: 24, height: 16, rx: 5 }),
          h("text", { "font-size": 13 }, String(worth.score ?? "–")),
        )
      : null,
  );
}

/**
 * Points along the line between two discs, and beside it.
 * @param {Point} from
 * @param {Point} to
 * @returns {(along: number, aside: number) => string} A negative `along` counts from the far end.
 */
function between(from, to) {
  const length = distance(from, to);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return (along, aside) => {
    const far = along < 0 ? length + along : along;
    return `${from.x + dx * far + dy * aside} ${from.y + dy * far - dx * aside}`;
  };
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} aside An arc keeps a jump and its return from covering each other.
 */
function pathOf(from, to, aside = 0) {
  if (from === to) return `M${from.x - 18} ${from.y - 6}a12 12 0 1 1 12-13`;
  const at = between(from, to);
  return `M${at(RADIUS - 2, aside)}Q${at(distance(from, to) / 2, 2 * aside)} ${at(-RADIUS - 2, aside)}`;
}

/**
 * @param {Picture} picture
 * @param {Scene} scene
 * @param {number} index
 * @param {Point[]} points
 */
function drawEdge({ graph, isDirected, edge: stateOf, onEdge }, { pointer }, index, points) {
  const [a, b] = graph.edges[index];
  if (!points[a] || !points[b]) return null;
  const d = pathOf(points[a], points[b]);
  const isFaulty = `${pointer}/`.startsWith(`/edges/${index}/`);
  return h(
    "g",
    {
      key: `edge ${index}`,
      class: `edge ${isFaulty ? "faulty" : stateOf([a, b])}`,
      "aria-label": `Edge from ${a} to ${b}`,
      ...choosable(onEdge && ((isRepeat) => onEdge(index, isRepeat))),
    },
    h("path", { class: "target", d }),
    h("path", { class: isDirected ? "line directed" : "line", d }),
  );
}

/**
 * @param {Picture} picture
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function drawGraph(picture, scene, { redraw }) {
  const { graph } = picture;
  if (scene.box.width === 0) return null;
  const placing = placingOf(graph, pictureBox(scene.box));
  const scale = RADIUS / (placing.gap * RADIUS_PER_GAP);
  const points = placing.points.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  const margin = 1.45 * RADIUS;
  const corners = points.flatMap(({ x, y }) =>
    [-margin, margin].map((by) => ({ x: x + by, y: y + by })),
  );
  const whole = boundsOf([
    ...corners,
    { x: 0, y: 0 },
    { x: placing.box.width * scale, y: placing.box.height * scale },
  ]);
  // An edit keeps the scale and the box, and so the zoom. Another picture starts whole.
  if (framed !== (framed = `${scale} ${JSON.stringify(placing.points[0])}`)) camera.reset();
  /** @type {(point: Point) => (event: { target: Element }) => void} */
  const keepInView =
    (point) =>
    ({ target }) => {
      if (target.matches(":focus-visible")) camera.bringIntoView(whole, point);
      redraw();
    };
  const tidy = () => {
    placeAfresh(graph, pictureBox(scene.box));
    camera.reset();
    redraw();
  };
  return h(
    "div",
    { class: "graph" },
    h(
      "div",
      { class: "strip" },
      h("div", { class: "legend" }, ...picture.legend),
      button("Tidy", tidy),
      ...camera.buttons(redraw),
    ),
    h(
      "svg",
      {
        viewBox: camera.viewBox(whole),
        class: camera.zoom > 1 ? "zoomed" : null,
        role: "group",
        "aria-label": "The graph",
        ...camera.listeners(redraw),
      },
      h("g", {}, ...graph.edges.map((_, index) => drawEdge(picture, scene, index, points))),
      h(
        "g",
        {},
        ...points.map((point, node) =>
          drawNode(picture, scene, node, {
            transform: `translate(${point.x} ${point.y})`,
            focus: keepInView(point),
          }),
        ),
      ),
      h(
        "g",
        {},
        ...picture.jumps.map(([from, to]) =>
          h("path", { class: "jump", d: pathOf(points[from], points[to], 11) }),
        ),
      ),
    ),
  );
}
