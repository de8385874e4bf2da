import { block, disc, fill, GOLD, INK, line, put, RED, rosette, scatter } from "../brush.js";
import { mist, PINK, poemRibbon, STRAW, WHITE } from "./motifs.js";

const BLOSSOM =
  rosette(block(disc(0, -6, 5), RED, 0.9), 5) +
  fill(disc(0, 0, 6), RED) +
  rosette(line("M0 0v-5", STRAW, 0.6) + fill(disc(0, -5.6, 0.9), STRAW), 10) +
  fill(disc(0, 0, 2), GOLD);
const BUD = block(disc(0, 0, 3), RED, 0.9);

const UPRIGHT_TREE =
  fill("M8 160l12-34 24-18 4-26 20-22 4-30h2l-1 32-19 23 0 27-22 21-4 27Z", INK) +
  line("M46 112l26 4 14-20M50 86 28 72l-6-22M68 62l18-8 3-32M24 128 14 96M70 116l8 26", INK, 2) +
  scatter(
    BLOSSOM,
    [68, 34, 1.1],
    [28, 72, 1.15, 20],
    [62, 74, 1, 40],
    [80, 106, 1.1],
    [42, 124, 1.1, 30],
    [76, 140, 0.85],
  ) +
  scatter(BUD, [22, 51], [89, 22], [86, 54, 1.2], [14, 96, 1.2]);

const LEANING_TREE =
  fill("M100 152 66 134 54 108 30 96 20 62h2l13 30 26 10 13 24 26 8Z", INK) +
  line("M58 106l8-36-10-24 4-30M66 70l16-14 2-22M68 132l-30 4-20 10", INK, 2) +
  scatter(
    BLOSSOM,
    [22, 66, 1.05],
    [40, 102, 1.2, 30],
    [56, 42, 1.1, 15],
    [78, 70, 1.1],
    [30, 138, 1.1, 50],
    [80, 122],
  ) +
  scatter(BUD, [60, 16], [84, 34, 1.2], [52, 135]);

const WARBLER =
  line("M50 90l-3 13m-3 0h6M58 90l-2 11m-3 0h6", INK, 1.4) +
  block("M70 78l22 17-6 5-22-13Z", "#4c6a22") +
  block("M29 57c3-11 19-12 25-1 10 4 19 14 22 28-12 12-34 11-42-6-3-7-2-13-5-17Z", "#86a035", 1.2) +
  fill("M31 62c10 1 9 18 33 27-14 4-26-2-29-12Z", "#fbe48a") +
  block("M48 65c12-4 24 8 31 22-14 0-31-8-31-22Z", "#4c6a22") +
  line("M56 71l15 12M54 75l10 7", STRAW, 0.7) +
  line("M34 53q6-3 12 1", STRAW, 1.4) +
  block("M30 56l-9 1 9 4Z", INK) +
  fill(disc(38, 57, 2.1), INK) +
  fill(disc(37.4, 56.4, 0.6), WHITE);

export const plum = [
  scatter(mist(RED), [76, 20, 1.1]) +
    fill("M0 156l18-32 22-23 56-7v3l-53 11-16 21-9 31Z", INK) +
    line("M30 120l32 8 22 16M16 128l-4-44M84 96l2-52", INK, 2) +
    scatter(
      BLOSSOM,
      [82, 52, 0.95],
      [22, 108, 1.1, 20],
      [52, 128, 1.15],
      [80, 120, 0.9, 30],
      [30, 146, 0.85],
    ) +
    scatter(BUD, [12, 84], [84, 144, 1.2]) +
    WARBLER,
  LEANING_TREE + put(poemRibbon("あかよろし"), 60, 76, 1.1, 12),
  UPRIGHT_TREE,
  put(mist(PINK), 26, 120, 0.8) + LEANING_TREE,
];
