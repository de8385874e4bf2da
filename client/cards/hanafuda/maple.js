import { block, disc, fill, GOLD, INK, line, put, RED, scatter } from "../brush.js";
import { BLUE, BLUE_RIBBON, GREEN, mist, STRAW, WHITE } from "./motifs.js";

const LOBES =
  "M0 4-8 8-6 3Q-12 2-16-3q6-2 10 0-5-4-6-11 6 2 9 7-1-7 3-13 4 6 3 13 3-5 9-7-1 7-6 11 4-2 10 0Q12 2 6 3l2 5Z";

/** @type {(colour: string) => string} */
const leaf = (colour) =>
  block(LOBES, colour, 0.8) + line("M0 10v-23M-8-9 0 1l8-10M-10-2 0 1l10-3", INK, 0.5);

const SCARLET = leaf(RED);
const AMBER = leaf("#ee8a22");
const SPRIG =
  put(AMBER, 12, -10, 0.85, 50) + put(SCARLET, -10, -4, 1, -50) + put(SCARLET, 6, 14, 1, 150);

const BRANCH =
  line("M100 14Q60 40 52 74t-24 52M58 58 30 70M52 78q16 14 20 40", INK, 2.6) +
  put(leaf(GREEN), 80, 70, 0.85, 110) +
  scatter(SPRIG, [68, 32], [32, 72, 1, 200], [70, 112, 1, 90]) +
  put(leaf(GOLD), 44, 140, 0.8, 160) +
  put(SCARLET, 25, 120, 1.05, -130);

const FAWN = "#d18a34";
const DEER =
  line("M40 116l3 17-1 17M70 114l-1 18 5 18", "#7a4a1c", 3) +
  line("M38 60q-8-6-6-17m2 11-7-3m6-3 4-5M42 60q9-6 9-20m-3 13 8-3m-6-3-5-6", INK, 1.8) +
  block("M80 96q8-3 8 4l-6 4Z", WHITE) +
  block("M36 65q-7 0-10-6 8-2 12 3Z", FAWN) +
  block(
    "M35 63q5-6 13-1l10 7q0 4-4 4l-9 1q-2 12 4 19 10 2 20 0 14-1 14 13 0 9-3 14l4 11-1 19h-3l-1-18-9-14q-14 4-30 0l-3 15v17h-3l-2-18 0-17c-8-12 0-30 4-52Z",
    FAWN,
    1.1,
  ) +
  fill("M46 75q-3 10 1 18-9 6-14 15-2-14 7-32Z", "#f8e3b4") +
  line(
    "M52 99h0M60 99h0M68 98h0M76 100h0M56 105h0M64 105h0M72 105h0M78 108h0M48 106h0",
    WHITE,
    2.4,
  ) +
  fill(disc(45, 66, 1.5) + disc(57.5, 69.5, 1.6), INK) +
  line("M33 150h3M81 150h3", INK, 2.4);

export const maple = [
  fill("M0 138q50-12 100 0v24H0Z", STRAW) +
    line("M100 10 70 26M96 20 82 64", INK, 2.6) +
    put(SPRIG, 76, 24, 0.95) +
    scatter(SCARLET, [80, 66, 0.85, 160], [16, 84, 0.65, -30], [17, 142, 0.7, -60]) +
    put(AMBER, 57, 144, 0.6, 40) +
    DEER,
  BRANCH + put(BLUE_RIBBON, 54, 88, 1.05, 12),
  BRANCH,
  put(mist(STRAW), 44, 56) +
    line(
      "M0 112q30-12 56 0t44-2M0 122q30-12 56 0t44-2M0 132q30-12 56 0t44-2M0 142q30-12 56 0t44-2",
      BLUE,
      2.2,
    ) +
    put(SPRIG, 68, 34, 1.1, 120) +
    scatter(SCARLET, [30, 82, 1.25, -25], [66, 128, 1.3, 30]) +
    put(AMBER, 74, 86, 0.9, 70) +
    put(leaf(GOLD), 26, 134, 0.85, -70),
];
