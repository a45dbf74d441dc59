/** Draws a graph as SVG, in real pixels, so that labels stay legible at any width. */
import { svg } from "../dom.js";

/** @import { Point } from "./layout.js" */

const STRETCH = 1.6;

/**
 * @typedef {object} NodeLook
 * @property {string} state A class.
 * @property {string} label For screen readers.
 * @property {string | null} icon
 * @property {"ring" | "sight" | null} marker
 */

/**
 * @typedef {object} Picture
 * @property {Point[]} points
 * @property {boolean} keepShape Whether the axes must have nearly one scale.
 * @property {number[][]} edges
 * @property {(node: number) => NodeLook} node
 * @property {(edge: number[]) => string} edge Gives a class.
 * @property {number[][]} jumps Drawn as arrows.
 * @property {string} pointer
 * @property {((node: number) => void) | null} onNode
 * @property {((index: number) => void) | null} onEdge
 */

/**
 * @param {Picture} picture
 * @param {number} width
 * @param {number} top Room to leave above.
 */
function fit({ points, keepShape }, width, top) {
  const narrow = width < 500;
  const turned = narrow && keepShape ? points.map(({ x, y }) => ({ x: y, y: x })) : points;
  const height = narrow ? 400 : Math.max(340, Math.min(innerHeight * 0.52, width * 0.6));
  const margin = narrow ? 34 : height / 9;
  const [xs, ys] = [turned.map(({ x }) => x), turned.map(({ y }) => y)];
  /** @type {(values: number[], room: number) => number} */
  const scaleOf = (values, room) =>
    Math.min(height / 2.4, (room - 2 * margin) / (Math.max(...values) - Math.min(...values)));
  const middleOf = (/** @type {number[]} */ values) =>
    (Math.max(...values) + Math.min(...values)) / 2;
  let [scaleX, scaleY] = [scaleOf(xs, width), scaleOf(ys, height - top)];
  if (keepShape)
    [scaleX, scaleY] = [Math.min(scaleX, scaleY * STRETCH), Math.min(scaleY, scaleX * STRETCH)];
  const placed = turned.map(({ x, y }) => ({
    x: width / 2 + (x - middleOf(xs)) * scaleX,
    y: (height + top) / 2 + (y - middleOf(ys)) * scaleY,
  }));
  const gaps = placed.flatMap((a, at) =>
    placed.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
  );
  return {
    placed,
    height,
    radius: Math.max(10, Math.min(margin * 0.68, Math.min(...gaps) * 0.37)),
  };
}

/**
 * @param {string} key
 * @param {(() => void) | null} choose
 */
function choosable(key, choose) {
  /** @param {KeyboardEvent} event */
  const keydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose?.();
  };
  return {
    role: choose ? "button" : "img",
    tabindex: choose && 0,
    "data-key": key,
    click: choose,
    keydown: choose && keydown,
  };
}

/**
 * @param {NodeLook["marker"]} marker
 * @param {number} radius
 */
function drawMarker(marker, radius) {
  const r = radius * 1.22;
  if (marker !== "sight") return marker && svg("circle", { class: "ring", r });
  const [near, far] = [radius * 0.95, radius * 1.45];
  const ticks = `M${near} 0H${far}M${-near} 0H${-far}M0 ${near}V${far}M0 ${-near}V${-far}`;
  return svg("g", { class: "sight" }, svg("circle", { r }), svg("path", { d: ticks }));
}

/**
 * @param {Picture} picture
 * @param {number} node
 * @param {Point} point
 * @param {number} radius
 */
function drawNode({ node: lookOf, onNode, pointer }, node, { x, y }, radius) {
  const { state, label, icon, marker } = lookOf(node);
  const size = radius * 1.7;
  const badge = Math.max(8, radius * 0.4);
  const offset = icon ? radius * 0.85 : 0;
  return svg(
    "g",
    {
      class: `node ${pointer === `/info/${node}` ? "faulty" : state}`,
      transform: `translate(${x} ${y})`,
      "aria-label": `Node ${node}${label && `, ${label}`}`,
      ...choosable(`node-${node}`, onNode && (() => onNode(node))),
    },
    state === "possible" ? svg("circle", { class: "halo", r: radius * 1.25 }) : null,
    svg("circle", { class: "disc", r: radius }),
    icon && svg("use", { href: `#${icon}`, x: -size / 2, y: -size / 2, width: size, height: size }),
    drawMarker(marker, radius),
    icon && svg("circle", { class: "badge", cx: offset, cy: offset, r: badge }),
    svg(
      "text",
      { x: offset, y: offset, "font-size": icon ? badge * 1.25 : radius * 0.9 },
      String(node),
    ),
  );
}

/**
 * @param {Picture} picture
 * @param {number} index
 * @param {Point[]} placed
 */
function drawEdge({ edges, edge: stateOf, onEdge, pointer }, index, placed) {
  const [a, b] = edges[index];
  if (!placed[a] || !placed[b]) return null;
  const ends = { x1: placed[a].x, y1: placed[a].y, x2: placed[b].x, y2: placed[b].y };
  const faulty = `${pointer}/`.startsWith(`/edges/${index}/`);
  return svg(
    "g",
    {
      class: `edge ${faulty ? "faulty" : stateOf(edges[index])}`,
      "aria-label": `Edge from ${a} to ${b}`,
      ...choosable(`edge-${index}`, onEdge && (() => onEdge(index))),
    },
    svg("line", { class: "target", ...ends }),
    svg("line", { class: "line", ...ends }),
  );
}

/**
 * An arc beside the edge, so that a jump and its return do not cover each other.
 * @param {Point} from
 * @param {Point} to
 * @param {number} radius
 */
function drawJump(from, to, radius) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  /** @type {(along: number, aside: number) => string} */
  const at = (along, aside) =>
    `${from.x + dx * along + dy * aside} ${from.y + dy * along - dx * aside}`;
  return svg("path", {
    class: "jump",
    d: `M${at(radius, radius * 0.6)}Q${at(length / 2, radius * 1.3)} ${at(length - radius * 1.1, radius * 0.7)}`,
  });
}

/**
 * @param {Picture} picture
 * @param {number} width
 * @param {Element | null} legend Drawn in a strip at the top.
 */
export function drawGraph(picture, width, legend = null) {
  const { placed, height, radius } = fit(picture, width, legend && width < 500 ? 44 : 0);
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": "The graph" },
    legend,
    ...picture.edges.map((_, index) => drawEdge(picture, index, placed)),
    ...placed.map((point, node) => drawNode(picture, node, point, radius)),
    ...picture.jumps.map(([from, to]) => drawJump(placed[from], placed[to], radius)),
  );
}
