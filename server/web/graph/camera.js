/** Zooms and pans a picture: by buttons, by dragging, by pinching, and by the wheel with Ctrl. */
import { button } from "../dom.js";
import { boundsOf, distance } from "./shape.js";

/** @import { Point } from "./shape.js" */
/** @typedef {{ left: number, top: number, width: number, height: number }} Frame */

const MOST_ZOOM = 6;
const ZOOM_STEP = 1.5;
/** A press that moves less than this, in pixels, is still a click. */
const SLOP = 8;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

export class Camera {
  zoom = 1;
  /** In parts of the whole picture. */
  centre = { x: 0.5, y: 0.5 };
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travelled = 0;

  /**
   * @param {number} zoom
   * @param {Point} shift In parts of what is in view.
   */
  #move(zoom, shift = { x: 0, y: 0 }) {
    const [x, y] = [this.centre.x + shift.x / this.zoom, this.centre.y + shift.y / this.zoom];
    this.zoom = clamp(zoom, 1, MOST_ZOOM);
    const half = 0.5 / this.zoom;
    this.centre = { x: clamp(x, half, 1 - half), y: clamp(y, half, 1 - half) };
  }

  reset() {
    this.#move(1);
  }

  /** @param {Frame} whole */
  viewBox({ left, top, width, height }) {
    const half = 0.5 / this.zoom;
    return [
      left + width * (this.centre.x - half),
      top + height * (this.centre.y - half),
      width / this.zoom,
      height / this.zoom,
    ].join(" ");
  }

  /**
   * @param {Frame} whole
   * @param {Point[]} corners Of what must be seen. It zooms out if they do not fit.
   */
  bringIntoView(whole, corners) {
    if (corners.length === 0) return;
    const { left, top, width, height } = boundsOf(
      corners.map(({ x, y }) => ({
        x: (x - whole.left) / whole.width,
        y: (y - whole.top) / whole.height,
      })),
    );
    const shift = { x: left + width / 2 - this.centre.x, y: top + height / 2 - this.centre.y };
    const reach = Math.max(2 * Math.abs(shift.x) + width, 2 * Math.abs(shift.y) + height);
    if (reach * this.zoom > 1)
      this.#move(Math.min(this.zoom, 1 / width, 1 / height), {
        x: shift.x * this.zoom,
        y: shift.y * this.zoom,
      });
  }

  /** Whether the press that is ending was a drag, and so chooses nothing. */
  get wasDragged() {
    return this.#travelled > SLOP;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const [before, now] = [
      this.#pointers.get(event.pointerId),
      { x: event.clientX, y: event.clientY },
    ];
    if (!before || event.buttons === 0) return;
    this.#pointers.set(event.pointerId, now);
    const other = [...this.#pointers.values()].find((point) => point !== now);
    if (!other && this.zoom === 1) return;
    this.#travelled += distance(before, now);
    const { width, height } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const spread = other ? distance(other, now) / (distance(other, before) || 1) : 1;
    const { size } = this.#pointers;
    if (this.wasDragged)
      this.#move(this.zoom * spread, {
        x: (before.x - now.x) / width / size,
        y: (before.y - now.y) / height / size,
      });
  }

  /**
   * The picture's listeners.
   * @param {() => void} redraw
   */
  listeners(redraw) {
    const release = (/** @type {PointerEvent} */ { pointerId }) => this.#pointers.delete(pointerId);
    return {
      pointerdown: (/** @type {PointerEvent} */ { pointerId, clientX: x, clientY: y }) => {
        if (this.#pointers.size === 0) this.#travelled = 0;
        this.#pointers.set(pointerId, { x, y });
      },
      pointermove: (/** @type {PointerEvent} */ event) => {
        this.#drag(event);
        if (this.#pointers.size > 0 && this.wasDragged) redraw();
      },
      pointerup: release,
      pointerleave: release,
      pointercancel: release,
      wheel: (/** @type {WheelEvent} */ event) => {
        if (!event.ctrlKey) return;
        event.preventDefault();
        this.#move(this.zoom * ZOOM_STEP ** clamp(-event.deltaY / 100, -1, 1));
        redraw();
      },
    };
  }

  /** @param {() => void} redraw */
  buttons(redraw) {
    const by = (/** @type {number} */ factor) => () => {
      this.#move(this.zoom * factor);
      redraw();
    };
    return [
      button("−", this.zoom > 1 ? by(1 / ZOOM_STEP) : null, { "aria-label": "Zoom out" }),
      button("+", this.zoom < MOST_ZOOM ? by(ZOOM_STEP) : null, { "aria-label": "Zoom in" }),
    ];
  }
}
