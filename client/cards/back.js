import { block, disc, fill, frame, ground, line, put, repeat, rosette } from "./brush.js";

const LACQUER = "#8f1f1c";
const EDGE = "#3a1212";
const GILT = "#e2b866";

/** One row of seigaiha, the pattern of overlapping waves. @param {number} row */
function waves(row) {
  /** @param {number} radius */
  const rings = (radius) => repeat(5, (i) => disc(i * 25 + (row % 2) * 12.5, row * 8, radius));
  return block(rings(12.5), LACQUER, 1, "#c4583c") + line(rings(8.5) + rings(4.5), "#b4432f");
}

const CREST =
  block(disc(0, 0, 23), EDGE, 2, GILT) +
  rosette(fill("M0-4C-11-11-5-17-2-18l2 3 2-3C5-17 11-11 0-4Z", GILT), 5) +
  fill(disc(0, 0, 2.4), GILT);

/** All decks share the one back. */
export const drawBack = () =>
  ground(LACQUER) +
  repeat(22, waves) +
  put(CREST, 50, 80) +
  frame(EDGE) +
  line("M8 5h84q3 0 3 3v144q0 3-3 3H8q-3 0-3-3V8q0-3 3-3Z", GILT, 1.4);
