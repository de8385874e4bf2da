/** @import { Joined } from "../net/session.js" */

import { rememberSeatName, seatNameIn } from "../net/visits.js";

// No snapshot says that a seat has gone to another browser, so this one notes the name that it had.

/** The name of this browser's seat, if another browser has it now. @param {Joined} session */
export function movedSeat({ code, view, players }) {
  const name = !players.length && seatNameIn(code);
  return name && view.seats.some((seat) => seat?.person && seat.name === name) ? name : undefined;
}

/** Call it whenever the seats may have changed. @param {Joined} session */
export function noteSeatName(session) {
  const { code, players } = session;
  const name = players.find(({ seat }) => seat !== null)?.name ?? movedSeat(session);
  if (name !== seatNameIn(code)) rememberSeatName(code, name);
}
