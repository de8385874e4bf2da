import { block, disc, fill, flip, GOLD, INK, line, put, RED, rosette, scatter } from "../brush.js";
import { BLUE, BLUE_RIBBON, DEEP_GREEN, mist, PINK, STRAW } from "./motifs.js";

const PETAL = "M0 0C-10-4-16-14-11-20q2-4 6-3 5-5 10 0 4-1 6 3C16-14 10-4 0 0Z";
const BLOOM =
  rosette(block(PETAL, "#ad1428", 1.1), 7) +
  put(rosette(block(PETAL, RED, 1.3, PINK), 6), 0, -2, 0.76, 20) +
  put(rosette(block(PETAL, "#e8504a", 2, PINK), 5), 0, -4, 0.46) +
  put(rosette(fill(disc(0, -3, 1.3), GOLD), 7) + fill(disc(0, 0, 1.6), GOLD), 0, -4);
const LEAF =
  block("M0 0C-10-2-15-10-15-19l8 4Q-7-25 0-32q7 7 7 17l8-4C15-10 10-2 0 0Z", DEEP_GREEN) +
  line("M0-2v-22M-10-13 0-4l10-9", "#8fc07a", 0.8);
const PEONY =
  scatter(LEAF, [-10, 10, 1, -115], [10, 10, 1, 120], [0, 16, 1, 185], [12, -10, 0.8, 50]) + BLOOM;
const BUD =
  scatter(LEAF, [0, 8, 0.6, -100], [0, 8, 0.6, 100]) +
  block(disc(0, 0, 9), RED) +
  line("M-6-5q8 2 7 13M6-5Q2-4 0 0", PINK);

/** @type {(colour: string, spots: string) => string} */
function butterfly(colour, spots) {
  const wings =
    block("M1 0c14-2 19 7 13 13l1 7-5-5C4 16 1 8 1 0Z", colour, 1.3) +
    block("M1-1C4-12 14-19 23-17 23-6 17 3 1 1Z", colour, 1.3) +
    fill(disc(16, -10, 2.8) + disc(10, 8, 2.4), spots) +
    line("M3-1l9-11M3 0l13-4M0-7q1-7 5-9", INK, 0.7);
  return wings + flip(wings) + line("M0-6V9", INK, 3);
}

export const peony = [
  put(mist(RED), 76, 16) +
    put(PEONY, 52, 122, 1.15) +
    put(butterfly(GOLD, RED), 66, 46, 1, 22) +
    put(butterfly("#7fb4e6", BLUE), 31, 74, 0.85, -24),
  line("M36 120q8-50 34-90", INK, 2.5) +
    put(PEONY, 70, 30, 0.8) +
    put(PEONY, 34, 122) +
    put(BLUE_RIBBON, 60, 86, 1.05, -14),
  line("M50 160q-6-50 12-110M48 130l-18-14", INK, 3) +
    put(PEONY, 62, 52, 1.1) +
    put(PEONY, 34, 118, 0.9, 20) +
    put(LEAF, 60, 156, 1, 45),
  put(mist(STRAW), 44, 54) +
    line("M46 160V100q24-26 26-66", INK, 3) +
    put(BUD, 72, 28, 1.1) +
    put(PEONY, 47, 100, 1.35, -10),
];
