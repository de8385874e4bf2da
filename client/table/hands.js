/** @import { Card, FieldHand, Hand, HandValue, Round, RoundSettled, Stakes, View } from "../net/types.js" */
import { t } from "../base/i18n.js";
import { BETTING_ORDER } from "../generated/facts.js";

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
export function backersOf(round, hand) {
  if (hand === "dealer") return [];
  return bettors(round)
    .map((seat) => ({ seat, stake: round.stakes[seat]?.[FIELD_HANDS.indexOf(hand)] ?? 0 }))
    .filter(({ stake }) => stake > 0);
}

/** The hands of a showdown, in the order they are shown. @param {RoundSettled} result @returns {Hand[]} */
export function showdownOrder({ hands, settled = [] }) {
  return ["dealer", ...settled, ...FIELD_HANDS.filter((h) => hands[h] && !settled.includes(h))];
}

/** The dealer's cards as a hand met them. @param {RoundSettled} result @param {Hand} hand */
export const metBy = (result, hand) =>
  (result.settled?.includes(hand) && result.settled_against) || result.hands.dealer;

/** @param {Stakes} stakes */
export const totalOf = (stakes) => stakes.reduce((sum, stake) => sum + stake, 0);

/** The seats in the order of betting, without the dealer's.
 * @param {Round | RoundSettled} round @returns {number[]} */
const bettors = ({ stakes, dealer }) => Reflect.get(BETTING_ORDER, stakes.length)[dealer];

/** The seats whose bets are not on the table yet. @param {Round} round */
export const yetToBet = (round) => bettors(round).filter((seat) => !round.stakes[seat]);

/** The people among them who have no bet ready either. @param {View} view */
export const stillChoosing = ({ round, seats }) =>
  (round ? yetToBet(round) : []).filter((index) => {
    const seat = seats[index];
    return seat?.person && !seat.covered && !seat.bet_ready;
  });

/** What the chips on the table leave of the dō-mae, where there is one. @param {View} view */
export const domaeLeft = ({ rules, round }) =>
  rules.table_limit && round
    ? rules.table_limit - totalOf(round.stakes.flatMap((stakes) => stakes ?? []))
    : null;

/** How a hand's third card was decided, once it has been. @param {Round} round @param {Hand} hand */
export function thirdCardOf(round, hand) {
  const move = round.moves.find((made) => made.hand === hand);
  return move && { ...move, drew: round.hands[hand].length === 3 };
}
