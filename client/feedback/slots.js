// The two places where the rest of the client shows feedback. What fills them loads on demand.
import { h } from "../base/dom.js";
import { language, strings } from "../base/i18n.js";
import { fetchModule } from "../base/lazy.js";
import { redraw } from "../base/mount.js";
import { toast } from "../base/notify.js";
import { once } from "../base/patch.js";
import { config } from "../base/site.js";
import { t as common } from "../base/strings.js";
import { loadStylesheet } from "../base/stylesheet.js";

const t = strings(
  { version: "Version", notes: "What’s new", below: "Ratings and comments" },
  { version: "バージョン", notes: "更新履歴", below: "評価とコメント" },
);

const RETRY_MS = 3000;

/** @type {typeof import("./panel.js") | undefined} */
let loaded;

/** Below the game on the start page. The version stays when feedback is switched off. */
export function feedbackFooter() {
  const day = new Date(`${config.released}T12:00`);
  const released = day.toLocaleDateString(language(), { dateStyle: "medium" });
  return h(
    "footer",
    { class: "feedback stack" },
    config.feedback && [
      once("loader", panelLoader),
      loaded?.panel() ?? h("div", { class: "feedback-room" }),
    ],
    h(
      "p",
      { class: "version note" },
      h("span", null, `${t.version} ${config.version}`),
      h("time", { datetime: config.released }, released),
      h("button", { type: "button", class: "text-button", onclick: showReleaseNotes }, t.notes),
    ),
  );
}

/** For a wide start page, whose first screen would otherwise seem to be all there is. */
export function feedbackPointer() {
  const onclick = () => document.querySelector(".feedback")?.scrollIntoView();
  return (
    config.feedback && h("button", { type: "button", class: "feedback-pointer", onclick }, t.below)
  );
}

/** On the end screen. */
export const ratingOffer = () =>
  config.feedback &&
  h(
    "div",
    { class: "rating-offer" },
    once("loader", () => loader(loadPanel, true)),
    loaded?.rating(),
  );

/** Made each time the start page appears. Who never scrolls down does not download the panel. */
function panelLoader() {
  fetchModule("./api.js", import.meta.url)
    .then(() => import("./api.js"))
    .then((api) => api.countVisit(), playOn);
  return loader(() => loadPanel().then(() => loaded?.loadComments()));
}

/**
 * An element that calls `load` when it first comes on screen, or sooner if a key is pressed: the
 * Tab key would pass over what is not there yet.
 * @param {() => Promise<unknown>} load
 * @param {boolean} [atOnce] Without waiting for either.
 */
function loader(load, atOnce) {
  const element = h("div", { class: "feedback-loader" });
  const observer = new IntersectionObserver(
    (seen) => seen.some((e) => e.isIntersecting) && start(),
  );
  function start() {
    observer.disconnect();
    removeEventListener("keydown", start);
    if (element.isConnected) load().catch(() => setTimeout(start, RETRY_MS));
  }
  observer.observe(element);
  addEventListener("keydown", start);
  if (atOnce) setTimeout(start);
  return element;
}

async function loadPanel() {
  await fetchModule("./panel.js", import.meta.url);
  const styles = loadStylesheet(new URL("panel.css", import.meta.url));
  [loaded] = await Promise.all([import("./panel.js"), styles]);
  redraw();
}

/** The game needs none of this, so a failure to load it is not worth a message. */
function playOn() {}

function showReleaseNotes() {
  fetchModule("./releases.js", import.meta.url)
    .then(() => import("./releases.js"))
    .then(
      (module) => module.openReleaseNotes(t),
      () => toast(common.loadFailed),
    );
}
