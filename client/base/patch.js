/** @import { Child } from "./dom.js" */
import { h, handlerNames, toNodes } from "./dom.js";

/** @type {WeakMap<Node, () => Element>} */
const makers = new WeakMap();

/**
 * Within a patched view, an element that is made once per key and then left alone: for what is
 * costly to build or keeps its own state.
 * @param {string} key
 * @param {() => Element} make
 */
export function once(key, make) {
  const placeholder = h("template", { key });
  makers.set(placeholder, make);
  return placeholder;
}

/**
 * Makes `parent` hold `children` while keeping the elements that it can, and with them focus,
 * typed text, scrolling and running animations.
 * @param {Element} parent
 * @param {...Child} children
 */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const nodes = toNodes(children).map((fresh) => {
    const index = spare.findIndex((old) => matches(old, fresh));
    return index < 0 ? realise(fresh) : update(spare.splice(index, 1)[0], fresh);
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    const occupant = parent.childNodes[index] ?? null;
    if (occupant !== node) parent.insertBefore(node, occupant);
  });
}

/** Without a key, an element is known by its tag and first class. @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return node.getAttribute("data-key") ?? `${node.nodeName}.${node.classList[0]}`;
}

/** @param {Node} old @param {Node} fresh */
function matches(old, fresh) {
  return (
    identity(old) === identity(fresh) && (makers.has(fresh) || old.nodeName === fresh.nodeName)
  );
}

/** @param {Node} fresh @returns {Node} */
function realise(fresh) {
  const made = makers.get(fresh)?.();
  if (made) {
    made.setAttribute("data-key", identity(fresh));
    return made;
  }
  if (fresh instanceof Element) {
    for (const inner of fresh.querySelectorAll("template")) inner.replaceWith(realise(inner));
  }
  return fresh;
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (makers.has(fresh)) return old;
  if (old instanceof Element && fresh instanceof Element) {
    copyAttributes(old, fresh);
    copyProperties(old, fresh);
    patch(old, [...fresh.childNodes]);
  } else if (old.nodeValue !== fresh.nodeValue) {
    old.nodeValue = fresh.nodeValue;
  }
  return old;
}

/** @param {Element} old @param {Element} fresh */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    // Whether a <details> is open is the reader's choice.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The Content-Security-Policy refuses a style attribute, but not the CSSOM.
    if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value;
    else old.setAttribute(name, value);
  }
}

/** @param {Element} old @param {Element} fresh */
function copyProperties(old, fresh) {
  const handlers = handlerNames.get(fresh) ?? [];
  for (const name of [...(handlerNames.get(old) ?? []), ...handlers]) {
    Reflect.set(old, name, Reflect.get(fresh, name));
  }
  handlerNames.set(old, handlers);
  if (old instanceof HTMLInputElement) old.checked = fresh.hasAttribute("checked");
  if (old instanceof HTMLOptionElement && fresh.hasAttribute("selected")) old.selected = true;
}
