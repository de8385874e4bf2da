import { redraw } from "./mount.js";
import { load, save } from "./storage.js";

/** @typedef {"en" | "ja"} Language */

/** Every catalogue loaded so far, for the test that compares the two languages.
 * @type {Record<Language, object>[]} */
export const catalogues = [];

/** @type {Language} */
let current = preferredLanguage();
document.documentElement.lang = current;

export const language = () => current;

/** @param {Language} chosen */
export function setLanguage(chosen) {
  current = chosen;
  save("language", chosen);
  document.documentElement.lang = chosen;
  redraw();
}

/**
 * A folder's strings, always in the current language. An entry is text, a function that makes
 * text, or a table of either. `ja` must have the shape of `en`.
 * @template {object} T
 * @param {T} en
 * @param {NoInfer<T>} ja
 * @returns {T}
 */
export function strings(en, ja) {
  const catalogue = { en, ja };
  catalogues.push(catalogue);
  return new Proxy(en, { get: (_, key) => Reflect.get(catalogue[current], key) });
}

/** A gain or loss, with a true minus sign. @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : points ? `−${-points}` : "±0");

/** @param {number} score */
export const numeral = (score) => String(score).replace("-", "−");

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
export const isolated = (name) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

/** @returns {Language} */
function preferredLanguage() {
  const tags = [load("language", ""), ...navigator.languages, navigator.language];
  return tags.find((tag) => /^(en|ja)\b/.test(tag))?.startsWith("ja") ? "ja" : "en";
}
