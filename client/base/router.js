/** @import { Child } from "./dom.js" */

import { closeDialogs } from "./dialog.js";
import { t } from "./i18n.js";
import { mount, redrawNow } from "./mount.js";
import { currentPath, siteUrl } from "./site.js";

/** @typedef {{ draw: () => Child, title?: () => string, close?: () => void }} Page */

/** @type {(path: string) => Page} */
let pageAt;
/** @type {Page} */
let page;
let shownPath = "";

/** @param {HTMLElement} element @param {(path: string) => Page} routes */
export function startRouter(element, routes) {
  pageAt = routes;
  page = routes(currentPath());
  shownPath = currentPath();
  mount(element, () => {
    const title = [page.title?.(), t.base.game].filter(Boolean).join(" · ");
    if (document.title !== title) document.title = title;
    return page.draw();
  });
  addEventListener(
    "popstate",
    () => currentPath() !== shownPath && show(() => pageAt(currentPath())),
  );
}

/** @param {string} path @param {() => Page} [open] For a page that needs more than its address. */
export function navigate(path, open = () => pageAt(path)) {
  history.pushState(null, "", siteUrl(path));
  show(open);
}

/** Changes the address of the page that is showing. @param {string} path @param {unknown} state */
export function readdress(path, state) {
  history.replaceState(state, "", siteUrl(path));
  shownPath = currentPath();
}

/** @param {() => Page} open */
function show(open) {
  closeDialogs();
  page.close?.();
  page = open();
  shownPath = currentPath();
  redrawNow();
  scrollTo(0, 0);
}
