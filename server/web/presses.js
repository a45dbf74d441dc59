/**
 * Every click counts, however quick, with two exceptions. The second click of a double click is
 * stopped if it lands on a control that the first one put there, or if the act is marked `once`.
 */

const CONTROLS = "button, [role=button], input, select, textarea, a";
/** A browser's own count, `detail`, allows about 500 ms, and on iOS it is always 1. */
const DOUBLE_CLICK_MS = 300;
const SAME_PLACE_PIXELS = 12;

/** @type {{ control: Element | null, label?: string, at: number, x: number, y: number }} */
let last = { control: null, at: -Infinity, x: 0, y: 0 };
let isDoubleClick = false;

/**
 * For an act that does harm when a double click repeats it.
 * @type {<Given extends unknown[]>(action: (...given: Given) => void) => (...given: Given) => void}
 */
export function once(action) {
  return (...given) => {
    if (!isDoubleClick) action(...given);
  };
}

/** @param {MouseEvent} event */
function pressOf({ target, detail, timeStamp: at, clientX: x, clientY: y }) {
  const control = /** @type {Element} */ (target).closest(CONTROLS);
  const label = control instanceof HTMLButtonElement ? control.textContent : "";
  // A click that a key made has no place.
  const isInPlace = detail > 0 && Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PIXELS;
  const isQuick = isInPlace && at - last.at < DOUBLE_CLICK_MS;
  const isRepeat = isQuick || (isInPlace && detail > 1);
  return { control, label: label ?? "", at, x, y, isQuick, isRepeat };
}

/**
 * @param {MouseEvent} event
 * @returns {boolean} Whether it was stopped.
 */
function stopStrayClick(event) {
  const { control, label, isRepeat } = pressOf(event);
  if (!isRepeat || (control === last.control && label === last.label)) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

/** @param {MouseEvent} event */
function noteClick(event) {
  if (stopStrayClick(event)) return;
  const press = pressOf(event);
  isDoubleClick = press.isQuick;
  last = press;
}

/**
 * Stops the repeats of a key that is held on a button.
 * @param {KeyboardEvent} event
 */
function noteKey(event) {
  const isOnButton = /** @type {Element} */ (event.target).matches("button, [role=button]");
  isDoubleClick = false;
  if (!event.repeat || !isOnButton || (event.key !== "Enter" && event.key !== " ")) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardPresses() {
  addEventListener("mousedown", stopStrayClick, { capture: true });
  addEventListener("click", noteClick, { capture: true });
  addEventListener("keydown", noteKey, { capture: true });
}
