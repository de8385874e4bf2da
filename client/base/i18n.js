import { importFile, manifest } from "./lazy.js";
import { redraw } from "./mount.js";
import { load, save } from "./storage.js";

/** @typedef {typeof import("../words/en.js").default} Words */
/** @typedef {typeof import("../words/guide/en.js").default} Guide */

/** Each language's own name, by its code. */
export const LANGUAGES = manifest.languages;

/** The words of the current language. Read them while drawing, so that a switch shows at once.
 * @type {Words} */
export let t;
/** The same for the guide and some other lazy parts, after `loadGuide`. @type {Guide} */
export let guide;

let current = preferredLanguage();
let wanted = current;

export const language = () => current;

/** The latest call wins. If loading fails, it rejects and the language stays as it is. */
export async function loadWords(code = current) {
  wanted = code;
  const [words, chapters] = await Promise.all([
    importFile(`words/${code}`),
    guide && importFile(`words/guide/${code}`),
  ]);
  if (wanted !== code) return;
  t = words.default;
  guide = chapters?.default ?? guide;
  current = code;
  document.documentElement.lang = code;
}

export async function loadGuide() {
  const code = current;
  guide = (await importFile(`words/guide/${code}`)).default;
  if (code !== wanted) await loadWords(wanted);
}

/** For a lazy part that reads its words from `guide`. @template T @param {Promise<T>} part */
export const withGuide = async (part) => (await Promise.all([part, loadGuide()]))[0];

/** @param {string} code */
export async function setLanguage(code) {
  try {
    await loadWords(code);
    save("language", current);
  } catch (failure) {
    wanted = current;
    throw failure;
  } finally {
    redraw();
  }
}

/** A gain or loss, with a true minus sign. @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : points ? `−${-points}` : "±0");

/** @param {number} score */
export const numeral = (score) => String(score).replace("-", "−");

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
export const isolated = (name) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

function preferredLanguage() {
  const tags = [load("language", ""), ...navigator.languages, navigator.language];
  const codes = tags.map((tag) => tag.split("-")[0]);
  return codes.find((code) => Object.keys(LANGUAGES).includes(code)) ?? "en";
}
