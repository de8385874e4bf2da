/** @import { RoundReview } from "../net/types.js" */

import { h } from "../base/dom.js";
import { guide } from "../base/i18n.js";
import { amount } from "./figures.js";

const NOTABLE_SKILL = 0.25;

/** Luck is what is left after rounding skill, so the sum holds as shown. @param {RoundReview[]} reviews */
export function totals(reviews) {
  const result = reviews.reduce((sum, review) => sum + review.result, 0);
  const skill = Math.round(reviews.reduce((sum, review) => sum + review.skill, 0) * 10) / 10;
  return { result, skill, luck: result - skill };
}

/** The match as a sum: luck + skill = result. @param {RoundReview[]} reviews */
export function luckAndSkill(reviews) {
  const { luck, skill, result } = totals(reviews);
  const sign = (/** @type {string} */ text) => h("span", { class: "coach-sign" }, text);
  return h(
    "p",
    { class: "coach-sum" },
    term("luck", guide.coach.luck, luck, 1),
    sign("+"),
    term("skill", guide.coach.skill, skill, 1),
    sign("="),
    term("result", guide.coach.result, result, 0),
  );
}

/** That sum, with what it means. @param {RoundReview[]} reviews */
export function summary(reviews) {
  const { luck, skill } = totals(reviews);
  const cards = guide.coach.cardsWere[leaning(luck, Math.sqrt(reviews.length))];
  const choices = guide.coach.choicesWere[leaning(skill, NOTABLE_SKILL)];
  return [
    h("p", { class: "coach-advice" }, cards, guide.coach.space, choices),
    luckAndSkill(reviews),
    h(
      "dl",
      { class: "coach-terms note" },
      h("dt", null, guide.coach.skill),
      h("dd", null, guide.coach.skillMeans),
      h("dt", null, guide.coach.luck),
      h("dd", null, guide.coach.luckMeans),
    ),
  ];
}

/** @param {number} points @param {number} notable */
const leaning = (points, notable) =>
  points >= notable ? "good" : points <= -notable ? "bad" : "even";

/** @param {string} kind @param {string} label @param {number} points @param {number} digits */
function term(kind, label, points, digits) {
  return h("span", { class: `coach-term ${kind}` }, h("span", null, label), amount(points, digits));
}
