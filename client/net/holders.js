/** @import { Holder } from "./types.js" */

/** Who was dealt a round in each seat. @param {Holder[]} holders @param {number} round */
export function holdersIn(holders, round) {
  /** @type {(Holder | undefined)[]} */
  const bySeat = [];
  for (const holder of holders) if (holder.from_round <= round) bySeat[holder.seat] = holder;
  return bySeat;
}

/** The last to be dealt a round in a seat as `person`. @param {Holder[]} holders @param {string} person */
export const holdingOf = (holders, person) => holders.filter((h) => h.person === person).pop();
