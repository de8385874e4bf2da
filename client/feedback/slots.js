// The places where the rest of the client shows feedback. What fills them loads on demand.

import { button, fold } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { guide, language, loadGuide, t, withGuide } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { redraw } from "../base/mount.js";
import { toast } from "../base/notify.js";
import { Part } from "../base/part.js";
import { config } from "../base/site.js";
import { load, save } from "../base/storage.js";
import { absorbSecondTap } from "../base/taps.js";
import { privacyLink } from "../privacy/entry.js";
import { countVisit } from "./api.js";

const part = new Part(() => withGuide(lazy("feedback/panel", () => import("./panel.js"))));

/** The match after which this browser was asked for a rating, if it has played one. */
const askedAfter = () => load("feedback.askedAfter", /** @type {string} */ (""));
const hasRated = () => load("feedback.stars", 0) > 0;

/** The view of the ratings and comments, for one showing of the start page. */
export function feedbackFold() {
  if (!config.feedback) return () => null;
  countVisit();
  let opened = false;
  let fetched = false;
  function ontoggle() {
    opened = true;
    redraw();
  }
  /** @param {typeof import("./panel.js")} module */
  function panel({ panel, loadComments }) {
    if (!fetched) queueMicrotask(loadComments);
    fetched = true;
    return panel(Boolean(askedAfter()) || hasRated());
  }
  return () =>
    h(
      "section",
      { class: "feedback folds panel" },
      fold("feedback", t.feedback.below, opened && part.draw(panel), { ontoggle }),
    );
}

export function versionFoot() {
  const day = new Date(`${config.released}T12:00`);
  const released = day.toLocaleDateString(language(), { dateStyle: "medium" });
  return h(
    "footer",
    { class: "version note" },
    h("span", null, `${t.feedback.version} ${config.version}`),
    h("time", { datetime: config.released }, released),
    privacyLink(),
  );
}

/** For the results of the first match that this browser played, unless it has rated the game.
 * @param {string} match Names the room and its match. */
export function ratingOffer(match) {
  if (!config.feedback) return null;
  if (!askedAfter() && !hasRated()) save("feedback.askedAfter", match);
  return askedAfter() === match && h("div", { class: "rating-offer" }, part.module?.rating());
}

export const reportButton = () =>
  config.feedback &&
  button(t.feedback.report, () => part.use((panel) => panel.openReportForm()), { kind: "quiet" });

export const releaseNotesButton = () =>
  button(t.feedback.notes, showReleaseNotes, { kind: "quiet" });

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
