/** @import { Child, Props } from "../base/dom.js" */
/** @import { View } from "../net/types.js" */
import { h, masked, svg } from "../base/dom.js";
import { icon } from "../base/icons.js";

/** A shape for each seat, so that its chips are known without their colour. */
const SHAPES = [
  "M0-11A11 11 0 0 0 0 11 11 11 0 0 0 0-11Z",
  "M-7-10H7q3 0 3 3V7q0 3-3 3H-7q-3 0-3-3V-7q0-3 3-3Z",
  "M0-11.8 10.2-5.9V5.9L0 11.8-10.2 5.9V-5.9Z",
  "M-5-7A5.1 5.1 0 1 1 5-7 5.1 5.1 0 1 1 8.1 2.5 5.1 5.1 0 1 1 0 8.4 5.1 5.1 0 1 1-8.1 2.5 5.1 5.1 0 1 1-5-7Z",
  "M-2-11.5q2-2 4 0L11.5-2q2 2 0 4L2 11.5q-2 2-4 0L-11.5 2q-2-2 0-4Z",
  "M0-11.5 8-8 10.5 11h-21L-8-8Z",
  "M0 11.5C-17 1-12-15 0-8.5 12-15 17 1 0 11.5Z",
  "M-5.5-11h11v5.5H11v11H5.5V11h-11V5.5H-11v-11h5.5Z",
  "M0-12.5 4.4-6.6 11.9-3.9 7.3 2.4 7.3 10.6 0 8-7.3 10.6-7.3 2.4-11.9-3.9-4.4-6.6Z",
  "M-12.5-7Q0-15 12.5-7L5 10.5q-5-2-10 0Z",
];

/** The seat's shape, centred on the origin, about 24 units across. @param {number} seat @param {Props} [props] */
export const shapeOf = (seat, props) => svg("path", { class: "shape", d: SHAPES[seat], ...props });

/** A seat's token, with a stake or an initial on it. @param {number} seat @param {Child} face @param {string | false} [kind] */
export function chip(seat, face, kind) {
  return h(
    "span",
    {
      class: ["chip", kind, Number(face) > 9 && "wide"],
      key: `chip-${seat}`,
      "data-seat": seat,
      "aria-hidden": true,
    },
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

/** A flag, a number, a letter with its marks, or a joined emoji. Firefox 90 has no `Intl.Segmenter`. */
const PIECE =
  /\p{RI}{2}|\p{Nd}{2,4}(?!\p{M})|\P{M}[\p{M}\p{Emoji_Modifier}]*(?:\u200d\P{M}[\p{M}\p{Emoji_Modifier}]*)*/gu;
/** A shared start of up to so many pieces is too short to be worth cutting. */
const NEVER_CUT = 3;

/** A name that shortens to fit, but keeps what tells it from the others: a twin's " (2)", or the
 * place where it parts from a similar name.
 * @param {string} given @param {string[]} [others] */
export function nameTag(given, others = []) {
  // The name is masked first, since a code in it could not be found once it is cut in two.
  const name = masked(given);
  const [head, kept, rest] = nameParts(name, others);
  return h(
    "span",
    { class: "name", dir: "auto" },
    head && h("span", { class: ["clipped", rest && "gives-way"] }, head),
    kept && h("span", { class: "kept" }, kept),
    rest && h("span", { class: "clipped" }, rest),
  );
}

/** A name's start, the part that must not be cut, and the rest. @param {string} name @param {string[]} others */
export function nameParts(name, others) {
  const stem = withoutTwinMark(name);
  if (stem !== name) return [stem, name.slice(stem.length), ""];
  const pieces = piecesOf(name);
  const alike = Math.max(0, ...others.map((other) => sharedStart(pieces, piecesOf(other))));
  if (!alike) return [name, "", ""];
  const from = alike > NEVER_CUT ? alike : 0;
  const parts = [pieces.slice(0, from), pieces.slice(from, alike + 1), pieces.slice(alike + 1)];
  return parts.map((part) => part.join(""));
}

/** @param {string} name */
export const piecesOf = (name) => [...(name.match(PIECE) ?? [])];

/** How many pieces two different names share, from their start. @param {string[]} ours @param {string[]} theirs */
const sharedStart = (ours, theirs) => ours.findIndex((piece, index) => piece !== theirs[index]);

/** @param {View} view */
export const namesIn = ({ seats }) => seats.map((seat) => seat?.name ?? "");
