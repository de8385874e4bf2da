/** @import { RoundReview } from "../net/types.js" */

import { h, svg } from "../base/dom.js";
import { guide, signed } from "../base/i18n.js";
import { decimal } from "./figures.js";
import { totals } from "./summary.js";

const [WIDTH, HEIGHT] = [340, 150];
const PLOT = { left: 34, right: WIDTH - 10, top: 8, bottom: HEIGHT - 22 };
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** Result and skill as they add up, with luck as the space between. @param {RoundReview[]} reviews */
export function chart(reviews) {
  const sums = [totals([]), ...reviews.map((_, index) => totals(reviews.slice(0, index + 1)))];
  const ticks = ticksFor(sums.flatMap(({ result, skill }) => [result, skill]));
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  /** @param {number} round */
  const x = (round) => PLOT.left + ((PLOT.right - PLOT.left) * round) / reviews.length;
  /** @param {number} points */
  const y = (points) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (points - low)) / (high - low);
  const results = sums.map(({ result }, round) => `${x(round)},${y(result)}`);
  const skills = sums.map(({ skill }, round) => `${x(round)},${y(skill)}`);
  const every = STEPS.find((step) => reviews.length / step <= 12) ?? 1;
  const { luck, skill, result } = sums[reviews.length];
  const spoken = guide.coach.chartSays(decimal(luck, 1), decimal(skill, 1), signed(result));
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": spoken },
    svg("polygon", { class: "luck", points: [...results, ...[...skills].reverse()].join(" ") }),
    ticks.map((tick) => gridLine(tick, y(tick))),
    reviews
      .map(({ round }, index) => svg("text", { x: x(index + 1), y: HEIGHT - 6 }, round))
      .filter((_, index) => (index + 1) % every === 0),
    svg("polyline", { class: "result", points: results.join(" ") }),
    svg("polyline", { class: "skill", points: skills.join(" ") }),
  );
  return h("figure", { class: "coach-chart" }, legend(), picture);
}

/** Round numbers that span the values, zero among them. @param {number[]} values */
function ticksFor(values) {
  const [low, high] = [Math.min(-1, ...values), Math.max(1, ...values)];
  const step = STEPS.find((each) => (high - low) / each <= 5) ?? 1000;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

/** @param {number} points @param {number} y */
function gridLine(points, y) {
  return [
    svg("line", { class: points ? "grid" : "zero", x1: PLOT.left, x2: PLOT.right, y1: y, y2: y }),
    svg("text", { class: "up", x: PLOT.left - 6, y: y + 4 }, points ? signed(points) : "0"),
  ];
}

function legend() {
  const keys = Object.entries({
    result: guide.coach.result,
    skill: guide.coach.skill,
    luck: guide.coach.luck,
  });
  return h(
    "figcaption",
    null,
    h("b", null, guide.coach.chartTitle),
    keys.map(([kind, label]) => h("span", { class: `coach-key ${kind}` }, label)),
  );
}
