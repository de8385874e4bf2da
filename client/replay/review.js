/** @import { RoundReview, RoundSettled } from "../net/types.js" */
/** @import { Player } from "./player.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { siteUrl } from "../base/site.js";
import { decisionList } from "../coach/decisions.js";
import { openReview } from "../coach/review.js";

/** By round and seat. @type {WeakMap<RoundSettled, (RoundReview | "waiting" | "failed")[]>} */
const reviews = new WeakMap();
const filter = { faultsOnly: false };

/** The coach's view of the followed seat's decisions in the round on the table. @param {Player} player */
export function reviewPanel(player) {
  const { seat, results, players } = player;
  if (seat === null) return h("p", { class: "note" }, t.replay.chooseToReview);
  const { rules, rounds } = player.match.start;
  const played = { rules, rounds, results, seat, name: players[seat].name };
  const result = results.find(({ round }) => round === player.round);
  return [
    result ? roundReview(played, result) : h("p", { class: "note" }, t.replay.voidRound),
    results.length > 0 && button(t.replay.wholeReview, () => openReview(played), { key: "whole" }),
  ].flat();
}

/** @param {Parameters<typeof openReview>[0]} played @param {RoundSettled} result */
function roundReview(played, result) {
  const review = reviews.get(result)?.[played.seat];
  if (!review) ask(played, result);
  if (review === "failed")
    return [
      h("p", { class: "problem" }, t.coach.reviewFailed),
      button(t.coach.retry, () => [ask(played, result), redraw()]),
    ];
  if (!review || review === "waiting") return h("p", { class: "note" }, t.replay.loading);
  if (review.decisions.length) return decisionList(played, [review], filter);
  return h("p", { class: "note" }, review.by_others ? t.coach.movedByCpu : t.coach.noChoice);
}

/** @param {Parameters<typeof openReview>[0]} played @param {RoundSettled} result */
async function ask({ rules, rounds, seat }, result) {
  const bySeat = reviews.get(result) ?? [];
  reviews.set(result, bySeat);
  bySeat[seat] = "waiting";
  const body = JSON.stringify({ rules, rounds, seat, result: { ...result, seal: null } });
  const headers = { "Content-Type": "application/json" };
  bySeat[seat] = await fetch(siteUrl("api/review"), { method: "POST", headers, body })
    .then((response) => (response.ok ? response.json() : "failed"))
    .catch(() => "failed");
  redraw();
}
