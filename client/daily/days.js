/** @import { Joined } from "../net/session.js" */

import { load, save } from "../base/storage.js";

/**
 * The first try of a day, which is the one that counts. It never leaves the browser.
 * @typedef {object} Day
 * @property {string} room The code of its table.
 * @property {Result} [result] Once it has been played to the end.
 *
 * @typedef {{ score: number, par: number, rounds: number[] }} Result Each round is 1, 0 or -1.
 */

const DAY_MS = 86_400_000;

/** By date. Its years have four digits, so dates sort as text. @returns {Record<string, Day | undefined>} */
export const days = () => load("daily", {});

/** By the device's own calendar, such as `2027-01-01`. */
export function today(now = new Date()) {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** @param {string} date */
const dayBefore = (date) => dateAt(Date.parse(date) - DAY_MS);

/** @param {string} date @param {Day} day */
export const keepDay = (date, day) => save("daily", { ...days(), [date]: day });

/** Keeps the result of a daily deal that has ended, under the date that it was dealt for.
 * @param {Pick<Joined, "code" | "view" | "you">} session @returns Whether it was the first try. */
export function countDay({ code, view: { set_table, ending, results }, you }) {
  const date = set_table?.daily;
  if (!date || !you.host || ending?.par == null) return false;
  if ((days()[date]?.room ?? code) !== code) return false;
  const rounds = results.map(({ deltas }) => Math.sign(deltas[0]));
  keepDay(date, { room: code, result: { score: ending.scores[0], par: ending.par, rounds } });
  return true;
}

/** The finished days, latest first. */
export const pastDays = () =>
  Object.entries(days())
    .flatMap(([date, day]) => (day?.result ? { date, ...day.result } : []))
    .sort((a, b) => (a.date < b.date ? 1 : -1));

/** How many days in a row were finished, up to and with `date`. @param {string} date */
export function runUpTo(date) {
  const all = days();
  let count = 0;
  for (let day = date; all[day]?.result; day = dayBefore(day)) count++;
  return count;
}

export function longestRun() {
  let [longest, run, expected] = [0, 0, ""];
  for (const { date } of pastDays()) {
    run = date === expected ? run + 1 : 1;
    longest = Math.max(longest, run);
    expected = dayBefore(date);
  }
  return longest;
}

/** The run that can still go on. After a flight to the west, its last day may lie ahead.
 * @param {string} date Today's. */
export function streak(date) {
  const [latest] = pastDays();
  const yesterday = dayBefore(date);
  // A match that midnight interrupted can still be finished.
  const oldest = days()[yesterday] ? dayBefore(yesterday) : yesterday;
  return latest && latest.date >= oldest ? runUpTo(latest.date) : 0;
}
