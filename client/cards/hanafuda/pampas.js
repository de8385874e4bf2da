import {
  block,
  disc,
  fill,
  flip,
  GOLD,
  ground,
  INK,
  line,
  PAPER,
  put,
  RED,
  repeat,
  scatter,
} from "../brush.js";
import { mist, STRAW, WHITE } from "./motifs.js";

const BLADES = line("M0 0q0-16-10-24M0 0q2-18 12-25M1 0q6-10 15-12M0 0q-1-18 3-30", "#9a9686", 0.8);
const HILL =
  fill("M0 104C24 78 70 80 100 112v48H0Z", INK) +
  scatter(BLADES, [20, 130], [48, 124], [74, 134], [8, 158], [34, 158], [60, 156], [86, 160]);

const PLUME = repeat(6, (i) =>
  put(line("M0 0q4-12 17-13", "#c08a2c", 1.7), -i * 0.6, i * 2.4, 1, i * 11 - 20),
);
const STALK = line("M0 0q-9 30-8 70M-7 50q4-18 20-22", INK, 1.1) + PLUME;

const GOOSE =
  block("M0-1C-2-10 4-18 15-22l-2 6 1 2-3 4 1 2-4 8Z", INK) +
  block("M-20-4q3-4 7-1l7 3q12-3 26 3C10 9-3 9-8 2l-7-3Z", "#6d4526") +
  fill("M-4 4q8 2 18-1C8 8 0 8-4 4Z", WHITE) +
  block("M0 1C1 10 8 16 19 17l-4-5 0-2-4-3-2-6Z", INK) +
  line("M3-5q1-7 7-12M5 6q3 5 8 8", PAPER, 0.7) +
  block("M-20-4l-5 2 7 1Z", RED, 0.6) +
  fill(disc(-16.5, -3.6, 0.8), WHITE);

export const pampas = [
  ground(RED) + fill(disc(60, 56, 28), WHITE) + put(HILL, 0, 6),
  ground(STRAW) +
    put(mist(GOLD), 50, 56, 1.2) +
    put(HILL, 0, 22) +
    scatter(GOOSE, [68, 32, 0.95, 10], [33, 66, 0.95, 10], [70, 84, 0.9, 10]),
  scatter(STALK, [26, 60], [52, 40, 1.15], [74, 62]) + HILL,
  put(mist(STRAW), 62, 28) + flip(scatter(STALK, [22, 52, 1.1], [52, 62]) + HILL, 50),
];
