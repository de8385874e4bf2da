/** @import { Child, Props } from "../base/dom.js" */
import { h, svg } from "../base/dom.js";
import { icon } from "../base/icons.js";

/** A shape for each seat, so that its chips are known without their colour. */
const SHAPES = [
  "M0-11A11 11 0 0 0 0 11 11 11 0 0 0 0-11Z",
  "M-7-10H7q3 0 3 3V7q0 3-3 3H-7q-3 0-3-3V-7q0-3 3-3Z",
  "M0-11.8 10.2-5.9V5.9L0 11.8-10.2 5.9V-5.9Z",
  "M-5-7A5.1 5.1 0 1 1 5-7 5.1 5.1 0 1 1 8.1 2.5 5.1 5.1 0 1 1 0 8.4 5.1 5.1 0 1 1-8.1 2.5 5.1 5.1 0 1 1-5-7Z",
  "M-2-11.5q2-2 4 0L11.5-2q2 2 0 4L2 11.5q-2 2-4 0L-11.5 2q-2-2 0-4Z",
  "M0-11.5 8-8 10.5 11h-21L-8-8Z",
];

/** The seat's shape, centred on the origin, about 24 units across. @param {number} seat @param {Props} [props] */
export const shapeOf = (seat, props) => svg("path", { class: "shape", d: SHAPES[seat], ...props });

/** A seat's token, with a stake or an initial on it. @param {number} seat @param {Child} face @param {string | false} [kind] */
export function chip(seat, face, kind) {
  return h(
    "span",
    { class: ["chip", kind], key: `chip-${seat}`, "data-seat": seat, "aria-hidden": true },
    svg("svg", { viewBox: "-13 -13 26 26" }, shapeOf(seat)),
    h("b", null, face),
  );
}

/** A chip that stands for a player. @param {number} seat @param {{ name: string, kind: string }} player */
export function crest(seat, { name, kind }, own = false) {
  if (own) return chip(seat, icon("person"), "crest own");
  return chip(seat, kind === "cpu" ? icon("cpu") : [...name][0], "crest");
}

/** @param {string} name */
export const withoutTwinMark = (name) => name.replace(/ \(\d+\)$/, "");

/** A name that shortens to fit, but keeps the " (2)" that tells twins apart. @param {string} name */
export function nameTag(name) {
  const stem = withoutTwinMark(name);
  const twin = name.slice(stem.length).trim();
  return h(
    "span",
    { class: "name" },
    h("bdi", { class: "clipped" }, stem),
    twin && h("span", null, `\u00a0${twin}`),
  );
}
