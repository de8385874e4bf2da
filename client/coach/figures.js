/** @import { Play } from "./coach.js" */
import { h } from "../base/dom.js";
import { t as words } from "../base/strings.js";
import { loadStylesheet } from "../base/stylesheet.js";
import { FIELD_HANDS } from "../table/hands.js";
import { t } from "./strings.js";

/** @param {string[]} files */
export const loadStyles = (...files) =>
  Promise.all(files.map((file) => loadStylesheet(new URL(file, import.meta.url))));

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

/** A move in words. @param {Play} play */
export function playText({ stakes, draw }) {
  if (!stakes) return draw ? words.draw : words.stand;
  if (stakes.every((stake) => stake === stakes[0])) return t.stakeOnAll(stakes[0]);
  return FIELD_HANDS.flatMap((hand, place) =>
    stakes[place] ? [t.stakeOn(hand, stakes[place])] : [],
  ).join(t.comma);
}
