/** @import { Result } from "./days.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { guide, language, numeral, t } from "../base/i18n.js";
import { startLinkToSend } from "../net/codes.js";
import { shareText } from "../sharing/share.js";
import { days, runUpTo, streak, today } from "./days.js";
import { linesOf, marksOf } from "./lines.js";

/** @param {string} date */
export const shortDate = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString(language(), { month: "short", day: "numeric" });

/** @param {string} date */
export const dayTitle = (date) => guide.daily.title(t.daily.name, shortDate(date));

/** @param {number[]} rounds */
export function marks(rounds) {
  const label = rounds.map((sign) => guide.daily.rounds[sign + 1]).join(guide.coach.comma);
  return h("span", { class: "day-marks", role: "img", "aria-label": label }, marksOf(rounds));
}

/** @param {string} date @param {Result} result */
export function sendButton(date, result) {
  const send = () =>
    shareText(
      linesOf(guide.daily.lines, { date, ...result, run: runUpTo(date), link: startLinkToSend() }),
    );
  return button(guide.daily.send, send, { icon: "share", class: "dark", key: "send" });
}

/** For the results of a daily deal. @param {string} date @param {string} room Its code. */
export function dailyResult(date, room) {
  const { room: first, result } = days()[date] ?? {};
  if (first !== room || !result)
    return h("p", { class: "note" }, guide.daily.practice(result && numeral(result.score)));
  const run = streak(today());
  return [
    h(
      "p",
      { class: "day-line" },
      marks(result.rounds),
      run > 1 && h("b", null, t.daily.streak(run)),
    ),
    sendButton(date, result),
    h(
      "p",
      { class: "note day-line" },
      date < today() ? guide.daily.nextIsOut : guide.daily.tomorrow,
    ),
  ];
}
