/** @import { Decision, Play } from "../net/types.js" */

import { h } from "../base/dom.js";
import { guide, t } from "../base/i18n.js";
import { FIELD_HANDS } from "../table/hands.js";

/** A gain or loss, with a true minus sign. @param {number} points @param {number} digits */
export function decimal(points, digits) {
  const size = Math.abs(points).toFixed(digits);
  return `${Number(size) === 0 ? "±" : points > 0 ? "+" : "−"}${size}`;
}

/** The same, in the colour of its sign. @param {number} points @param {number} digits */
export function amount(points, digits) {
  const text = decimal(points, digits);
  const sign = { "+": "coach-gain", "−": "coach-loss" }[text[0]];
  return h("b", { class: ["coach-amount", sign] }, text);
}

/** Whole percentages that add up to 100. @param {number[]} chances */
export function percentages(chances) {
  const whole = chances.map((chance) => Math.floor(chance * 100));
  const remainder = (/** @type {number} */ index) => chances[index] * 100 - whole[index];
  const spare = 100 - whole.reduce((sum, each) => sum + each, 0);
  const roundedUp = [...chances.keys()].sort((a, b) => remainder(b) - remainder(a)).slice(0, spare);
  return whole.map((each, index) => each + Number(roundedUp.includes(index)));
}

/** An estimate never claims certainty. @param {number} chance */
export const estimate = (chance) => Math.min(99, Math.max(1, Math.round(chance * 100)));

/** What a decision gave up, by the two figures that its row shows. @param {Decision} decision */
export const lossOf = ({ verdict, best, made }) =>
  verdict === "for_score" ? 0 : Math.max(0, best.points - made.points);

/** What the decisions gave up in all, and how much of that was in mistakes. @param {Decision[]} decisions */
export function tally(decisions) {
  /** @param {Decision[]} some */
  const sum = (some) => some.reduce((total, each) => total + lossOf(each), 0);
  const mistakes = decisions.filter(({ verdict }) => verdict === "mistake");
  const [all, large] = [sum(decisions), sum(mistakes)];
  if (!all) return guide.coach.clean(decisions.length);
  if (!large) return guide.coach.nearlyClean(decisions.length, all.toFixed(2));
  return [
    guide.coach.tally(decisions.length, mistakes.length, large.toFixed(2)),
    all > large && guide.coach.smallLosses((all - large).toFixed(2), all.toFixed(2)),
  ]
    .filter(Boolean)
    .join(guide.coach.space);
}

/** A move in words. @param {Play} play */
export function playText({ stakes, draw, settle }) {
  if (settle?.length) return guide.coach.settleAndDraw(settle.join(guide.coach.comma));
  if (!stakes) return draw ? t.base.draw : t.base.stand;
  if (stakes.every((stake) => stake === stakes[0])) return guide.coach.stakeOnAll(stakes[0]);
  return FIELD_HANDS.flatMap((hand, place) =>
    stakes[place] ? [guide.coach.stakeOn(hand, stakes[place])] : [],
  ).join(guide.coach.comma);
}
