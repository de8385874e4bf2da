const PREFIX = "oichokabu.";

/** Holds what the browser refused to store, for as long as the page lives.
 * @type {Map<string, string>} */
const unsaved = new Map();

/**
 * The value saved under `key`, or `fallback` if there is none of its kind.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function load(key, fallback) {
  try {
    const value = JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
    if (value === null) return fallback;
    const sameKind = typeof value === typeof fallback;
    const fits = sameKind && Array.isArray(value) === Array.isArray(fallback);
    return fits || fallback === null ? value : fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value */
export function save(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}
