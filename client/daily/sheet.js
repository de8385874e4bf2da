import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { guide, numeral, t } from "../base/i18n.js";
import { days, longestRun, pastDays, streak } from "./days.js";
import { marks, sendButton, shortDate } from "./result.js";

const DAYS_LISTED = 30;

/** The streak and the past days, for someone who has finished the deal of `date`.
 * @param {string} date @param {{ open: () => unknown, practise: () => unknown }} actions */
export function sheet(date, { open, practise }) {
  const words = guide.daily;
  const past = pastDays();
  const result = days()[date]?.result;
  const figures = [
    [words.streak, words.streaks(streak(date), longestRun())],
    [words.level, words.outOf(past.filter(({ score, par }) => score >= par).length, past.length)],
  ];
  const heads = [words.date, words.byRound, t.base.you, t.base.levels.strong];
  const rows = past
    .slice(0, DAYS_LISTED)
    .map(({ date, rounds, score, par }) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, shortDate(date)),
        h("td", null, marks(rounds)),
        h("td", null, h("b", null, numeral(score))),
        h("td", null, numeral(par)),
      ),
    );
  return [
    h("p", null, words.tomorrow),
    result && sendButton(date, result),
    h("div", { class: "row" }, button(words.results, open), button(words.practise, practise)),
    h(
      "dl",
      { class: "summary" },
      figures.map(([name, value]) => [h("dt", null, name), h("dd", null, value)]),
    ),
    h(
      "table",
      { class: "past-days" },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          heads.map((name) => h("th", { scope: "col" }, name)),
        ),
      ),
      h("tbody", null, rows),
    ),
    h("p", { class: "note" }, words.note),
  ];
}
