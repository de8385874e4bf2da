/** @import { Card, FieldHand, Hand, HandValue, Round, RoundSettled } from "../net/types.js" */
import { t } from "../base/i18n.js";

/** @type {FieldHand[]} */
export const FIELD_HANDS = ["A", "B", "C", "D"];

/** @param {Card} card */
export const rankOf = (card) => Math.floor(card / 4) + 1;

/** Such as "7 + 8", or "7 + ?". @param {(Card | null)[]} cards */
export const sumOf = (cards) =>
  cards.map((card) => (card === null ? "?" : rankOf(card))).join(" + ");

/** Such as "5 Goke", or a yaku's name. @param {HandValue} value */
export const nameOf = ({ points, yaku }) =>
  yaku ? t.base.yaku[yaku] : `${points} ${t.base.points[points]}`;

/** @param {(Card | null)[]} cards @param {HandValue | undefined} value */
export const counted = (cards, value) =>
  value ? `${sumOf(cards)} → ${nameOf(value)}` : sumOf(cards);

/** @param {Hand} hand */
export const titleOf = (hand) => (hand === "dealer" ? t.base.dealer : hand);

/**
 * Who backs a hand, in the order of betting.
 * @param {Round | RoundSettled} round
 * @param {Hand} hand
 */
export function backersOf({ stakes, dealer }, hand) {
  if (hand === "dealer") return [];
  return stakes
    .map((_, step) => (dealer + 1 + step) % stakes.length)
    .map((seat) => ({ seat, stake: stakes[seat]?.[FIELD_HANDS.indexOf(hand)] ?? 0 }))
    .filter(({ stake }) => stake > 0);
}

/** What one hand of a showdown wins or loses for each seat. @param {RoundSettled} result @param {Hand} hand */
export function gainsOn(result, hand) {
  const gains = result.scores.map(() => 0);
  for (const { seat, stake } of backersOf(result, hand)) {
    gains[seat] = stake * (result.outcomes[hand]?.pays ?? 0);
    gains[result.dealer] -= gains[seat];
  }
  return gains;
}

/** The hands of a showdown, in the order they are shown. @param {RoundSettled} result @returns {Hand[]} */
export const showdownOrder = (result) => ["dealer", ...FIELD_HANDS.filter((h) => result.hands[h])];

/** How a hand's third card was settled, once it has been. @param {Round} round @param {Hand} hand */
export function thirdCardOf(round, hand) {
  const move = round.moves.find((made) => made.hand === hand);
  return move && { ...move, drew: round.hands[hand].length === 3 };
}
