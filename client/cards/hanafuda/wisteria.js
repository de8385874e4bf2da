import { block, disc, fill, GOLD, INK, line, put, RED, scatter } from "../brush.js";
import { DEEP_GREEN, PURPLE, RED_RIBBON, STRAW, spray, WHITE } from "./motifs.js";

const FLORETS =
  block(disc(-5.5, -1, 4) + disc(5.5, -1, 4), PURPLE, 0.7) + block(disc(0, 2, 3.6), "#c3aee8", 0.7);
const LEAFLET = fill("M0 0Q-5 6 0 14 5 6 0 0Z", DEEP_GREEN);
const LEAF_PAIR = scatter(LEAFLET, [0, 0, 1, 55], [0, 0, 1, -55]);

/** A hanging cluster that tapers to its tip. @type {(length: number, sway: number) => string} */
function raceme(length, sway) {
  const count = Math.round(length / 6.5);
  return spray([sway, length * 0.65, sway / 3, length], count, (i) =>
    put(FLORETS, i % 2 ? 1 : -1, 0, 1.25 - (0.9 * i) / count),
  );
}

const FROND = spray([4, 20, 0, 40], 5, () => LEAF_PAIR) + put(LEAFLET, 0, 40);
const CANOPY =
  line("M30 14q20 14 36 2t34 4M50 4q-6 14 8 20", INK, 2.5) +
  scatter(FROND, [60, 6, 0.9, 40], [66, 4, 0.9, -40], [22, 24, 0.9, 10]);

const CUCKOO =
  block("M12 2 35-2l-2 4 4 3-4 2 1 4L10 9Z", "#4d5568") +
  block("M-8-2C-10-18 2-32 22-38l-4 8 3 1-6 7 2 2-6 6 1 2-6 12Z", "#4d5568") +
  block("M-27-2c4-8 13-7 18-2q16 0 28 8C8 16-14 16-22 4Z", "#77839b", 1.1) +
  fill("M-20 5Q0 3 15 6C4 13-12 14-20 5Z", WHITE) +
  line("M-12 6l1 4M-7 6l1 5M-2 6l1 5M3 6l1 4", INK, 0.9) +
  block("M-6 2C-4 18 8 30 28 34l-5-7 2-1-6-6 2-2-6-5 1-2-6-9Z", "#4d5568") +
  line("M-2-8q2-12 14-22M2 8q5 12 16 20", STRAW, 0.8) +
  block("M-26-3l-8 1 7 2-5 4 9-1Z", RED, 0.7) +
  block(disc(-20, -2, 1.9), GOLD, 0.5) +
  fill(disc(-20, -2, 1), INK);

export const wisteria = [
  fill("M0 110q14-10 28-3t30-2 42 0v60H0Z", RED) +
    block("M21 112a22 22 0 1 0 37 23C42 145 20 134 21 112Z", GOLD) +
    scatter(raceme(58, 3), [20, 30], [82, 18], [52, 10, 0.9]) +
    CANOPY +
    put(CUCKOO, 54, 96, 1, 14),
  scatter(raceme(104, 5), [20, 40], [80, 20]) + CANOPY + put(RED_RIBBON, 52, 94, 1.1, 6),
  put(raceme(88, -5), 24, 42) + put(raceme(120, 6), 50, 26) + put(raceme(76, 3), 80, 24) + CANOPY,
  put(raceme(100, -8), 34, 36, 1.1) +
    put(raceme(92, 8), 70, 20, 1.1) +
    CANOPY +
    put(FROND, 98, 104, 0.9, 35),
];
