import { fill, INK, line, PAPER, put } from "./brush.js";

// Strokes 28 high rather than text, so that they are equally bold on every device.
const NUMERALS = [
  "M2 6q5-2 8-6v28M2 28h15",
  "M1 6C2-2 17-2 17 7c0 7-10 12-16 21h17",
  "M1 4C5-3 17-1 16 7q-1 6-8 6c13 0 12 15 1 15q-6 0-9-4",
  "M14 28V0L0 20h19",
  "M16 0H3L2 13c7-5 16-1 16 7 0 9-13 11-18 4",
  "M15 1C5-3 0 6 0 18c0 14 18 13 18 1C18 8 3 8 0 18",
  "M0 0h18Q8 13 7 28",
  "M9 13C-1 11-1 0 9 0s10 11 0 13C-3 15-3 28 9 28s12-13 0-15Z",
  "M3 27c10 4 15-5 15-17C18-4 0-3 0 9c0 11 15 11 18 1",
  "M-1 4l5-4v28M20 0c-10 0-10 28 0 28s10-28 0-28Z",
];

/** @type {(rank: number, colour?: string) => string} */
export const numeral = (rank, colour = INK) => line(NUMERALS[rank - 1], colour, 5.6);

/**
 * The number on a tab that grows out of a framed card's top left corner.
 * @type {(rank: number) => string}
 */
export const cornerTab = (rank) =>
  fill(`M0 0h${rank === 10 ? 43 : 34}v32q0 8-8 8H0Z`, INK) + put(numeral(rank, PAPER), 9, 8, 0.9);
