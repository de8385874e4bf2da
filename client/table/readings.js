import { ruby } from "../base/ruby.js";

/** The round in which each word was first shown. @type {Map<string, number>} */
const firstMet = new Map();

/** Puts readings over the game's words, throughout the round in which each is first met.
 * @param {string} text @param {number} round */
export function withReadings(text, round) {
  return ruby(text, (word) => {
    if (!firstMet.has(word)) firstMet.set(word, round);
    return firstMet.get(word) === round;
  });
}
