// The places where the rest of the client shows feedback. What fills them loads on demand.

import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { guide, language, loadGuide, t, withGuide } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { redraw } from "../base/mount.js";
import { toast } from "../base/notify.js";
import { once } from "../base/patch.js";
import { config } from "../base/site.js";
import { load, save } from "../base/storage.js";
import { absorbSecondTap } from "../base/taps.js";
import { privacyLink } from "../privacy/entry.js";
import { countVisit } from "./api.js";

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
      h("span", null, `${t.feedback.version} ${config.version}`),
      h("time", { datetime: config.released }, released),
      h(
        "button",
        { type: "button", class: "text-button", onclick: showReleaseNotes },
        t.feedback.notes,
      ),
      privacyLink(),
    ),
  );
}

/** For a wide start page, whose first screen would otherwise seem to be all there is. */
export function feedbackPointer() {
  const onclick = () => document.querySelector(".feedback")?.scrollIntoView();
  return (
    config.feedback &&
    h("button", { type: "button", class: "feedback-pointer", onclick }, t.feedback.below)
  );
}

/** For the end screen of one match only, and never after a rating.
 * @param {string} [match] Names the room and its match. */
export function ratingOffer(match = location.pathname) {
  if (!config.feedback) return null;
  if (!load("feedback.askedAfter", "") && !load("feedback.stars", 0))
    save("feedback.askedAfter", match);
  if (load("feedback.askedAfter", /** @type {string} */ ("")) !== match) return null;
  return h(
    "div",
    { class: "rating-offer" },
    once("loader", () => loader(loadPanel, true)),
    loaded?.rating(),
  );
}

/** For a menu. */
export function reportButton() {
  const open = () =>
    loadPanel().then(
      () => loaded?.openReportForm(),
      () => toast(t.base.loadFailed),
    );
  return config.feedback && button(t.feedback.report, open, { kind: "quiet" });
}

/** Made each time the start page appears. Who never scrolls down does not download the panel. */
function panelLoader() {
  countVisit();
  return loader(() => loadPanel().then(() => loaded?.loadComments()));
}

/**
 * An element that calls `fetchIt` when it first comes on screen, or sooner if a key is pressed: the
 * Tab key would pass over what is not there yet.
 * @param {() => Promise<unknown>} fetchIt
 * @param {boolean} [atOnce] Without waiting for either.
 */
function loader(fetchIt, atOnce) {
  const element = h("div", { class: "feedback-loader" });
  const observer = new IntersectionObserver(
    (seen) => seen.some((e) => e.isIntersecting) && start(),
  );
  function start() {
    observer.disconnect();
    removeEventListener("keydown", start);
    if (element.isConnected) fetchIt().catch(() => setTimeout(start, RETRY_MS));
  }
  observer.observe(element);
  addEventListener("keydown", start);
  if (atOnce) setTimeout(start);
  return element;
}

async function loadPanel() {
  loaded = await withGuide(lazy("feedback/panel", () => import("./panel.js")));
  redraw();
}

function showReleaseNotes() {
  absorbSecondTap();
  const content = () =>
    Object.entries(guide.releases).map(([version, notes]) => [
      h("h3", null, `${t.feedback.version} ${version}`),
      h(
        "ul",
        { class: "points" },
        notes.map((note) => h("li", null, note)),
      ),
    ]);
  loadGuide().then(
    () => openDialog({ title: () => t.feedback.notes, content }),
    () => toast(t.base.loadFailed),
  );
}
