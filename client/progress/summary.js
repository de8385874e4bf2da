/** @import { Opponents, Progress } from "./record.js" */

import { button } from "../base/controls.js";
import { confirmFirst, openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { numeral, t } from "../base/i18n.js";
import { withReadings } from "../base/ruby.js";
import { clearProgress, progress } from "./record.js";

/** The latest matches, which are compared with those before them. */
const LATELY = 3;
/** In points for each decision. A smaller change is noise. */
const NOTICEABLE = 0.02;

/** The record in one line, which opens all of it. Nothing, before the first match. */
export function progressLine() {
  const { against, streak } = progress();
  const rows = Object.values(against);
  const [matches, wins] = [sum(rows.map((row) => row.matches)), sum(rows.map((row) => row.wins))];
  const open = () => openDialog({ title: () => t.progress.title, content: sheet });
  return (
    matches > 0 &&
    button(t.progress.line(matches, wins, streak), open, {
      kind: "quiet",
      icon: "history",
      class: "record-line",
      key: "record",
    })
  );
}

/** @param {() => void} close */
function sheet(close) {
  const { against, best, streak, longest, yaku, reviews } = progress();
  const names = { ...t.base.levels, friends: t.progress.friends };
  const levels = Object.entries(names).map(([opponents, name]) => {
    const { matches = 0, wins = 0 } = against[/** @type {Opponents} */ (opponents)] ?? {};
    return [name, t.progress.wins(matches, wins)];
  });
  const collected = Object.entries(t.base.yaku).map(([each, name]) =>
    h("li", { class: [yaku[each] && "held"] }, withReadings(name), ` ×${yaku[each] ?? 0}`),
  );
  const rows = [
    ...levels,
    [t.progress.best, numeral(best ?? 0)],
    [t.progress.streak, t.progress.streaks(streak, longest)],
    [t.progress.decisions, trend(reviews)],
  ];
  const clear = () =>
    confirmFirst(
      { title: t.progress.clear, text: t.progress.clearText, action: t.progress.clear },
      () => [clearProgress(), close()],
    );
  return [
    h(
      "dl",
      { class: "summary" },
      rows.map(([name, value]) => [h("dt", null, name), h("dd", null, value)]),
    ),
    h("h3", { class: "label" }, withReadings(t.progress.yaku)),
    h("ul", { class: "collection row plain-list" }, collected),
    h("p", { class: "note" }, t.progress.note),
    button(t.progress.clear, clear, { kind: "danger" }),
  ];
}

/** @param {Progress["reviews"]} reviews */
function trend(reviews) {
  if (reviews.length <= LATELY) return t.progress.tooEarly(LATELY + 1 - reviews.length);
  const [before, lately] = [reviews.slice(0, -LATELY), reviews.slice(-LATELY)].map(
    (some) => sum(some.map((each) => each.cost)) / sum(some.map((each) => each.decisions)),
  );
  const verdict =
    Math.abs(lately - before) < NOTICEABLE ? "steady" : lately < before ? "better" : "worse";
  return `${t.progress.trends[verdict]} ${t.progress.cost(lately.toFixed(2), before.toFixed(2))}`;
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
