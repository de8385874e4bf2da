/** @import { Played } from "../coach/reviews.js" */
/** @import { RoundSettled } from "../net/types.js" */
/** @import { Player } from "./player.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { guide } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { decisionList } from "../coach/decisions.js";
import { openReview } from "../coach/review.js";
import { knownReview, loadReviews, partOf } from "../coach/reviews.js";

/** The review that was last asked for. @type {{ result: RoundSettled, seat: number, failed?: true } | undefined} */
let asked;
const filter = { faultsOnly: false };

/** The coach's view of the followed seat's decisions in the round on the table. @param {Player} player */
export function reviewPanel(player) {
  const { seat, results, cast, tenure } = player;
  if (seat === null) return h("p", { class: "note" }, guide.replay.chooseToReview);
  const { rules, rounds } = player.match.start;
  const { name, holder } = cast[seat];
  const part = partOf(results, tenure.holders, seat, holder?.person ?? null);
  const played = { rules, rounds, name, ...part };
  const result = results.find(({ round }) => round === player.round);
  return [
    result ? roundReview(played, result) : h("p", { class: "note" }, guide.replay.voidRound),
    part.results.length > 0 &&
      button(guide.replay.wholeReview, () => openReview(played), { key: "whole" }),
  ].flat();
}

/** @param {Played} played @param {RoundSettled} result */
function roundReview(played, result) {
  const review = knownReview(result, played.seat);
  if (review?.decisions.length) return decisionList(played, [review], filter);
  if (review)
    return h(
      "p",
      { class: "note" },
      review.by_others ? guide.coach.movedByCpu : guide.coach.noChoice,
    );
  if (asked?.result !== result || asked.seat !== played.seat) ask(played, result);
  if (!asked?.failed) return h("p", { class: "note" }, guide.replay.loading);
  return [
    h("p", { class: "problem" }, guide.coach.reviewFailed),
    button(guide.coach.retry, () => [ask(played, result), redraw()]),
  ];
}

/** @param {Played} played @param {RoundSettled} result */
async function ask(played, result) {
  const asking = { result, seat: played.seat };
  asked = asking;
  await loadReviews({ ...played, results: [result] }).catch(() =>
    Object.assign(asking, { failed: true }),
  );
  redraw();
}
