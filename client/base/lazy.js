const STATIC_IMPORT = /^(?:import|export)\s*(?:[\w\s{},*$]+?\bfrom\s*)?"(\.[^"]+)"/gm;

/** The modules that came with the page, or have been fetched since with all that they import. */
const atHand = new Set(
  [...document.querySelectorAll("link")].flatMap((link) =>
    link.rel === "modulepreload" ? link.href : [],
  ),
);

/**
 * Brings a module and its imports into the browser's cache. Call it before `import()`, whose
 * failure some browsers remember until the page is reloaded, whereas this can be tried again.
 * @param {string} path @param {string} base The caller's `import.meta.url`.
 */
export async function fetchModule(path, base) {
  const found = new Set();
  /** @param {URL} url */
  async function visit({ href }) {
    if (atHand.has(href) || found.has(href)) return;
    found.add(href);
    const response = await fetch(href);
    if (!response.ok) throw new Error(`${href} answered ${response.status}.`);
    const imports = [...(await response.text()).matchAll(STATIC_IMPORT)];
    await Promise.all(imports.map(([, target]) => visit(new URL(target, href))));
  }
  await visit(new URL(path, base));
  for (const href of found) atHand.add(href);
}
