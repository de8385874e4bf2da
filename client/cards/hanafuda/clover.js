import { block, disc, fill, GOLD, INK, line, put, RED, scatter } from "../brush.js";
import { BROWN, DEEP_GREEN, GREEN, mist, RED_RIBBON, STRAW, spray, WHITE } from "./motifs.js";

const OVAL = "M0 1C-5 4-4 10 0 11 4 10 5 4 0 1Z";

/** @type {(colour: string) => string} */
const pair = (colour) => scatter(fill(OVAL, colour), [0, 0, 1, 60], [0, 0, 1, -60]);

/** An arching cane: leaves below, pea flowers towards the tip. @param {number[]} curve */
function cane(...curve) {
  const [bendX, bendY, x, y] = curve;
  const count = Math.round((Math.hypot(bendX, bendY) + Math.hypot(x - bendX, y - bendY)) / 11);
  return spray(curve, count, (i) => {
    if (i < count * 0.55) return pair(i % 2 ? GREEN : DEEP_GREEN);
    return put(pair(i % 2 ? "#c2244f" : "#e2608a"), 0, 0, 1.6 - i / count);
  });
}

const TALL = cane(-8, -120, 50, -136);
const BOWED = cane(4, -120, 56, -70);
const LOW = cane(10, -76, 52, -40);
const THICKET =
  put(TALL, 26, 158) + put(BOWED, 28, 164) + put(LOW, 34, 172) + put(TALL, 8, 150, 0.7, -8);

const BOAR =
  line("M36 112l-12 9-7-1M72 112l12 8 2 8", INK, 4.5) +
  line("M86 94q8-2 5-9", INK, 1.6) +
  block(
    "M9 104l17-14 5-9 4 1 3-6 4 3 4-5 4 4 5-4 3 4 6-2 2 4C80 80 90 90 87 104q-1 8-8 12l-3 11h-6l0-11q-12 4-24 0l-8 12h-6l3-14q-12 1-23-3Z",
    BROWN,
    1.3,
  ) +
  fill("M31 81l4 1 3-6 4 3 4-5 4 4 5-4 3 4 6-2 2 4q12 1 18 11-26-11-46-2Z", "#5a3018") +
  line(
    "M48 96l7 1M60 94l7 2M72 97l6 3M52 104l7 1M64 103l7 2M46 110l6 1M40 98q3 8-3 14",
    "#5a3018",
  ) +
  block("M30 92q0-10 8-12 3 8-3 13Z", "#e0a060") +
  block("M8 103q4 2 5 9-6 0-5-9Z", "#e79a8c") +
  block("M22 111q-7-2-6-12 2 6 8 8Z", WHITE, 0.8) +
  block(disc(27, 99, 2.2), WHITE, 0.6) +
  fill(disc(26.5, 99, 1.2), INK) +
  line("M32 128h5M71 127h5", INK, 3);

export const clover = [
  put(mist(RED), 72, 18) +
    fill("M0 122q50-12 100 0v40H0Z", GOLD) +
    put(cane(8, -84, 70, -64), 14, 112) +
    put(cane(10, -50, 44, -44), 42, 112) +
    scatter(cane(20, -26, 60, -22), [0, 164], [40, 168]) +
    put(BOAR, 4, 6, 0.96),
  THICKET + put(RED_RIBBON, 58, 86, 1.1, 10),
  THICKET,
  put(mist(STRAW), 40, 140) +
    put(cane(-60, 0, -78, 100), 96, 18) +
    put(cane(-50, 10, -52, 110), 100, 36) +
    put(cane(-26, 20, -24, 84), 102, 64),
];
