/** @import { Claim, View, You } from "../net/types.js" */

// Which seats can be asked for, and who would answer.

/** @typedef {{ view: View, you: You }} Seen */

/** The seats whose people are away, or played for by a CPU. @param {Seen} seen */
export function claimableSeats({ view, you }) {
  if (you.access === "watch" || you.access === "removed") return [];
  return view.seats.flatMap((seat, index) =>
    seat?.person && (seat.away || seat.covered) ? [{ name: seat.name, seat: index }] : [],
  );
}

/** The names that have totals but no seat, for someone who is free to sit. @param {Seen} seen */
export function unseatedNames({ view, you }) {
  if (you.access !== "invited" || view.standings.some((row) => row.person === you.person))
    return [];
  const here = [...view.waiting, ...view.seats.flatMap((seat) => [seat, seat?.reserved])];
  return view.standings
    .filter(
      ({ person, name }) =>
        person && !here.some((who) => who?.person === person || who?.name === name),
    )
    .map(({ name }) => name);
}

/** Whether to ask who they are before offering a seat. In a first lobby with room to spare, the
 * one who is away is most often the host, who has gone to send the link. @param {Seen} seen */
export function mayBeReturning(seen) {
  const { view, you } = seen;
  if (view.standings.some((row) => row.person === you.person)) return false;
  if (view.match === 0 && !view.locked && view.seats.includes(null)) return false;
  return claimableSeats(seen).length + unseatedNames(seen).length > 0;
}

/** @param {Seen} seen */
export const ownClaim = ({ view, you }) => view.claims.find(({ person }) => person === you.person);

/** @param {View} view @param {number} seat */
const anyoneMayAnswer = ({ seats, host }, seat) =>
  seats[seat]?.person === host || seats.some((each) => each?.person === host && each.away);

/** @param {Seen & { hasSeat: boolean }} seen */
export const claimsToAnswer = ({ view, you, hasSeat }) =>
  view.claims.filter(({ seat }) => you.host || (hasSeat && anyoneMayAnswer(view, seat)));

/** The host's seat goes last, as the right to answer the others goes with it.
 * @param {View} view @param {Claim[]} claims */
export function inOrderOfApproval({ seats, host }, claims) {
  /** @param {Claim} claim */
  const rank = ({ seat }) => Number(seats[seat]?.person === host);
  return [...claims].sort((a, b) => rank(a) - rank(b));
}

/** Whether a claim would wait in vain: nobody is there to answer, and no wait would grant it.
 * @param {View} view @param {number} seat */
export function isHopeless(view, seat) {
  const finished = view.match - Number(view.phase === "playing");
  if (finished > 0 && !view.locked) return false;
  return anyoneMayAnswer(view, seat) && !view.seats.some((each) => each?.person && !each.away);
}
