/** @import { Session } from "../net/session.js" */

/** @typedef {{ name: string, start?: boolean }} Arrival What a room's creator does on getting there. */

/**
 * Sits down and perhaps starts. Each step answers a snapshot, so a dropped line loses neither.
 * @param {Session} session
 * @param {Arrival} arrival
 * @returns {() => boolean} Whether it is still under way.
 */
export function arrive(session, { name, start }) {
  let pending = true;
  session.listen((frame) => {
    if (!pending) return;
    const seated = session.joined() && session.you.seat !== null;
    const refused = frame.type === "error" && frame.code !== "unavailable";
    if (refused || (start ? session.joined() && session.view.phase !== "lobby" : seated))
      pending = false;
    else if (frame.type === "snapshot")
      session.send(seated ? { type: "start" } : { type: "sit", name });
  });
  return () => pending;
}
