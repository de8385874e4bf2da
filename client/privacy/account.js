import { h } from "../base/dom.js";
import { guide, language } from "../base/i18n.js";

/** @typedef {{ room_ms: number, group_ms: number, lobby_ms: number, feedback: boolean,
 *   tunnel: boolean, notice: string }} Facts What differs between servers. */

const UNITS = Object.entries({ day: 86_400_000, hour: 3_600_000, minute: 60_000 });

/** What this server stores, and for how long. @param {Facts} facts */
export function account({ room_ms, group_ms, lobby_ms, feedback, tunnel, notice }) {
  const words = guide.privacy;
  const group = group_ms > room_ms ? words.group(duration(group_ms)) : "";
  const lobby = lobby_ms < room_ms ? words.lobby(duration(lobby_ms)) : "";
  return [
    h("p", null, words.lead),
    part(words.titles.rooms, words.rooms, words.kept(duration(room_ms)) + group + lobby),
    part(words.titles.contests, words.contests),
    feedback && part(words.titles.feedback, words.feedback),
    part(words.titles.address, words.address + (tunnel ? words.tunnel : "")),
    part(words.titles.browser, words.browser),
    notice && part(words.titles.notice, notice),
  ];
}

/** @param {string} title @param {string[]} texts */
const part = (title, ...texts) =>
  h(
    "section",
    { class: "privacy-part" },
    h("h3", null, title),
    texts.map((text) => h("p", null, text)),
  );

/** @param {number} ms */
function duration(ms) {
  const [unit, size] = UNITS.find(([, size]) => ms >= size) ?? ["second", 1000];
  const format = { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 2 };
  return (ms / size).toLocaleString(language(), /** @type {Intl.NumberFormatOptions} */ (format));
}
