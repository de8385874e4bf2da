import {
  block,
  disc,
  fill,
  frame,
  GOLD,
  ground,
  INK,
  line,
  put,
  RED,
  repeat,
  rosette,
  scatter,
  upsideDown,
} from "./brush.js";
import { numeral } from "./numerals.js";

const WHITE = "#fffdf7";

// By the number of pairs: the bars' weight, the step between chevrons and how far each one drops.
const SPACINGS = [
  { weight: 21, step: 0, drop: 104 },
  { weight: 18, step: 40, drop: 62 },
  { weight: 14, step: 29, drop: 46 },
  { weight: 12, step: 22, drop: 36 },
];
const CROSSING = 56;

/** @param {number} pairs */
function chevrons(pairs) {
  const { weight, step, drop } = SPACINGS[pairs - 1];
  const reach = pairs > 1 ? 48 : 35;
  /** @param {number} y */
  const chevron = (y) =>
    `M${50 - reach} ${y + drop}Q24 ${y + drop * 0.4} 50 ${y}Q76 ${y + drop * 0.4} ${50 + reach} ${y + drop}`;
  const bars = `M16 0Q28 30 50 ${CROSSING}Q72 30 84 0${repeat(pairs, (i) => chevron(CROSSING + i * step))}`;
  return `<g stroke-linejoin="miter">${line(bars, INK, weight)}</g>${line(bars, WHITE, 0.9)}`;
}

const UPRIGHT =
  block("M41 0h18l-2 70 3 90H40l3-90Z", INK, 2.6, WHITE) + line("M50 0v160", RED, 2.4);
const DIAMOND =
  block("M0-22 18 0 0 22-18 0Z", RED, 2, WHITE) + block("M0-12 10 0 0 12-10 0Z", INK, 1.6, WHITE);
const MARGIN = line("M7 7h86v146H7Z", WHITE, 6);

const STUD = block("M0-6 5 0 0 6-5 0Z", RED, 1.2, WHITE);
const CLUB =
  put(rosette(fill("M-4-26 0-43l4 17Z", RED), 16), 50, 70) +
  block("M30 28q20-22 40 0l2 30-13 56H41L28 58Z", INK, 2, WHITE) +
  scatter(
    STUD,
    [50, 32],
    [40, 47],
    [60, 47],
    [50, 62, 1.7],
    [42, 79, 0.9],
    [58, 79, 0.9],
    [50, 94],
  ) +
  line("M50 112v22", INK, 13) +
  line("M38 112h24", RED, 6) +
  line("M43 122l14-3M43 128l14-3", WHITE, 1.4) +
  block(disc(50, 140, 7), RED, 4.5);

const HEAD =
  fill("M40 28h28l4 26H36Z", INK) +
  block("M43 30h21v13q-2 11-11 13-8-2-10-13Z", WHITE, 1.4) +
  fill("M40 32q-1-10 6-12l2-10h11l2 10q7 2 6 12Z", INK) +
  line("M43 28h21", RED, 2.6) +
  line("M46 37l4 1M61 37l-4 1M47 41h3M57 41h3M53.5 40v6", INK, 1.1) +
  line("M51 50h5", RED, 1.8);
const COURTIER =
  block("M10 80V68q12-12 38-14h30q8 2 12 8v18Z", RED, 1.6) +
  fill("M46 54h34l5 4-19 22H54L38 56Z", INK) +
  line("M51 55l11 14 13-14M18 76l8-11M26 77l7-11M82 77l4-7", WHITE, 1.6) +
  put(HEAD, 11, 0);
const FIGURE =
  COURTIER + upsideDown(COURTIER) + line("M10 80h80", INK, 3) + block(disc(50, 80, 7), GOLD, 2);

/** @param {number} rank */
function suitMarks(rank) {
  if (rank === 1) return CLUB;
  if (rank === 10) return FIGURE;
  const pairs = Math.floor(rank / 2);
  return (
    chevrons(pairs) +
    (rank % 2 ? UPRIGHT : "") +
    (rank >= 6 ? put(DIAMOND, 50, CROSSING) : "") +
    MARGIN
  );
}

/** The number on a red seal, which stands clear of the black bars. @param {number} rank */
const seal = (rank) =>
  block(`M0 0h${rank === 10 ? 47 : 37}v36q0 7-7 7H0Z`, RED, 2, WHITE) +
  put(numeral(rank, WHITE), 12, 11, 0.9);

/** @type {import("./card.js").Painter} */
export const drawFace = (rank) => ground(WHITE) + suitMarks(rank) + seal(rank) + frame();
