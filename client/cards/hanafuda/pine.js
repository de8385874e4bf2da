import { block, disc, fill, flip, GOLD, INK, line, put, RED, repeat, scatter } from "../brush.js";
import { DEEP_GREEN, mist, poemRibbon, STRAW, WHITE } from "./motifs.js";

const TUFT =
  block("M-15 2C-16-17 16-17 15 2 8 6-8 6-15 2Z", DEEP_GREEN) +
  repeat(9, (i) => put(line("M0-3v-9", "#8fc07a", 0.7), 0, 2, 1, i * 20 - 80));
const BOUGH = scatter(TUFT, [0, -8], [-13, 1, 0.9, -8], [13, 1, 0.9, 8]);
const CANDLES = line("M0-18v-13M-6-17l-3-9M6-17l3-9", RED, 2);
const CROWN = CANDLES + BOUGH;

const OLD_TREE =
  fill(
    "M22 160c2-22 34-30 32-48S34 92 44 72s20-16 18-30h6c4 18-10 20-15 33s16 18 14 39-22 26-21 46Z",
    INK,
  ) +
  line("M50 92q-12 4-24-6M62 118q10 0 16-8", INK, 4) +
  line("M35 150q3-9 11-15M58 122q4-8 1-15", GOLD) +
  put(CROWN, 66, 46, 1.05) +
  scatter(BOUGH, [27, 82, 0.95], [76, 102, 0.85], [16, 134, 0.8], [80, 152]);

const SAPLINGS =
  line("M66 160q-5-50 2-106M26 160q4-30 0-62", INK, 5) +
  scatter(CROWN, [68, 56, 0.8], [26, 98, 0.75]) +
  scatter(BOUGH, [68, 88, 0.95], [26, 126, 0.9], [72, 122], [22, 156, 1.1], [72, 158, 1.2]);

const CRANE =
  line("M52 112l-2 19 1 20m-6 1 6-1 5 2M59 112l7 16-15 8-2 5", INK, 1.8) +
  fill("M68 94c16 2 24 14 24 30l-5-6-1 11-5-9-3 9-4-10-5 5-7-14Z", INK) +
  block("M35 80C24 98 40 118 60 116q14-1 22-9C76 90 62 82 46 85Z", WHITE, 1.2) +
  line("M43 94q4 14 22 16M53 93q4 9 18 12M62 92q5 7 14 10", INK, 0.8) +
  block("M29 52c6-7 17-4 17 7 0 10-6 16 0 27l-13 2c-4-13 7-22 6-28q-3-3-10-2Z", INK) +
  block("M34 52q10-4 11 7 0 5-2 9 0-12-9-13Z", WHITE, 0.5) +
  block("M29 52q4-6 11-3l-5 3Z", RED, 0.6) +
  block("M29 53 11 60l19-2Z", GOLD, 0.8) +
  fill(disc(33, 54.5, 0.9), WHITE);

export const pine = [
  fill(disc(70, 33, 27), RED) +
    scatter(mist(STRAW), [70, 76], [30, 108, 1.2]) +
    scatter(BOUGH, [88, 70, 0.7], [14, 130, 0.8], [20, 154], [86, 156]) +
    CRANE,
  flip(SAPLINGS, 50) + put(poemRibbon("あかよろし"), 64, 62, 1.1, 10),
  put(mist(STRAW), 40, 58) + OLD_TREE,
  put(mist(STRAW), 56, 24) + SAPLINGS,
];
