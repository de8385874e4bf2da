import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";

/** A run of kanji, so that 親 is not found in a name such as 母親. */
const WORD = /(決め札|[\u4e00-\u9fff]+)/;

/** The round in which each word was first shown. @type {Map<string, number>} */
const firstMet = new Map();

/** Puts readings over the game's words, throughout the round in which each is first met.
 * @param {string} text @param {number} round */
export function withReadings(text, round) {
  return text.split(WORD).map((word) => {
    const reading = WORD.test(word) && t.table.readings[word];
    if (reading && !firstMet.has(word)) firstMet.set(word, round);
    if (!reading || firstMet.get(word) !== round) return word;
    return h("ruby", null, word, h("rt", { "aria-hidden": true }, reading));
  });
}
