/** @import { Joined } from "../net/session.js" */
/** @import { Stakes } from "../net/types.js" */
import { load, save } from "../base/storage.js";
import { SEATS } from "../generated/facts.js";

// The server forgets a held bet that the dō-mae no longer allows. The browser keeps a note of it, so
// that its player is told even after a reload, or when the device comes round to them again.

const notes = () =>
  load("held", /** @type {[string, Stakes | null][]} */ ([])).filter(Array.isArray);

/** @param {Joined} session */
const keyOf = ({ view, you }) => [you.person, view.match, view.round?.round].join();

/** @param {Joined} session @param {Stakes | null} stakes */
export function noteHeldBet(session, stakes) {
  const others = notes().filter(([key]) => key !== keyOf(session));
  save("held", [[keyOf(session), stakes], ...others].slice(0, SEATS[1]));
}

/** The bet that the viewer last asked to have held in this round. @param {Joined} session
 * @returns {Stakes | null} */
export const notedBet = (session) => notes().find(([key]) => key === keyOf(session))?.[1] ?? null;
