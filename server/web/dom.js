/**
 * Describes elements, and brings the page into line with a description by changing only what
 * differs, so that focus, selection and a press in progress outlive every redraw. Strings only ever
 * become text nodes and attribute values, never markup.
 */

/**
 * A function listens for the event of that name, and null leaves an attribute out. `key` names an
 * element among its siblings, `style` holds CSS properties, and `follow` scrolls an element into
 * view each time that it gets a new value.
 * @typedef {Record<string, any>} Attributes
 * @typedef {{ tag: string, attributes: Attributes, children: Child[] }} View
 * @typedef {View | string | null} Child
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, { key: string, attributes: Attributes }>} */
const drawn = new WeakMap();
/** @type {Element[]} */
const followed = [];

/**
 * The selector is a tag with an id and classes, as in "ol#moves.scrolls". Attributes may be left out.
 * @type {(selector: string, first?: Attributes | Child, ...rest: Child[]) => View}
 */
export function h(selector, first = {}, ...rest) {
  if (first === null || typeof first === "string" || "tag" in first)
    return h(selector, {}, /** @type {Child} */ (first), ...rest);
  const [head, ...classes] = selector.split(".");
  const [tag, id] = head.split("#");
  const attributes = {
    id,
    ...first,
    class: [...classes, first.class].filter(Boolean).join(" ") || null,
  };
  return { tag, attributes, children: rest };
}

/** @param {string} name */
export function icon(name) {
  return h("svg.icon", { "aria-hidden": true }, h("use", { href: `#${name}` }));
}

/**
 * @param {string | Child[]} label
 * @param {((event: MouseEvent) => void) | null} click Null disables it, and keeps it in its place.
 * @param {Attributes} attributes
 */
export function button(label, click, attributes = {}) {
  const state = { type: "button", click, "aria-disabled": click ? null : true };
  return h("button", { ...state, ...attributes }, ...[label].flat());
}

/** @type {(attributes: Attributes, caption: string, head: Child[], rows: Child[]) => View} */
export function table(attributes, caption, head, rows) {
  const parts = [h("caption", caption), h("thead", h("tr", ...head)), h("tbody", ...rows)];
  return h("table", attributes, ...parts);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Event} event */
function dispatch(event) {
  drawn.get(/** @type {Node} */ (event.currentTarget))?.attributes[event.type]?.(event);
}

/**
 * What a user is typing stays, until the value behind it changes to something else.
 * @param {HTMLInputElement} field
 * @param {any} value
 * @param {any} before
 */
function updateValue(field, value, before) {
  const shown = field.type === "number" ? field.valueAsNumber : field.value;
  if (String(shown) !== String(value) && (value !== before || field !== document.activeElement)) {
    field.value = value;
  }
}

/**
 * @param {HTMLElement} element
 * @param {Attributes} attributes
 * @param {Attributes} before
 */
function updateAttributes(element, attributes, before) {
  for (const name in { ...before, ...attributes }) {
    const value = attributes[name] ?? null;
    if (value === before[name] || name === "key" || name === "value") continue;
    if (typeof value === "function") element.addEventListener(name, dispatch);
    else if (name === "style")
      for (const property in value) element.style.setProperty(property, value[property]);
    else if (value === null) element.removeAttribute(name);
    else if (name === "follow") followed.push(element);
    else element.setAttribute(name, String(value));
  }
}

/**
 * @param {Element} parent
 * @param {View | string} view
 */
function create(parent, view) {
  if (typeof view === "string") return document.createTextNode("");
  const isSvg = view.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
function updateChildren(parent, children) {
  /** @type {Map<string, View | string>} */
  const wanted = new Map();
  children.forEach((view, at) => {
    if (typeof view === "string") wanted.set(`text ${at}`, view);
    else if (view) wanted.set(`${view.tag} ${view.attributes.key ?? `at ${at}`}`, view);
  });
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = drawn.get(node)?.key ?? "";
    if (wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, view] of wanted) {
    const node = kept.get(key) ?? create(parent, view);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    const before = drawn.get(node)?.attributes ?? {};
    drawn.set(node, { key, attributes: typeof view === "string" ? {} : view.attributes });
    if (typeof view === "string") {
      if (node.data !== view) node.data = view;
    } else {
      updateAttributes(node, view.attributes, before);
      updateChildren(node, view.children);
      if ("value" in view.attributes) updateValue(node, view.attributes.value, before.value);
    }
  }
}

/**
 * Scrolls its own box, and never the page.
 * @param {Element} element
 */
function bringIntoView(element) {
  const box = element.closest(".scrolls");
  if (!box) return;
  const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  if (inner.top < outer.top + 2 * inner.height || inner.bottom > outer.bottom) {
    box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }
  // The padding is what a table's row headers cover. They themselves are always in view.
  const covered = box.scrollLeft > 0 ? parseFloat(getComputedStyle(box).scrollPaddingLeft) || 0 : 0;
  if (inner.left < outer.left + covered || inner.right > outer.right) {
    box.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  }
}

/**
 * If the focused element goes, the focus passes to the nearest ancestor that can take it, or to the
 * control in there that has the class `heir`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, ...children) {
  const focused = document.activeElement;
  const heirs = [];
  for (let at = focused?.parentElement; at; at = at.parentElement)
    if (at.hasAttribute("tabindex")) heirs.push(at);
  updateChildren(parent, children);
  const ancestor = heirs.find(({ isConnected }) => isConnected);
  const heir = /** @type {HTMLElement} */ (ancestor?.querySelector(".heir") ?? ancestor);
  if (!focused?.isConnected) heir?.focus({ preventScroll: true });
  followed.splice(0).reverse().forEach(bringIntoView); // so the first in each box has the last word
}
