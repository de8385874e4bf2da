/** @import { RoundReview } from "../net/types.js" */

import { h, svg } from "../base/dom.js";
import { guide, signed } from "../base/i18n.js";
import { axes } from "../base/plot.js";
import { decimal } from "./figures.js";
import { totals } from "./summary.js";

const HEIGHT = 130;

/** Result and skill as they add up, with luck as the space between. @param {RoundReview[]} reviews */
export function chart(reviews) {
  const sums = [totals([]), ...reviews.map((_, index) => totals(reviews.slice(0, index + 1)))];
  const values = [-1, 1, ...sums.flatMap(({ result, skill }) => [result, skill])];
  const { x, y, draw } = axes(values, reviews.length, HEIGHT);
  const results = sums.map(({ result }, round) => `${x(round)},${y(result)}`);
  const skills = sums.map(({ skill }, round) => `${x(round)},${y(skill)}`);
  const { luck, skill, result } = sums[reviews.length];
  const spoken = guide.coach.chartSays(decimal(luck, 1), decimal(skill, 1), signed(result));
  const picture = draw(
    {
      spoken,
      pointsLabel: (points) => (points ? signed(points) : "0"),
      roundLabel: (nth) => reviews[nth - 1].round,
    },
    svg("polygon", { class: "luck", points: [...results, ...[...skills].reverse()].join(" ") }),
    svg("polyline", { class: "result", points: results.join(" ") }),
    svg("polyline", { class: "skill", points: skills.join(" ") }),
  );
  return h("figure", { class: "coach-chart" }, legend(), picture);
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
