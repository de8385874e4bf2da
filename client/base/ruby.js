import { h } from "./dom.js";
import { t } from "./i18n.js";

/** A run of kanji, so that 親 is not found in a name such as 母親. */
const WORD = /(決め札|[\u4e00-\u9fff]+)/;

/** A word with its reading, if it has one. @param {string} word @param {string} [reading] */
export const annotated = (word, reading) =>
  reading ? h("ruby", null, word, h("rt", { "aria-hidden": true }, reading)) : word;

/** Puts a reading over those of the game's words that are `wanted`.
 * @param {string} text @param {(word: string) => boolean} wanted */
export function ruby(text, wanted) {
  return text.split(WORD).map((word) => {
    const reading = WORD.test(word) && t.table.readings[word];
    return reading && wanted(word) ? annotated(word, reading) : word;
  });
}

/** With a reading over each word's first use in the text. @param {string} text */
export function withReadings(text) {
  const met = new Set();
  return h(
    "span",
    null,
    ruby(text, (word) => !met.has(word) && Boolean(met.add(word))),
  );
}
