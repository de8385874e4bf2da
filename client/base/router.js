/** @import { Child } from "./dom.js" */

import { closeDialogs, closeTopDialog, dialogIsOpen, dialogs } from "./dialog.js";
import { t } from "./i18n.js";
import { mount, redrawNow } from "./mount.js";
import { currentPath, siteUrl } from "./site.js";

/** @typedef {{ draw: () => Child, title?: () => string, close?: () => void }} Page */

/** @type {(path: string) => Page} */
let pageAt;
/** @type {Page} */
let page;
let shownPath = "";
/** The current history entry is kept here, since `popstate` tells only of the next one. */
let entry = { state: history.state, url: location.href };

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
  addEventListener("popstate", travel);
  dialogs.addEventListener("open", addSheetEntry);
}

/** @param {string} path @param {() => Page} [open] For a page that needs more than its address. */
export function navigate(path, open = () => pageAt(path)) {
  write(history.state?.sheet ? "replaceState" : "pushState", null, siteUrl(path));
  show(open);
}

/** Changes the address of the page that is showing. @param {string} path @param {object | null} state */
export function readdress(path, state) {
  write("replaceState", { ...state, sheet: history.state?.sheet }, siteUrl(path));
  shownPath = currentPath();
}

/** Gives Back something to undo. The entry outlives its sheet, because `history.back()` takes
 * effect later and would race with whatever the closing tap goes on to do. */
function addSheetEntry() {
  if (history.state?.sheet) return;
  const [state, id] = [history.state, Math.random()];
  write("replaceState", { ...state, beneath: id });
  write("pushState", { ...state, sheet: id });
}

function travel() {
  const { sheet, ...state } = entry.state ?? {};
  if (sheet && history.state?.beneath === sheet) {
    // The address may have changed under the sheet, as for streamer mode.
    write("replaceState", { ...state, beneath: sheet }, entry.url);
    if (!dialogIsOpen()) return history.back();
    closeTopDialog();
    if (dialogIsOpen()) addSheetEntry();
    return;
  }
  entry = { state: history.state, url: location.href };
  if (currentPath() !== shownPath) show(() => pageAt(currentPath()));
}

/** @param {"pushState" | "replaceState"} how @param {object | null} state */
function write(how, state, url = location.href) {
  history[how](state, "", url);
  entry = { state, url };
}

/** @param {() => Page} open */
function show(open) {
  closeDialogs(true);
  page.close?.();
  page = open();
  shownPath = currentPath();
  redrawNow();
  scrollTo(0, 0);
}
