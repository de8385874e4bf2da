import { h } from "./dom.js";

const DOUBLE_TAP_MS = 450;

let last = { at: -Infinity, x: 0, y: 0 };
// A click made by a key has a `detail` of 0.
addEventListener(
  "click",
  ({ detail, clientX: x, clientY: y }) => {
    if (detail) last = { at: performance.now(), x, y };
  },
  true,
);

/**
 * Call when a tap has changed what is under the finger: the second half of a double tap then
 * lands on nothing.
 * @param {boolean} [everywhere] Not only near the first.
 */
export function absorbSecondTap(everywhere) {
  const left = last.at + DOUBLE_TAP_MS - performance.now();
  if (left <= 0) return;
  const shield = h("div", {
    class: ["tap-shield", everywhere && "everywhere"],
    vars: { x: `${last.x}px`, y: `${last.y}px` },
    // Leaves the focus where it is.
    onmousedown: (event) => event.preventDefault(),
  });
  document.body.append(shield);
  setTimeout(() => shield.remove(), left);
}
