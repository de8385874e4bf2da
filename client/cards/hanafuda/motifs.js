import { block, fill, INK, line, put, RED, repeat } from "../brush.js";

export const WHITE = "#fffefa";
export const GREEN = "#3c8a48";
export const DEEP_GREEN = "#17492f";
export const PINK = "#f7b4bf";
export const PURPLE = "#6743a3";
export const BLUE = "#27479e";
export const BROWN = "#b9692b";
export const STRAW = "#f5d98b";

const STRIP = "M-9-43l21 3C6-14 17 10 10 44l-22-4C-4 10-15-14-9-43Z";

/** @type {(colour: string) => string} */
const ribbon = (colour) => block(STRIP, "none", 4, WHITE) + block(STRIP, colour, 1.3);

export const RED_RIBBON = ribbon(RED);
export const BLUE_RIBBON = ribbon(BLUE);

/** @type {Record<string, string>} */
const KANA = {
  あ: "M-4-3l7-1M-1-6q-1 6 1 10M2-2C0 4-5 6-4 2-3-2 6-2 4 3q-1 2-3 2",
  か: "M-5-2q7-3 6 3-1 5-3 3M-1-5l-3 9M3-3q2 2 2 4",
  よ: "M0-3h4M0-6v9c-1 3-6 1-4-1q3-1 8 3",
  ろ: "M-3-4l5-1-6 7c6-5 11 1 3 3",
  し: "M-1-6c-1 8-1 14 5 9",
  み: "M-3-4h3C-2 6-6 4-4 1q3-2 9 2M3-2q0 5-3 7",
  の: "M0-4C-1 7-7 3-4-2 0-7 7-3 4 2q-1 2-3 3",
};

/** @type {(words: string) => string} */
export const poemRibbon = (words) =>
  RED_RIBBON +
  repeat(words.length, (i) =>
    put(line(KANA[words[i]], INK, 1.5), i / 3, ((i + 0.5) / words.length) * 72 - 36, 1.1),
  );

/**
 * A band of stylised haze, 80 wide, about the origin.
 * @type {(colour: string) => string}
 */
export const mist = (colour) =>
  fill(
    "M-35-12h50a4 4 0 0 1 0 8h-4a2 2 0 0 0 0 4h24a5 5 0 0 1 0 10h-52a4 4 0 0 1 0-8h2" +
      "a2 2 0 0 0 0-4h-20a5 5 0 0 1 0-10Z",
    colour,
  );

/**
 * A stem that bends from the origin by way of (bendX, bendY) to (x, y), with motifs along it.
 * Each motif is turned so that its own "down" points to the tip.
 * @param {number[]} curve
 * @param {number} count
 * @param {(index: number) => string} draw
 */
export function spray([bendX, bendY, x, y], count, draw) {
  const motifs = repeat(count, (i) => {
    const t = (i + 1) / count;
    /** @type {(bend: number, end: number) => number} */
    const at = (bend, end) => 2 * t * (1 - t) * bend + t * t * end;
    /** @type {(bend: number, end: number) => number} */
    const slope = (bend, end) => (1 - 2 * t) * bend + t * end;
    const degrees = (Math.atan2(-slope(bendX, x), slope(bendY, y)) * 180) / Math.PI;
    return put(draw(i), at(bendX, x), at(bendY, y), 1, degrees);
  });
  return line(`M0 0Q${bendX} ${bendY} ${x} ${y}`, INK, 1.2) + motifs;
}
