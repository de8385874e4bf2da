/** @import { Result } from "./days.js" */

/** Each has a shape of its own, for those who cannot tell the colours apart. */
const MARKS = ["❌", "➖", "🟢"];

/** @param {number[]} rounds */
export const marksOf = (rounds) => rounds.map((sign) => MARKS[sign + 1]).join("");

/**
 * What a player sends to friends. It names no card, hand or room.
 * @param {import("../base/i18n.js").Guide["daily"]["lines"]} words
 * @param {Result & { date: string, run: number, link: string }} day
 */
export function linesOf(words, { date, score, par, rounds, run, link }) {
  const lines = [
    words.title(date),
    words.score(score, par),
    marksOf(rounds),
    run > 1 && words.run(run),
    link,
  ];
  return lines.filter(Boolean).join("\n");
}
