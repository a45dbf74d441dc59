/**
 * Leads a line between two nodes clear of all the others. All that is drawn of a node lies within
 * FOOTPRINT of its centre, and footprints never touch, so there is always a way.
 */
import { distance, passes, times } from "./shape.js";

/** @import { Frame } from "./camera.js" */
/** @import { Point } from "./shape.js" */

/** Every size in a picture is for discs of this radius, whose centres are at least SPACING apart. */
export const RADIUS = 20;
export const SPACING = RADIUS / 0.36;
export const FOOTPRINT = 27.5;

/** How far an arc may bulge, the flattest first. */
const BULGES = [0, ...[14, 28, 42, 56, 75, 100, 130, 170].flatMap((bulge) => [bulge, -bulge])];
const CLEARANCES = [FOOTPRINT + 6, FOOTPRINT];
const ARC_PIECES = 24;

/** @param {Point} point */
const spelled = ({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`;

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {(along: number, aside: number) => Point} Points on the line between them, and beside it.
 */
function axisOf(from, to) {
  const length = distance(from, to);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return (along, aside) => ({
    x: from.x + dx * along + dy * aside,
    y: from.y + dy * along - dx * aside,
  });
}

/**
 * The corners of an arc from rim to rim.
 * @param {Point} from
 * @param {Point} to
 * @param {number} bulge
 */
function arcOf(from, to, bulge) {
  const [at, length] = [axisOf(from, to), distance(from, to)];
  const pieces = bulge === 0 ? 1 : ARC_PIECES;
  const corners = times(pieces + 1, (piece) => {
    const part = (1 - Math.cos((Math.PI * piece) / pieces)) / 2;
    return at(part * length, 4 * bulge * part * (1 - part));
  }).filter((corner) => Math.min(distance(corner, from), distance(corner, to)) > RADIUS + 3);
  return [
    axisOf(from, corners[0] ?? to)(RADIUS - 2, 0),
    ...corners,
    axisOf(to, corners.at(-1) ?? from)(RADIUS + 1, 0),
  ];
}

/**
 * Goes straight, and round the rim of each footprint that is in the way.
 * @param {Point} from
 * @param {Point} to
 * @param {Point[]} others
 */
function skirting(from, to, others) {
  const [at, length] = [axisOf(from, to), distance(from, to)];
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const detours = others
    .filter((point) => passes(from, to, point, FOOTPRINT))
    .map(({ x, y }) => [
      (x - from.x) * dx + (y - from.y) * dy,
      (x - from.x) * dy - (y - from.y) * dx,
    ])
    .sort(([a], [b]) => a - b)
    .map(([along, aside]) => {
      const half = Math.sqrt(Math.max(0, FOOTPRINT ** 2 - aside ** 2));
      const [entry, exit] = [along - half, along + half].map((far) => spelled(at(far, 0)));
      return `L${entry}A${FOOTPRINT} ${FOOTPRINT} 0 0 ${Number(aside < 0)} ${exit}`;
    });
  return `M${spelled(at(RADIUS - 2, 0))}${detours.join("")}L${spelled(at(length - RADIUS - 1, 0))}`;
}

/**
 * @param {Point[]} points
 * @param {number[]} edge
 * @param {Frame} frame That it stays within.
 * @param {boolean} isBent So that a jump covers neither its edge nor its return.
 * @returns {string} An SVG path.
 */
export function routeOf(points, [a, b], { left, top, width, height }, isBent = false) {
  const [from, to] = [points[a], points[b]];
  if (a === b)
    return `M${from.x - 19} ${from.y - 5}C${from.x - 35} ${from.y - 17} ${from.x - 17} ${from.y - 35} ${from.x - 6} ${from.y - 20}`;
  const others = points.filter((point) => point !== from && point !== to);
  for (const clearance of CLEARANCES) {
    for (const bulge of BULGES.slice(Number(isBent))) {
      const corners = arcOf(from, to, bulge);
      const isClear = (/** @type {Point} */ corner, /** @type {number} */ at) =>
        Math.abs(corner.x - left - width / 2) < width / 2 &&
        Math.abs(corner.y - top - height / 2) < height / 2 &&
        others.every(
          (point) =>
            distance(corner, point) >= clearance &&
            (at === 0 || !passes(corners[at - 1], corner, point, clearance)),
        );
      if (corners.every(isClear)) return `M${corners.map(spelled).join("L")}`;
    }
  }
  return skirting(from, to, others);
}
