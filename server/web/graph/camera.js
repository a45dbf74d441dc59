/** Zooms and pans a picture: by buttons, by dragging, by pinching, and by the wheel with Ctrl. */
import { button } from "../dom.js";
import { boundsOf, distance } from "./shape.js";

/** @import { Point } from "./shape.js" */
/** @typedef {{ left: number, top: number, width: number, height: number }} Frame */
/**
 * @typedef {object} Camera
 * @property {number} zoom
 * @property {Point} centre In parts of the whole picture.
 * @property {string} picture The one that it was set on. Any other starts whole.
 * @property {string} news What was marked then. Later marks are brought into view.
 */

const MOST_ZOOM = 6;
const ZOOM_STEP = 1.5;
/** A press that moves less than this, in pixels, is still a click. */
const SLOP = 8;

/** The fingers or the mouse that are down, and how far they have moved. */
const press = { pointers: /** @type {Map<number, Point>} */ (new Map()), travelled: 0 };

/** Whether the press that is ending was a drag, and so chooses nothing. */
export const wasDragged = () => press.travelled > SLOP;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(camera: Camera, wanted: number, centre?: Point) => Camera} */
function moved(camera, wanted, { x, y } = camera.centre) {
  const zoom = clamp(wanted, 1, MOST_ZOOM);
  const half = 0.5 / zoom;
  return { ...camera, zoom, centre: { x: clamp(x, half, 1 - half), y: clamp(y, half, 1 - half) } };
}

/** @type {(camera: Camera, whole: Frame) => string} */
export function viewBoxOf({ zoom, centre }, { left, top, width, height }) {
  const [x, y] = [centre.x - 0.5 / zoom, centre.y - 0.5 / zoom];
  return [left + width * x, top + height * y, width / zoom, height / zoom].join(" ");
}

/**
 * Moves only if some corner is out of view, and zooms out if they do not fit.
 * @type {(camera: Camera, whole: Frame, corners: Point[]) => Camera}
 */
export function showing(camera, whole, corners) {
  if (corners.length === 0) return camera;
  const { left, top, width, height } = boundsOf(
    corners.map(({ x, y }) => ({
      x: (x - whole.left) / whole.width,
      y: (y - whole.top) / whole.height,
    })),
  );
  const [{ zoom, centre }, x, y] = [camera, left + width / 2, top + height / 2];
  const reach = Math.max(2 * Math.abs(x - centre.x) + width, 2 * Math.abs(y - centre.y) + height);
  return reach * zoom > 1 ? moved(camera, Math.min(zoom, 1 / width, 1 / height), { x, y }) : camera;
}

/** @type {(camera: Camera, event: PointerEvent) => Camera | null} */
function dragged(camera, event) {
  const { pointers } = press;
  const [before, now] = [pointers.get(event.pointerId), { x: event.clientX, y: event.clientY }];
  if (!before || event.buttons === 0) return null;
  pointers.set(event.pointerId, now);
  const other = [...pointers.values()].find((point) => point !== now);
  if (!other && camera.zoom === 1) return null;
  press.travelled += distance(before, now);
  if (!wasDragged()) return null;
  const { width, height } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  const spread = other ? distance(other, now) / (distance(other, before) || 1) : 1;
  return moved(camera, camera.zoom * spread, {
    x: camera.centre.x + (before.x - now.x) / width / pointers.size / camera.zoom,
    y: camera.centre.y + (before.y - now.y) / height / pointers.size / camera.zoom,
  });
}

/**
 * The picture's listeners.
 * @type {(camera: Camera, aim: (camera: Camera) => void) => object}
 */
export function cameraListeners(camera, aim) {
  const release = (/** @type {PointerEvent} */ { pointerId }) => press.pointers.delete(pointerId);
  return {
    pointerdown(/** @type {PointerEvent} */ { pointerId, clientX: x, clientY: y }) {
      if (press.pointers.size === 0) press.travelled = 0;
      press.pointers.set(pointerId, { x, y });
      aim(camera);
    },
    pointermove(/** @type {PointerEvent} */ event) {
      const next = dragged(camera, event);
      if (next) aim(next);
    },
    pointerup: release,
    pointerleave: release,
    pointercancel: release,
    wheel(/** @type {WheelEvent} */ event) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      aim(moved(camera, camera.zoom * ZOOM_STEP ** clamp(-event.deltaY / 100, -1, 1)));
    },
  };
}

/** @type {(camera: Camera, aim: (camera: Camera) => void) => import("../dom.js").View[]} */
export function cameraButtons(camera, aim) {
  const by = (/** @type {number} */ factor) => () => aim(moved(camera, camera.zoom * factor));
  return [
    button("−", camera.zoom > 1 ? by(1 / ZOOM_STEP) : null, { "aria-label": "Zoom out" }),
    button("+", camera.zoom < MOST_ZOOM ? by(ZOOM_STEP) : null, { "aria-label": "Zoom in" }),
  ];
}
