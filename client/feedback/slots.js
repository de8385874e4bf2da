// The two places where the rest of the client shows feedback. What fills them loads on demand.
import { h } from "../base/dom.js";
import { language, strings } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { toast } from "../base/notify.js";
import { once } from "../base/patch.js";
import { config } from "../base/site.js";
import { t as common } from "../base/strings.js";
import { loadStylesheet } from "../base/stylesheet.js";

const t = strings(
  { version: "Version", notes: "What’s new" },
  { version: "バージョン", notes: "更新内容" },
);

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

/** On the end screen. */
export const ratingOffer = () =>
  config.feedback &&
  h(
    "div",
    { class: "rating-offer" },
    once("loader", () => loader(loadPanel)),
    loaded?.rating(),
  );

/** Made each time the start page appears. Who never scrolls down does not download the panel. */
function panelLoader() {
  import("./api.js").then((api) => api.countVisit(), playOn);
  return loader(() => loadPanel().then(() => loaded?.loadComments()));
}

/**
 * An element that calls `load` when it first comes on screen, or sooner if a key is pressed: the
 * Tab key would pass over what is not there yet.
 * @param {() => unknown} load
 */
function loader(load) {
  const element = h("div", { class: "feedback-loader" });
  const observer = new IntersectionObserver(
    (seen) => seen.some((e) => e.isIntersecting) && start(),
  );
  function start() {
    observer.disconnect();
    removeEventListener("keydown", start);
    if (element.isConnected) load();
  }
  observer.observe(element);
  addEventListener("keydown", start);
  return element;
}

function loadPanel() {
  const styles = loadStylesheet(new URL("panel.css", import.meta.url));
  return Promise.all([import("./panel.js"), styles]).then(([module]) => {
    loaded = module;
    redraw();
  }, playOn);
}

/** The game needs none of this, so a failure to load it is not worth a message. */
function playOn() {}

function showReleaseNotes() {
  import("./releases.js").then(
    (module) => module.openReleaseNotes(t),
    () => toast(common.loadFailed),
  );
}
