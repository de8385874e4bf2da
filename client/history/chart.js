/** @import { Player, RoundSettled } from "../net/types.js" */
/** @import { Tenure } from "./cast.js" */

import { h, svg } from "../base/dom.js";
import { numeral, t } from "../base/i18n.js";
import { chip, nameTag, shapeOf } from "../table/chips.js";
import { castOf } from "./cast.js";

const [WIDTH, HEIGHT] = [320, 180];
const PLOT = { right: WIDTH - 10, top: 10, bottom: HEIGHT - 26 };
/** The room for each character of a label on the axis. */
const FIGURE_WIDTH = 8;

/** @param {RoundSettled[]} results */
export const startingScores = ([first]) =>
  first.scores.map((score, seat) => score - first.deltas[seat]);

/** @param {RoundSettled[]} results @param {Player[]} players @param {number | null} viewer
 * @param {Tenure} [tenure] */
export function scoreChart(results, players, viewer, tenure) {
  const rows = [startingScores(results), ...results.map((result) => result.scores)];
  const ticks = ticksOver(rows.flat());
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const left = 6 + FIGURE_WIDTH * Math.max(3, ...ticks.map((score) => numeral(score).length));
  /** @param {number} round */
  const x = (round) => left + (round / results.length) * (PLOT.right - left);
  /** @param {number} score */
  const y = (score) => PLOT.bottom - ((score - low) / (high - low)) * (PLOT.bottom - PLOT.top);
  const every = Math.ceil(results.length / 10);
  /** @param {number} round */
  const marked = (round) => round > 0 && (results.length - round) % every === 0;

  const grid = ticks.flatMap((score) => [
    svg("path", { class: "grid", d: `M${left} ${y(score)}H${PLOT.right}` }),
    svg("text", { x: left - 6, y: y(score) + 4, "text-anchor": "end" }, numeral(score)),
  ]);
  const rounds = rows.map(
    (_, round) => marked(round) && svg("text", { x: x(round), y: HEIGHT - 6 }, round),
  );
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
      points.map(
        (at, round) =>
          marked(round) && shapeOf(seat, { transform: `translate(${at}) scale(0.38)` }),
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
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": spoken.join(" ") },
      grid,
      rounds,
      lines,
    ),
    h(
      "figcaption",
      null,
      names.map((name, seat) => h("span", null, chip(seat, ""), nameTag(name, names))),
    ),
  );
}

/** Round numbers from below the lowest score to above the highest. @param {number[]} scores */
function ticksOver(scores) {
  const [low, high] = [Math.min(...scores) - 1, Math.max(...scores) + 1];
  const step =
    [1, 2, 5, 10, 20, 50, 100, 200, 500].find((size) => (high - low) / size <= 5) ?? 1000;
  const first = Math.floor(low / step);
  return Array.from(
    { length: Math.ceil(high / step) - first + 1 },
    (_, index) => (first + index) * step,
  );
}
