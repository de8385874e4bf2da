/**
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child
 * @typedef {{ [E in keyof HTMLElementEventMap as `on${E}`]?: (e: HTMLElementEventMap[E]) => unknown }} Handlers
 * @typedef {Handlers & { vars?: Record<string, string | number>, [attribute: string]: unknown }} Props
 *   `class` may be a list with falsy gaps, `vars` sets CSS custom properties, and `key` gives the
 *   element an identity across redraws.
 */

/** The names of the handlers set on an element, so that `patch` can carry them over.
 * @type {WeakMap<Node, string[]>} */
export const handlerNames = new WeakMap();

/** All text passes through this on its way to the page. @type {(text: string) => string} */
export let masked = (text) => text;

/** @param {typeof masked} mask */
export function setMask(mask) {
  masked = mask;
}

/**
 * Builds an element. Text always stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props | null} [props]
 * @param {...Child} children
 */
export function h(tag, props, ...children) {
  return fill(document.createElement(tag), props, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Props | null} [props]
 * @param {...Child} children
 */
export function svg(tag, props, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** @param {Child[]} children @returns {Node[]} */
export function toNodes(children) {
  return children.flat(3).flatMap((child) => {
    if (child instanceof Node) return [child];
    return child || child === 0 ? [document.createTextNode(masked(String(child)))] : [];
  });
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props | null | undefined} props
 * @param {Child[]} children
 */
function fill(element, props, children) {
  const { vars = {}, ...rest } = props ?? {};
  for (const [name, value] of Object.entries(vars)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  for (const [name, value] of Object.entries(rest)) assign(element, name, value);
  element.append(...toNodes(children));
  return element;
}

/** @param {Element} element @param {string} name @param {unknown} value */
function assign(element, name, value) {
  if (value === null || value === undefined) return;
  if (name.startsWith("on")) {
    Reflect.set(element, name, value);
    handlerNames.set(element, [...(handlerNames.get(element) ?? []), name]);
  } else if (Array.isArray(value)) {
    element.setAttribute(name, value.filter(Boolean).join(" "));
  } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
    element.toggleAttribute(name, value);
  } else if (name === "title" || name === "aria-label") {
    element.setAttribute(name, masked(String(value)));
  } else {
    element.setAttribute(name === "key" ? "data-key" : name, String(value));
  }
}
