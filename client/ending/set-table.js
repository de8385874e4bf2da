/** @import { Moves } from "../moves/moves.js" */
/** @import { Joined } from "../net/session.js" */
/** @import { MatchEnded, RoundReview } from "../net/types.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { guide, numeral, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { navigate } from "../base/router.js";
import { ownReviews } from "../coach/reviews.js";
import { luckAndSkill } from "../coach/summary.js";
import { dailyResult, dayTitle } from "../daily/result.js";

/** Null while it loads, and after a failure: the review's own button tries again.
 * @type {WeakMap<MatchEnded, RoundReview[] | null>} */
const reviewed = new WeakMap();

/** How seat 0 did against the strong CPU on the same cards. @param {Joined} session @param {MatchEnded} ended */
export function setTableResult(session, ended) {
  const { par, scores, players } = ended;
  if (par == null) return null;
  const { host } = session.you;
  const daily = session.view.set_table?.daily;
  // Only the daily deal fetches its review unasked, as a contest's entrants would all ask at once.
  const own = host && daily;
  const reviews = own && reviewsOf(session, ended);
  /** @param {string} name @param {number} score */
  const side = (name, score) =>
    h("span", null, h("span", { class: "clipped" }, name), h("b", null, numeral(score)));
  return h(
    "section",
    { class: "par paper panel stack", key: "par" },
    h("h2", null, daily ? dayTitle(daily) : guide.fairness.grades.shared),
    h(
      "p",
      { class: "par-scores" },
      side(host ? t.base.you : players[0].name, scores[0]),
      side(guide.par.strong, par),
    ),
    h("p", { class: "par-verdict" }, guide.par.verdict(scores[0] - par)),
    own && h("div", { class: "par-review" }, reviews && luckAndSkill(reviews)),
    own && dailyResult(own, session.code),
  );
}

/** @param {Joined} session @param {MatchEnded} ended */
function reviewsOf(session, ended) {
  if (!reviewed.has(ended)) {
    reviewed.set(ended, null);
    ownReviews(session, 0).then(
      (reviews) => [reviewed.set(ended, reviews), redraw()],
      () => {},
    );
  }
  return reviewed.get(ended);
}

/** The buttons under a set table's results, which has no rematch. @param {{ moves: Moves }} room @param {Node | undefined} review */
export const setTableBar = ({ moves }, review) =>
  h(
    "div",
    { class: "action-bar" },
    review,
    button(t.room.home, () => moves.guarded(() => navigate("")), {
      kind: "primary",
      class: "large way-home",
      key: "home",
      "aria-disabled": moves.resting,
    }),
  );
