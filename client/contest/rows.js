/** @import { Row } from "../net/types.js" */

export const ROWS_IN_COLUMN = 10;

/**
 * What a big screen shows at its `turn`. With two columns the leaders keep the first, and everyone
 * else passes through the last.
 * @param {Row[]} rows @param {number} turn @param {1 | 2} columns
 */
export function onScreen(rows, turn, columns) {
  const kept = columns === 2 && rows.length > ROWS_IN_COLUMN ? ROWS_IN_COLUMN : 0;
  const pages = Math.max(1, Math.ceil((rows.length - kept) / ROWS_IN_COLUMN));
  const page = turn % pages;
  const first = kept + page * ROWS_IN_COLUMN;
  const passing = rows.slice(first, first + ROWS_IN_COLUMN);
  return { lists: kept ? [rows.slice(0, kept), passing] : [passing], page: page + 1, pages };
}

/** The first three places. Equals share a step, and leave the next one empty. @param {Row[]} rows */
export const podiumSteps = (rows) =>
  [1, 2, 3]
    .map((rank) => ({ rank, rows: rows.filter((row) => row.rank === rank) }))
    .filter((step) => step.rows.length > 0);

/** @param {{ seats: number, laps: number }} settings */
export const roundsOf = ({ seats, laps }) => seats * laps;
