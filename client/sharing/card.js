import { isolated, t } from "../base/i18n.js";

/** @typedef {{ place: number, name: string, note?: string, figure: string }} Row */
/**
 * A result to pass on, from whatever was played.
 * @typedef {object} Card
 * @property {string} title
 * @property {string} [subtitle]
 * @property {Row[]} rows Best first.
 * @property {{ title: string, rows: Row[] }} [more] A second ranking, shown smaller.
 * @property {{ label: string, url: string }} [link]
 */

/** @param {Row} row */
const lineOf = ({ place, name, note, figure }) =>
  `${t.ending.place(place)} ${isolated(name)}  ${note ? `${note} (${figure})` : figure}`;

/** For a chat, where columns cannot line up. The link has a line of its own, so that it ends
 * where it should. @param {Card} card */
export const textOf = ({ title, subtitle, rows, more, link }) =>
  [
    [`🎴 ${title}`, subtitle, ...rows.map((row) => lineOf(row) + (row.place === 1 ? " 🏆" : ""))],
    more ? [more.title, ...more.rows.map(lineOf)] : [],
    [link?.label, link?.url],
  ]
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
