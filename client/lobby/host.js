/** @import { Joined } from "../net/session.js" */

import { t } from "../base/i18n.js";
import { HOST_PATIENCE_SECONDS } from "../generated/facts.js";

// What a guest may do, and is told, while the table waits for its host.

/** Whether the viewer may start and resume: the host, or a player if the host is silent.
 * @param {Joined} session */
export const mayLead = ({ view, you, hasSeat }) => you.host || (view.unattended && hasSeat);

/** @param {Joined} session */
const hostIsAway = ({ view }) => view.seats.some((seat) => seat?.person === view.host && seat.away);

/** The line that a guest sees beside Start, or in its place.
 * @param {Joined} session @param {string} waiting For a spectator. */
export function startNoteForGuest(session, waiting) {
  if (mayLead(session)) return t.room.unattended;
  const seconds = HOST_PATIENCE_SECONDS[session.view.phase === "lobby" ? "lobby" : "rematch"];
  if (!session.hasSeat) return hostIsAway(session) ? t.room.hostAway : waiting;
  return hostIsAway(session) ? t.room.startSoon(seconds) : t.room.startLater(seconds);
}

/** Tells a guest whether and when they can end the host's pause. @param {Joined} session */
export function pauseNoteForGuest(session) {
  if (mayLead(session)) return t.room.unattended;
  const seconds = HOST_PATIENCE_SECONDS.pause;
  if (!session.hasSeat) return hostIsAway(session) ? t.room.hostAway : "";
  return hostIsAway(session) ? t.room.resumeSoon(seconds) : t.room.resumeLater(seconds);
}
