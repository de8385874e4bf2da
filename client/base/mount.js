/** @import { Child } from "./dom.js" */
import { patch } from "./patch.js";

/** @type {Set<() => void>} */
const mounted = new Set();
let scheduled = false;

/**
 * Keeps `element` showing what `view` returns, now and at every `redraw`.
 * @param {Element} element
 * @param {() => Child} view
 * @returns {() => void} Stops doing so.
 */
export function mount(element, view) {
  const draw = () => patch(element, view());
  mounted.add(draw);
  draw();
  return () => void mounted.delete(draw);
}

/** Call after changing anything that a view reads. Calls in one task share one drawing. */
export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => scheduled && redrawNow());
}

/** For code that goes on to measure or focus what it has drawn. */
export function redrawNow() {
  scheduled = false;
  for (const draw of mounted) draw();
}
