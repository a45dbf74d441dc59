/** One press is one act. A browser also reports a held key and a double click as several. */

const CONTROLS = "button, [role=button], input, select, textarea, a";
/** A browser calls any click within about 500 ms a repeat, but a person who counts is slower. */
const DOUBLE_CLICK_MS = 230;
const SAME_PLACE_PIXELS = 12;

/** @type {{ control: Element | null, label?: string, at: number, x: number, y: number }} */
let last = { control: null, at: 0, x: 0, y: 0 };
let isQuickRepeat = false;

/** Whether the click that is being handled is the second of a double click. */
export const isDoubleClick = () => isQuickRepeat;

/** @param {MouseEvent} event */
function pressOf({ target, timeStamp: at, clientX: x, clientY: y }) {
  const control = /** @type {Element} */ (target).closest(CONTROLS);
  const label = control instanceof HTMLButtonElement ? control.textContent : "";
  return { control, label: label ?? "", at, x, y };
}

/**
 * Stops a repeated click on something that the click before it put there.
 * @param {MouseEvent} event
 * @returns {boolean} Whether it was stopped.
 */
function stopStrayClick(event) {
  const { control, label, x, y } = pressOf(event);
  const isRepeat = event.detail > 1 && Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PIXELS;
  if (!isRepeat || (control === last.control && label === last.label)) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

/** @param {MouseEvent} event */
function noteClick(event) {
  if (stopStrayClick(event)) return;
  const press = pressOf(event);
  isQuickRepeat =
    event.detail > 1 && press.control === last.control && press.at - last.at < DOUBLE_CLICK_MS;
  last = press;
}

/**
 * Stops the repeats of a key that is held on a button.
 * @param {KeyboardEvent} event
 */
function noteKey(event) {
  const isOnButton = /** @type {Element} */ (event.target).matches("button, [role=button]");
  isQuickRepeat = false;
  if (!event.repeat || !isOnButton || (event.key !== "Enter" && event.key !== " ")) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardPresses() {
  addEventListener("mousedown", stopStrayClick, { capture: true });
  addEventListener("click", noteClick, { capture: true });
  addEventListener("keydown", noteKey, { capture: true });
}
