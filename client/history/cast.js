/** @import { Holder, MatchEnded, Player, RoundSettled } from "../net/types.js" */

import { isolated, t } from "../base/i18n.js";
import { holdersIn } from "../net/holders.js";

const MOST_NAMED = 3;

/** Who held each seat when, and which person is reading. @typedef {{ holders: Holder[], person?: string }} Tenure */

/**
 * Who answers for each seat in a round. Without holders, as in a match from an earlier release,
 * those who sit there last do.
 * @param {Player[]} players @param {number | null} viewer @param {Tenure | undefined} tenure @param {number} round
 */
export function castOf(players, viewer, tenure, round) {
  const holders = holdersIn(tenure?.holders ?? [], round);
  return players.map((player, seat) => {
    const holder = holders[seat];
    const own = holder ? holder.person === tenure?.person : seat === viewer;
    const { name, kind, level } = holder ?? player;
    return { name, kind, level, holder, own, shown: own ? t.base.you : name };
  });
}

/** Who won, in words. @param {MatchEnded} ended @param {RoundSettled[]} results @param {number | null} viewer @param {Tenure} [tenure] */
export function headline({ players, winners }, results, viewer, tenure) {
  if (!results.length) return t.ending.noResult;
  const cast = castOf(players, viewer, tenure, results.length);
  if (winners.length === 1 && cast[winners[0]].own) return t.ending.youWin;
  if (winners.length > MOST_NAMED) return t.ending.manyWinners(winners.length);
  return t.ending.winners(winners.map((seat) => isolated(cast[seat].shown)));
}

/** On a device that is passed round, nobody is "You". @param {import("../net/session.js").Joined} session */
export const tenureIn = ({ view, you, shared }) => ({
  holders: view.holders,
  person: shared ? undefined : you.person,
});
