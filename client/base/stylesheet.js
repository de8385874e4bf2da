import { h } from "./dom.js";

/** @type {Map<string, Promise<void>>} */
const requested = new Map();

/**
 * Adds a lazy feature's stylesheet once: `loadStylesheet(new URL("x.css", import.meta.url))`.
 * It resolves on failure too, since plain content beats none, and the next call tries again.
 * @param {URL} url
 * @returns {Promise<void>}
 */
export function loadStylesheet({ href }) {
  const loading =
    requested.get(href) ??
    new Promise((resolve) => {
      const onerror = () => {
        requested.delete(href);
        resolve();
      };
      document.head.append(
        h("link", { rel: "stylesheet", href, onload: () => resolve(), onerror }),
      );
    });
  requested.set(href, loading);
  return loading;
}
