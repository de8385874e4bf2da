/** @import { Opponents, Progress } from "./record.js" */

import { button } from "../base/controls.js";
import { confirmFirst } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { guide, numeral, t } from "../base/i18n.js";
import { withReadings } from "../base/ruby.js";
import { soloSettings } from "../settings/match.js";
import { switchesOf } from "../settings/rules.js";
import { clearProgress, progress, SKILL_MATCHES, skillLately, sum } from "./record.js";
import { hasYaku } from "./yaku.js";

/** The latest matches, which are compared with those before them. */
const LATELY = 3;
/** In points for each decision. A smaller change is noise. */
const NOTICEABLE = 0.02;

/** @param {() => void} close */
export function sheet(close) {
  const { against, best, streak, longest, yaku, reviews } = progress();
  const names = { ...t.base.levels, friends: guide.progress.friends };
  const levels = Object.entries(names).map(([opponents, name]) => {
    const { matches = 0, wins = 0 } = against[/** @type {Opponents} */ (opponents)] ?? {};
    return [name, guide.progress.wins(matches, wins)];
  });
  const rules = switchesOf(soloSettings().rules);
  const skill = skillLately(reviews);
  const collected = Object.entries(t.base.yaku)
    .filter(([each]) => yaku[each] || hasYaku(rules, each))
    .map(([each, name]) =>
      h("li", { class: [yaku[each] && "held"] }, withReadings(name), ` ×${yaku[each] ?? 0}`),
    );
  const rows = [
    ...levels,
    [guide.progress.best, numeral(best ?? 0)],
    [guide.progress.streak, guide.progress.streaks(streak, longest)],
  ];
  const clear = () =>
    confirmFirst(
      { title: guide.progress.clear, text: guide.progress.clearText, action: guide.progress.clear },
      () => [clearProgress(), close()],
    );
  return [
    h(
      "section",
      { class: "record-skill" },
      h("h3", null, guide.coach.skill, skill && h("b", null, skill)),
      skill && h("p", { class: "note" }, guide.progress.skillMeans(SKILL_MATCHES)),
      h("p", null, trend(reviews)),
    ),
    h(
      "dl",
      { class: "summary" },
      rows.map(([name, value]) => [h("dt", null, name), h("dd", null, value)]),
    ),
    h("h3", { class: "label" }, withReadings(guide.progress.yaku)),
    h("ul", { class: "collection row plain-list" }, collected),
    h("p", { class: "note" }, guide.progress.note),
    button(guide.progress.clear, clear, { kind: "danger" }),
  ];
}

/** @param {Progress["reviews"]} reviews */
function trend(reviews) {
  if (reviews.length <= LATELY) return guide.progress.tooEarly(LATELY + 1 - reviews.length);
  const [before, lately] = [reviews.slice(0, -LATELY), reviews.slice(-LATELY)].map(
    (some) => sum(some.map((each) => each.cost)) / sum(some.map((each) => each.decisions)),
  );
  const verdict =
    Math.abs(lately - before) < NOTICEABLE ? "steady" : lately < before ? "better" : "worse";
  return `${guide.progress.trends[verdict]} ${guide.progress.cost(lately.toFixed(2), before.toFixed(2))}`;
}
