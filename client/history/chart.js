/** @import { Player, RoundSettled } from "../net/types.js" */
/** @import { Tenure } from "./cast.js" */

import { h, svg } from "../base/dom.js";
import { numeral, t } from "../base/i18n.js";
import { axes } from "../base/plot.js";
import { chip, nameTag, shapeOf } from "../table/chips.js";
import { castOf } from "./cast.js";

const HEIGHT = 150;

/** @param {RoundSettled[]} results */
export const startingScores = ([first]) =>
  first.scores.map((score, seat) => score - first.deltas[seat]);

/** @param {RoundSettled[]} results @param {Player[]} players @param {number | null} viewer
 * @param {Tenure} [tenure] */
export function scoreChart(results, players, viewer, tenure) {
  const rows = [startingScores(results), ...results.map((result) => result.scores)];
  const margins = rows.flat().flatMap((score) => [score - 1, score + 1]);
  const { x, y, marked, draw } = axes(margins, results.length, HEIGHT);
  const casts = results.map(({ round }) => castOf(players, viewer, tenure, round));
  const names = players.map((_, seat) =>
    [...new Set(casts.map((cast) => cast[seat].shown))].join(" → "),
  );
  const lines = players.map((_, seat) => {
    const points = rows.map((scores, round) => `${x(round)} ${y(scores[seat])}`);
    return svg(
      "g",
      { class: ["series", casts.some((cast) => cast[seat].own) && "own"], "data-seat": seat },
      svg("polyline", { points: points.join(" ") }),
      marked.map((round) =>
        shapeOf(seat, { transform: `translate(${points[round]}) scale(0.38)` }),
      ),
    );
  });
  const spoken = names.map((name, seat) =>
    t.ending.series(
      name,
      rows.map((scores) => numeral(scores[seat])),
    ),
  );
  return h(
    "figure",
    { class: "chart" },
    draw({ spoken: spoken.join(" "), pointsLabel: numeral }, lines),
    h(
      "figcaption",
      null,
      names.map((name, seat) => h("span", null, chip(seat, ""), nameTag(name, names))),
    ),
  );
}
