/** @import { Row } from "../net/types.js" */

/** What a spreadsheet may take for a formula, a number, a date or a truth value. */
const NOT_PLAINLY_TEXT = /^\P{L}|\p{N}|^(true|false)$/iu;

/** A leading tab does not show in Excel, and makes it keep the cell as text. @param {string} text */
const textCell = (text) =>
  `"${NOT_PLAINLY_TEXT.test(text) ? "\t" : ""}${text.replace(/"/g, '""')}"`;

/**
 * Excel reads a file as UTF-8 only if it starts with a byte order mark.
 * @param {Row[]} rows @param {{ heads: string[], yes: string, no: string }} words
 */
export function csvOf(rows, { heads, yes, no }) {
  const lines = rows.map(({ rank, name, score, round, finished }) => [
    rank ?? "",
    textCell(name),
    score,
    round,
    textCell(finished ? yes : no),
  ]);
  return `\ufeff${[heads.map(textCell), ...lines].map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}
