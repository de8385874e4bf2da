/** @import { Played } from "./reviews.js" */
/** @import { Decision, Judged, RoundReview } from "../net/types.js" */

import { toggle } from "../base/controls.js";
import { h } from "../base/dom.js";
import { guide } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { cardFace } from "../table/hand.js";
import { counted, FIELD_HANDS, rankOf } from "../table/hands.js";
import { amount, estimate, lossOf, playText, tally } from "./figures.js";

/** @param {Decision} decision */
const isFault = ({ verdict }) => verdict === "mistake" || verdict === "against_score";

/**
 * Each decision beside the best one, round by round.
 * @param {Played} played
 * @param {RoundReview[]} reviews
 * @param {{ faultsOnly: boolean }} filter
 */
export function decisionList({ name }, reviews, filter) {
  const all = reviews.flatMap(({ decisions }) => decisions);
  const who = name ? guide.coach.played : guide.coach.youPlayed;
  /** @param {boolean} on */
  function narrow(on) {
    filter.faultsOnly = on;
    redraw();
  }
  return h(
    "section",
    { class: "coach-decisions" },
    h("h3", null, guide.coach.decisions),
    h("p", null, tally(all)),
    h("p", { class: "note" }, guide.coach.judgedFairly),
    all.some(isFault) &&
      toggle({ label: guide.coach.faultsOnly, on: filter.faultsOnly, onchange: narrow }),
    reviews.map((review) => round(review, filter.faultsOnly, who)),
  );
}

/** @param {RoundReview} review @param {boolean} faultsOnly @param {string} who */
function round({ round: number, result, decisions, by_others }, faultsOnly, who) {
  const shown = faultsOnly ? decisions.filter(isFault) : decisions;
  if (faultsOnly && !shown.length) return null;
  const remark = by_others ? guide.coach.movedByCpu : !decisions.length && guide.coach.noChoice;
  return h(
    "div",
    { class: "coach-round", key: `round-${number}` },
    h(
      "h4",
      null,
      guide.coach.round(number),
      h("span", { class: "coach-round-result" }, guide.coach.result, " ", amount(result, 0)),
    ),
    shown.map((decision) => entry(decision, who)),
    remark && h("p", { class: "note" }, remark),
  );
}

/** @param {Decision} decision @param {string} who */
function entry(decision, who) {
  const { hand, made, best, verdict, advice, leeway } = decision;
  const loss = lossOf(decision);
  const forScore = verdict === "for_score";
  const bestGainsLess = verdict === "fine" && best.points < made.points;
  const scoreMatters = isFault(decision) && best.match_chance - made.match_chance >= 0.03;
  const chances = guide.coach.chanceFell(estimate(best.match_chance), estimate(made.match_chance));
  const why = [
    loss > 0 && guide.coach.cost(loss.toFixed(2)),
    loss > 0 && verdict === "fine" && guide.coach.leeway[hand ? "third" : "bet"](leeway.toFixed(2)),
    scoreMatters && chances,
    (isFault(decision) || bestGainsLess) && guide.coach.advice[advice],
    forScore && guide.coach.forScore,
  ].filter(Boolean);
  return h(
    "div",
    { class: `coach-decision ${verdict}`, key: `decision-${hand}` },
    cardsOf(decision),
    h(
      "p",
      { class: "coach-asked" },
      h("span", { class: "coach-verdict" }, guide.coach.verdicts[verdict]),
      h("span", null, question(decision)),
    ),
    h("dl", null, line(who, made), verdict !== "best" && !forScore && line(guide.coach.best, best)),
    why.length > 0 && h("p", { class: "coach-why note" }, why.join(guide.coach.space)),
  );
}

/** @param {Decision} decision */
function question({ hand, cards, value }) {
  if (!hand) return guide.coach.theBet;
  const held = counted(cards, value ?? undefined);
  return hand === "dealer" ? guide.coach.asDealer(held) : guide.coach.onHand(hand, held);
}

/** @param {Decision} decision */
function cardsOf({ hand, cards }) {
  const label = cards.map(
    (card, place) => `${hand ? "" : `${FIELD_HANDS[place]} `}${rankOf(card)}`,
  );
  return h(
    "div",
    { class: "coach-cards", role: "img", "aria-label": label.join(", ") },
    cards.map((card, place) => h("span", null, cardFace(card), !hand && FIELD_HANDS[place])),
  );
}

/** @param {string} label @param {Judged} judged */
function line(label, { play, points }) {
  return [
    h("dt", null, label),
    h(
      "dd",
      null,
      h("span", null, playText(play)),
      h("small", null, guide.coach.avg, " ", amount(points, 2)),
    ),
  ];
}
