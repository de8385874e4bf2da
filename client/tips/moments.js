/** @import { Hand, Round } from "../net/types.js" */
/** @import { Stage } from "../table/stage.js" */

import { isolated, t } from "../base/i18n.js";
import {
  backersOf,
  FIELD_HANDS,
  rankOf,
  sumOf,
  thirdCardOf,
  titleOf,
  totalOf,
  yetToBet,
} from "../table/hands.js";

/** @param {Round} round @param {number} seat @returns {Hand[]} */
const handsOf = (round, seat) =>
  seat === round.dealer
    ? ["dealer"]
    : FIELD_HANDS.filter((hand) => backersOf(round, hand).some((backer) => backer.seat === seat));

/**
 * Each gives its tip if the table shows it to be true just now, so that no switch can make one false.
 * @type {Record<string, (stage: Stage, round: Round, seat: number) => (() => string) | false | undefined>}
 */
export const MOMENTS = {
  nine(_, round, seat) {
    const onField = FIELD_HANDS.some((hand) => rankOf(round.hands[hand][0] ?? 0) === 9);
    return onField && yetToBet(round).includes(seat) && (() => t.tips.nine);
  },

  forced(_, round, seat) {
    const hand = handsOf(round, seat).find((each) => {
      const third = thirdCardOf(round, each);
      return third?.by === "rule" && third.drew;
    });
    return hand && (() => t.tips.forced(titleOf(hand)));
  },

  riding({ view }, round, seat) {
    const hand = handsOf(round, seat).find((each) => (round.deciders[each] ?? seat) !== seat);
    const decider = hand && view.seats[round.deciders[hand] ?? seat];
    return hand && (() => t.tips.riding(isolated(decider?.name ?? ""), hand));
  },

  lastDigit(_, round, seat) {
    for (const hand of handsOf(round, seat)) {
      const [cards, value] = [round.hands[hand], round.values[hand]];
      const sum = totalOf(cards.map((card) => rankOf(card ?? 0)));
      if (value && !value.yaku && sum > value.points)
        return () => t.tips.lastDigit(sumOf(cards), sum, value.points);
    }
    return false;
  },

  dealing: ({ view }, round, seat) =>
    seat === round.dealer && view.seats.length > 2 && (() => t.tips.dealing),
};
