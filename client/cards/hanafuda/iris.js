import { block, fill, flip, GOLD, INK, line, put, RED, repeat, scatter } from "../brush.js";
import { DEEP_GREEN, GREEN, mist, RED_RIBBON, STRAW } from "./motifs.js";

const VIOLET = "#4640a8";
const FALL =
  block("M0 0C-9 4-10 15 0 21 10 15 9 4 0 0Z", VIOLET) + fill("M0 2l-2 5 2 7 2-7Z", GOLD);
const SIDE_FALL =
  block("M0 1C6-8 20-5 19 12 11 13 8 4 0 1Z", VIOLET) + line("M4 0q6-2 9 3", GOLD, 1.6);
const STANDARD = block("M0 0Q-8-10 0-20 8-10 0 0Z", "#9088dc");
const STALK = line("M0 0q2 60 0 130", DEEP_GREEN, 2.4);
const FLOWER =
  STALK +
  scatter(STANDARD, [0, 0, 0.75, -35], [0, 0, 0.75, 35], [0, 0]) +
  SIDE_FALL +
  flip(SIDE_FALL) +
  FALL;
const BUD = STALK + block("M0 4Q-8-6 0-20 8-6 0 4Z", VIOLET) + block("M0 10Q-6 2-4-5L4 0Z", GREEN);

const BLADE = "M-3 0Q-7-50 4-90 1-46 4 0Z";
const LEAVES =
  scatter(block(BLADE, DEEP_GREEN, 0.8), [-10, 0, 0.9, -14], [2, 0, 1.05], [14, 0, 0.8, 16]) +
  scatter(block(BLADE, GREEN, 0.8), [-4, 0, 0.8, -7], [8, 0, 0.9, 7], [-14, 0, 0.6, -22]);
const POND =
  fill("M0 128q25-7 50 0t50 0v40H0Z", "#9cc7dd") +
  line("M6 138q12-4 24 0t24 0 24 0 24 0M0 148q12-4 24 0t24 0 24 0 24 0", "#fff");

const PLANKS =
  line("M-26 8v22M24 8v22", INK, 4) +
  block("M-42 9h84v5h-84Z", RED) +
  block("M-42-9h84V9h-84Z", GOLD, 1.2) +
  repeat(2, (i) => line(`M-42 ${i * 6 - 3}h84`, INK, 0.7));

export const iris = [
  fill("M0 88q25-7 50 0t50 0v80H0Z", "#9cc7dd") +
    put(mist(RED), 74, 18) +
    scatter(LEAVES, [26, 124, 0.8], [74, 120, 0.9]) +
    scatter(FLOWER, [68, 50], [28, 66, 0.9]) +
    scatter(PLANKS, [68, 104, 1, 16], [38, 126, 1.1, -24]) +
    put(LEAVES, 82, 166, 0.45),
  POND +
    scatter(LEAVES, [24, 162], [78, 162]) +
    scatter(FLOWER, [70, 30], [25, 68, 0.9]) +
    put(RED_RIBBON, 58, 100, 1.05, 10),
  POND +
    scatter(LEAVES, [28, 162], [70, 162, 1.2]) +
    scatter(FLOWER, [66, 38, 1.25], [30, 82, 1.1]),
  put(mist(STRAW), 60, 26) +
    POND +
    flip(scatter(LEAVES, [24, 162], [70, 162, 1.1]), 50) +
    put(BUD, 78, 42, 1.1, 4) +
    put(FLOWER, 44, 70, 1.45),
];
