/** @import { Hand, Mover, RoomEvent, Round, RoundSettled, View } from "../net/types.js" */
/** @import { Stage } from "./stage.js" */
import { isolated, t } from "../base/i18n.js";
import {
  backersOf,
  counted,
  FIELD_HANDS,
  metBy,
  nameOf,
  stillChoosing,
  thirdCardOf,
  titleOf,
} from "./hands.js";

/** @typedef {{ line: string, detail: string, gain?: number }} Story `gain` is what it means for the viewer's score. */

/** @param {string} line @param {string} [detail] @returns {Story} */
const told = (line, detail = "") => ({ line, detail });

/** @param {View} view @param {number} seat @param {number | null} viewer */
export const nameAt = (view, seat, viewer) =>
  seat === viewer ? t.base.you : isolated(view.seats[seat]?.name ?? "");

/** @param {Stage} stage @param {number | null} viewer @returns {Story} */
export function storyOf({ view, event, result, focus }, viewer) {
  const { round, turn } = view;
  if (!round) return told("");
  if (result && focus)
    return { ...verdictOf(result, focus), gain: result.gains?.[focus]?.[viewer ?? -1] };
  if (result) return summary(view, result, viewer);
  if (stillChoosing(view).length) return betting(view, round, viewer);
  if (turn?.hand) return deciding(view, round, turn.seat, turn.hand, viewer);
  return event ? happened(view, round, event, viewer) : told(t.table.betsReady);
}

/** A hand's sum and name, and why it won or lost. @param {RoundSettled} result @param {Hand} hand */
export function verdictOf(result, hand) {
  const { hands, outcomes, settled } = result;
  const dealers = metBy(result, hand);
  const shown = hands[hand] ?? hands.dealer;
  const line = t.table.hand(titleOf(hand), counted(shown.cards, shown));
  const outcome = outcomes[hand];
  if (!outcome && settled?.length) return told(line, t.table.wasSplit(settled));
  if (!outcome) return told(line, shown.yaku ? t.table.yakuIs[shown.yaku] : t.table.toBeat);
  const { pays, reason } = outcome;
  if (reason === "retreat") return told(line, t.table.retreated);
  const theirs =
    dealers.yaku && reason === "points" ? t.table.arashiOf(dealers.points) : nameOf(dealers);
  const tie = pays ? t.table.tieLost : t.table.tiePushed;
  const why = reason === "tie" ? tie : (pays > 0 ? t.table.wins : t.table.loses)[reason](theirs);
  return told(line, Math.abs(pays) > 1 ? t.table.multiplied(why, Math.abs(pays)) : why);
}

/** @param {View} view @param {RoundSettled} result @param {number | null} viewer */
function summary(view, { deltas, dealer }, viewer) {
  const seat = viewer ?? dealer;
  const who = viewer === null ? t.table.dealerNamed(nameAt(view, dealer, viewer)) : t.base.you;
  return {
    ...told(t.table.netted(who, deltas[seat]), t.table.tapToRetell),
    gain: deltas[viewer ?? -1],
  };
}

/** One line for all the betting, so that there is time to read it.
 * @param {View} view @param {Round} round @param {number | null} viewer */
function betting(view, round, viewer) {
  const [first, ...others] = stillChoosing(view);
  const line = [first, ...others].includes(viewer ?? -1)
    ? t.table.yourBet
    : t.table.waitingFor(nameAt(view, first, viewer), others.length);
  return told(line, aimOf(round, viewer));
}

/** @param {Round} round @param {number | null} viewer */
const aimOf = (round, viewer) => (viewer === round.dealer ? t.table.youDeal : t.table.aim);

/** @param {View} view @param {Round} round @param {number} seat @param {Hand} hand @param {number | null} viewer */
function deciding(view, round, seat, hand, viewer) {
  const value = round.values[hand];
  const count = t.table.hand(titleOf(hand), counted(round.hands[hand], value));
  if (seat === viewer) {
    const riders = backersOf(round, hand).length > 1;
    if (value?.yaku === "retreat") return told(count, t.table.mayRetreat);
    return told(
      count,
      value?.yaku ? t.table.keepYaku : riders ? t.table.drawForAll : t.table.drawOrStand,
    );
  }
  const name = nameAt(view, seat, viewer);
  if (hand === "dealer") return told(t.table.dealerDecides(name), count);
  const riding = backersOf(round, hand).some((backer) => backer.seat === viewer);
  return told(t.table.decides(name, hand), riding ? t.table.riding : "");
}

/** @param {View} view @param {Round} round @param {RoomEvent} event @param {number | null} viewer */
function happened(view, round, event, viewer) {
  if (event.type === "round_started") {
    const dealer = nameAt(view, event.dealer, viewer);
    return told(t.table.roundOpens(event.round, dealer), aimOf(round, viewer));
  }
  if (event.type === "bet_placed") {
    const bets = event.stakes.flatMap((stake, i) =>
      stake ? [t.table.stakeOn(stake, FIELD_HANDS[i])] : [],
    );
    return told(
      t.table.placed(nameAt(view, event.seat, viewer), bets),
      standIn(event.by) || aimOf(round, viewer),
    );
  }
  if (event.type === "dealer_revealed") return told(t.table.dealerTurns);
  if (event.type !== "card_dealt" && event.type !== "hand_stood") return told("");
  const { hand } = event;
  const third = thirdCardOf(round, hand);
  const count = t.table.hand(titleOf(hand), counted(round.hands[hand], round.values[hand]));
  if (!third)
    return hand === "dealer" ? told(count) : told(t.table.secondCards, t.table.backersSee);
  if (hand === "dealer" && round.settled.length)
    return told(count, t.table.wasSplit(round.settled));
  if (third.by === "rule") return told(count, third.drew ? t.table.mustDraw : t.table.mustStand);
  const name = nameAt(view, third.seat, viewer);
  const stood = round.values[hand]?.yaku === "retreat" ? t.table.retreats : t.table.stood;
  return told(count, standIn(third.by) || (third.drew ? t.table.drew : stood)(name));
}

/** @param {Mover} by */
const standIn = (by) =>
  by === "timeout" ? t.table.timedOut : by === "cover" ? t.table.covered : "";
