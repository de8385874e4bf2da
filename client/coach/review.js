/** @import { RoundReview } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */
/** @import { Played } from "./reviews.js" */

import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { guide, isolated } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { chart } from "./chart.js";
import { decisionList } from "./decisions.js";
import { knownReview, loadReviews, ownMatch } from "./reviews.js";
import { summary } from "./summary.js";

export { assessPlay } from "./reviews.js";

let showing = false;

/** Opens one seat's review of a match. @param {Played} played */
export const openReview = (played) => show(async () => played);

/** Opens the review of a room's latest match. @param {Joined} session @param {number} seat */
export const openOwnReview = (session, seat) => show(() => ownMatch(session, seat));

/** @param {() => Promise<Played>} find */
async function show(find) {
  if (showing) return;
  showing = true;
  /** @type {Played | undefined} */
  let played;
  /** @type {RoundReview[] | "failed" | undefined} */
  let reviews;
  const filter = { faultsOnly: false };

  async function load() {
    reviews = undefined;
    redraw();
    try {
      played ??= await find();
      reviews = await loadReviews(played, redraw);
    } catch {
      reviews = "failed";
    }
    redraw();
  }

  function content() {
    if (reviews === "failed") {
      return [
        h("p", { class: "problem", role: "alert" }, guide.coach.reviewFailed),
        button(guide.coach.retry, load),
      ];
    }
    if (!played || !reviews) return h("p", { class: "coach-waiting note" }, progress(played));
    if (!reviews.some(({ decisions }) => decisions.length))
      return h("p", null, guide.coach.nothingToReview);
    return [summary(reviews), chart(reviews), decisionList(played, reviews, filter)];
  }

  openDialog({
    title: () => (played?.name ? guide.coach.reviewOf(isolated(played.name)) : guide.coach.review),
    content,
    onclose: () => {
      showing = false;
    },
  });
  await load();
}

/** @param {Played | undefined} played */
function progress(played) {
  if (!played) return guide.replay.loading;
  const { results, seat } = played;
  const done = results.filter((result) => knownReview(result, seat)).length;
  return guide.coach.reviewing(Math.min(done + 1, results.length), results.length);
}
