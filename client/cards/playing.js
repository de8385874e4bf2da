import { disc, fill, GOLD, ground, INK, line, PAPER, put, RED, rosette } from "./brush.js";
import { numeral } from "./numerals.js";

const STEM = "M-1 2q0 6-4 9H5Q1 8 1 2Z";
const SPADE = "M0-11C3-6 10-3 10 2.5 10 8 3 9 0 4-3 9-10 8-10 2.5-10-3-3-6 0-11Z";
const HEART = "M0 11C-3 5-10 1-10-4.5-10-11-2-12 0-5 2-12 10-11 10-4.5 10 1 3 5 0 11Z";
const DIAMOND = "M0-12Q4-5 9 0 4 5 0 12-4 5-9 0-4-5 0-12Z";
const CLUB = disc(0, -6, 5) + disc(-5.5, 2, 5) + disc(5.5, 2, 5) + disc(0, 0, 3);

const SUITS = [
  fill(SPADE, INK) + fill(STEM, INK),
  fill(HEART, RED),
  fill(DIAMOND, RED),
  fill(CLUB, INK) + fill(STEM, INK),
];

// For ranks 2 to 10, the rows (0 top, 1 bottom) of the pips in the outer columns and the middle.
const THREE_ROWS = [0, 1 / 2, 1];
const FOUR_ROWS = [0, 1 / 3, 2 / 3, 1];
const LAYOUTS = [
  { outer: [], middle: [0.1, 0.9] },
  { outer: [], middle: THREE_ROWS },
  { outer: [0.1, 0.9], middle: [] },
  { outer: [0, 1], middle: [1 / 2] },
  { outer: THREE_ROWS, middle: [] },
  { outer: THREE_ROWS, middle: [1 / 4] },
  { outer: THREE_ROWS, middle: [1 / 4, 3 / 4] },
  { outer: FOUR_ROWS, middle: [1 / 2] },
  { outer: FOUR_ROWS, middle: [1 / 6, 5 / 6] },
];

const WREATH = rosette(line("M-6.5-33Q0-43 6.5-33", GOLD, 1.2), 16) + line(disc(0, 0, 33), GOLD);

/** @type {(rank: number, pip: string) => string} */
function pips(rank, pip) {
  if (rank === 1) return put(WREATH, 50, 99) + put(pip, 50, 99, 2.2);
  const { outer, middle } = LAYOUTS[rank - 2];
  const scale = rank <= 5 ? 1.25 : rank <= 8 ? 1.1 : 1;
  /** @type {(x: number, rows: number[]) => string} */
  const column = (x, rows) =>
    rows.map((row) => put(pip, x, 63 + row * 76, scale, row > 0.5 ? 180 : 0)).join("");
  return column(26, outer) + column(50, middle) + column(74, outer);
}

/** @type {import("./card.js").Painter} */
export function drawFace(rank, suit) {
  const colour = suit === 1 || suit === 2 ? RED : INK;
  return (
    ground(PAPER) +
    line("M7 3h86q4 0 4 4v146q0 4-4 4H7q-4 0-4-4V7q0-4 4-4Z", "#dcc89a", 0.8) +
    put(numeral(rank, colour), 12, 11, 1.05) +
    put(SUITS[suit], 82, 19, 0.75) +
    pips(rank, SUITS[suit])
  );
}
