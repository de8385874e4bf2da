import { h } from "./dom.js";
import { siteUrl } from "./site.js";

/**
 * Written by the build. `parts` lists the files of all that loads on demand, its own first.
 * @type {{ parts: Record<string, string[]>, styles: string, languages: Record<string, string> }}
 */
export const manifest = JSON.parse(document.documentElement.dataset.manifest ?? "");

const atHand = new Set([...document.scripts].map((script) => script.src));
/** @type {Promise<unknown> | undefined} */
let styling;

/**
 * Loads a part with its styles: `lazy("coach/hint", () => import("./hint.js"))`.
 * After a failure it can be called again.
 * @template T
 * @param {string} name The module's path in client/, without `.js`.
 * @param {() => Promise<T>} importer
 */
export async function lazy(name, importer) {
  await Promise.all([fetchFiles(name), loadStyles()]);
  return importer();
}

/** For a module whose name is known only when it is needed. @param {string} name */
export async function importFile(name) {
  const [own] = await fetchFiles(name);
  return import(own);
}

/**
 * Fills the browser's cache first, because some browsers remember a failed `import()` until the
 * page is reloaded.
 * @param {string} name
 */
function fetchFiles(name) {
  return Promise.all(
    manifest.parts[name].map(siteUrl).map(async (url) => {
      if (atHand.has(url)) return url;
      const response = await fetch(url);
      if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
      await response.blob();
      atHand.add(url);
      return url;
    }),
  );
}

/** Resolves on failure too, since plain content beats none, and the next part tries again. */
function loadStyles() {
  styling ??= new Promise((resolve) => {
    const onerror = () => {
      styling = undefined;
      resolve(null);
    };
    const href = siteUrl(manifest.styles);
    document.head.append(h("link", { rel: "stylesheet", href, onload: resolve, onerror }));
  });
  return styling;
}
