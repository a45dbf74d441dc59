/** Builds elements. Strings only ever become text nodes and attribute values, never markup. */

/** @typedef {Record<string, string | number | boolean | null | ((event: any) => void)>} Attributes */
/** @typedef {Node | string | null} Child */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes A function listens for the event of that name; null is left out.
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== null) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => child !== null));
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} name */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#${name}` }));
}

/**
 * @param {string} label
 * @param {() => void} click
 * @param {Attributes} attributes
 */
export function button(label, click, attributes = {}) {
  return html("button", { type: "button", "data-key": label, click, ...attributes }, label);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * Replaces an element's children. Focus and scrolling pass to the new elements with the same
 * `data-key`, so that a redraw does not throw a keyboard user out.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const keyed = () => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("[data-key]")]);
  const focused = keyed().find((element) => element === document.activeElement)?.dataset.key;
  const scrolled = new Map(
    keyed().map((old) => [old.dataset.key, [old.scrollLeft, old.scrollTop]]),
  );
  parent.replaceChildren(...children.filter((child) => child !== null));
  for (const element of keyed()) {
    const [left, top] = scrolled.get(element.dataset.key) ?? [0, 0];
    if (left || top) element.scrollTo(left, top);
    if (element.dataset.key === focused) element.focus({ preventScroll: true });
  }
}

/**
 * As redraw, but keeps the buttons that have not changed: one that is replaced between a press and
 * its release loses the click.
 * @param {HTMLElement} parent
 * @param {string} owner Buttons that look alike act alike only for the same owner.
 * @param {(HTMLElement | null)[]} buttons
 */
export function redrawButtons(parent, owner, buttons) {
  const fresh = buttons.filter((child) => child !== null);
  const old = [...parent.children];
  const sameRow = parent.dataset.owner === owner && old.length === fresh.length;
  parent.dataset.owner = owner;
  if (!sameRow) return redraw(parent, ...fresh);
  fresh.forEach((child, at) => {
    if (child.isEqualNode(old[at])) return;
    const focused = old[at] === document.activeElement;
    old[at].replaceWith(child);
    if (focused) child.focus({ preventScroll: true });
  });
}
