/** @import { Child } from "./dom.js" */

import { h, svg } from "./dom.js";

const WIDTH = 280;
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];
/** More numbers than this would run together along the bottom of a phone's chart. */
const MOST_ROUND_LABELS = 8;

/** The axes of a chart of points by round. Its labels are HTML, so they do not shrink with it.
 * @param {number[]} values All that will be plotted. @param {number} rounds @param {number} height */
export function axes(values, rounds, height) {
  const ticks = ticksOver(values);
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const every = Math.ceil(rounds / MOST_ROUND_LABELS);
  /** @param {number} round */
  const x = (round) => (WIDTH * round) / rounds;
  /** @param {number} points */
  const y = (points) => (height * (high - points)) / (high - low);
  /** The rounds that get a label, counted back from the last. */
  const marked = Array.from({ length: Math.ceil(rounds / every) }, (_, n) => rounds - n * every);

  /** @param {{ spoken: string, pointsLabel: (points: number) => string,
   *   roundLabel?: (round: number) => number }} words @param {...Child} lines */
  function draw({ spoken, pointsLabel, roundLabel = Number }, ...lines) {
    const figures = Math.max(...ticks.map((points) => pointsLabel(points).length));
    const grid = ticks.map((points) =>
      svg("path", { class: points ? "grid" : "grid zero", d: `M0 ${y(points)}H${WIDTH}` }),
    );
    return h(
      "div",
      { class: "plot", role: "img", "aria-label": spoken, vars: { figures } },
      h(
        "div",
        null,
        svg("svg", { viewBox: `0 0 ${WIDTH} ${height}` }, grid, ...lines),
        ticks.map((points) =>
          h(
            "span",
            { class: "plot-points", vars: { at: y(points) / height } },
            pointsLabel(points),
          ),
        ),
        marked.map((round) =>
          h("span", { class: "plot-round", vars: { at: round / rounds } }, roundLabel(round)),
        ),
      ),
    );
  }
  return { x, y, marked, draw };
}

/** Round numbers that span the values. @param {number[]} values */
function ticksOver(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const step = STEPS.find((size) => (high - low) / size <= 4) ?? 1000;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
}
