import { block, disc, fill, GOLD, INK, line, put, RED, rosette, scatter } from "../brush.js";
import { BLUE, BLUE_RIBBON, DEEP_GREEN, mist, STRAW } from "./motifs.js";

const PETAL = "M0 0-3.4-17a3.4 3.6 0 0 1 6.8 0Z";

/** @type {(colour: string, heart: string) => string} */
const flower = (colour, heart) =>
  rosette(block(PETAL, colour, 0.8), 16) +
  put(rosette(block(PETAL, colour, 1), 16), 0, 0, 0.62, 11) +
  block(disc(0, 0, 4.2), heart, 0.8);

const YELLOW = flower("#f8c52c", RED);
const CRIMSON = flower(RED, GOLD);
const LEAF =
  block(
    "M0 0C-8 0-13-6-7-9-14-12-12-19-5-17-6-23-2-26 0-28 2-26 6-23 5-17 12-19 14-12 7-9 13-6 8 0 0 0Z",
    DEEP_GREEN,
  ) + line("M0-1v-20M-6-14l6 5 6-5", "#8fc07a", 0.8);
const LEAVES = scatter(LEAF, [0, 0, 1, -65], [0, 6, 1, 70]);

const STREAM =
  fill("M0 122q30-12 56 0t44-2v40H0Z", BLUE) +
  line("M0 132q30-12 56 0t44-2M0 141q30-12 56 0t44-2M0 150q30-12 56 0t44-2", "#dbe8f7", 1.2);

// The cup bears 寿, long life.
const KOTOBUKI = "M-7-7H7M-6-3H6M-9 1H9M1-11Q0 2-8 9M-2 5H9M5 2v8l-3-1M-1 7l1 1";
const CUP =
  block("M-11 22v9q11 5 22 0v-9Z", "#8f1a16", 1.2) +
  block("M-33 0C-30 36 30 36 33 0Z", "#a81e18", 1.2) +
  block("M-33 0a33 20 0 1 0 66 0 33 20 0 1 0-66 0Z", RED, 1.2) +
  line("M-30 0a30 17 0 1 0 60 0 30 17 0 1 0-60 0Z", GOLD, 1.4) +
  put(line(KOTOBUKI, STRAW, 1.6), 0, 0, 1.15);

export const chrysanthemum = [
  put(mist(RED), 72, 16) +
    STREAM +
    line("M70 40q4 30-10 60M28 66l10 30", INK, 2) +
    put(LEAVES, 68, 76) +
    put(YELLOW, 68, 40, 1.1) +
    put(CRIMSON, 27, 66, 0.85) +
    put(CUP, 50, 108, 1.1, -12),
  line("M70 30q6 60-10 130M28 110l10 50", INK, 2) +
    scatter(LEAVES, [70, 74], [62, 146], [28, 88, 0.8]) +
    put(YELLOW, 70, 30) +
    put(YELLOW, 28, 122) +
    put(BLUE_RIBBON, 58, 92, 1.05, -12),
  line("M66 40q4 60-12 120M32 90l20 66", INK, 2) +
    scatter(LEAVES, [68, 82], [46, 144, 1.2], [70, 118, 0.8]) +
    put(YELLOW, 65, 40, 1.25) +
    put(YELLOW, 31, 94, 1.1),
  STREAM +
    line("M72 30q2 50-16 96M38 76l14 50", INK, 2) +
    scatter(LEAVES, [72, 66, 0.8], [54, 120, 1.2]) +
    put(CRIMSON, 72, 30, 0.85) +
    put(YELLOW, 38, 76, 1.35),
];
