import {
  block,
  disc,
  fill,
  flip,
  GOLD,
  INK,
  line,
  put,
  RED,
  repeat,
  rosette,
  scatter,
} from "../brush.js";
import { BROWN, mist, PINK, PURPLE, poemRibbon, WHITE } from "./motifs.js";

const PETAL = "M0 0C-8-5-5-11-2-12l2 2 2-2C5-11 8-5 0 0Z";

/** @type {(colour: string) => string} */
const blossom = (colour) =>
  rosette(block(PETAL, colour, 0.7, "#8c2438") + line("M0 0v-4.5", RED, 1.1), 5) +
  fill(disc(0, 0, 1.5), GOLD);

const LEAF = block("M0 0Q-7-9 0-20 7-9 0 0Z", BROWN, 0.8) + line("M0 0v-15", INK, 0.6);
const CLUSTER =
  scatter(LEAF, [4, -6, 1, 30], [-6, 4, 1, -110], [6, 6, 1, 120]) +
  put(blossom("#ffe6e6"), 10, -3, 0.95, 20) +
  scatter(blossom(PINK), [-9, -7], [-1, 11, 1.05, 35]);
const FALLING = block(PETAL, PINK, 0.8, "#8c2438");

const RISING_BRANCH =
  line("M20 160q6-40 30-62t20-60M36 116q24 4 38 14M50 98Q34 92 28 76", INK, 3.5) +
  scatter(
    CLUSTER,
    [68, 34],
    [28, 72, 1, 70],
    [68, 84, 1, 200],
    [28, 124, 0.95, 10],
    [72, 132, 1, 100],
  );

const CURTAIN =
  block("M0 84q50 16 100-4v66q-25 14-50 3-25 11-50 0Z", WHITE, 1.2) +
  repeat(4, (i) =>
    block(
      `M${i * 27 + 3} ${[85, 90, 89, 85][i]}l14 ${[3, 1, -2, -4][i]}q3 32 0 66l-14 0q3-30 0-66Z`,
      RED,
    ),
  ) +
  block("M0 80q50 16 100-4v20Q50 116 0 100Z", PURPLE, 1.2) +
  line("M0 81q50 16 100-4M0 100q50 16 100-4", GOLD, 2) +
  put(block(disc(0, 0, 15), GOLD, 1.2) + blossom(WHITE), 50, 122) +
  scatter(rosette(fill(disc(0, -2.6, 1.7), WHITE), 5), [16, 94], [38, 97], [62, 96], [84, 91]);

export const cherry = [
  put(mist(RED), 66, 18) +
    line("M100 30Q60 40 20 66", INK, 3.5) +
    scatter(CLUSTER, [56, 34, 0.9, 40], [80, 60, 0.95], [24, 64, 0.95, 100], [52, 70, 0.8, 10]) +
    CURTAIN,
  RISING_BRANCH + put(poemRibbon("みよしの"), 52, 84, 1.1, -10),
  RISING_BRANCH,
  put(mist(PINK), 40, 142) +
    flip(line("M0 20q40 10 62 52M20 28q14 40 8 76", INK, 3.5), 50) +
    scatter(CLUSTER, [68, 30, 1.05, 50], [32, 70, 1.15], [70, 98, 1.1, 160]) +
    scatter(FALLING, [22, 116, 0.8, 40], [46, 126, 0.7, -60], [80, 146, 0.8, 10]),
];
