/** @import { ServerFrame, View } from "../net/types.js" */
/** @import { Joined, OnRefused } from "../net/session.js" */

import { t } from "../base/i18n.js";
import { toast } from "../base/notify.js";
import { load, save } from "../base/storage.js";
import { SEATS } from "../generated/facts.js";
import { explain, wasLost } from "../net/refusals.js";

// Asking for a seat. The server drops a request whose asker is away, so the browser keeps a note of it.

/** @typedef {"claim" | "reserved" | "waiting"} Request */

/** @param {View} view */
export const hasFreeSeat = ({ seats, settings, phase }) =>
  seats.some((seat) => seat?.kind !== "human" && !seat?.reserved) ||
  Boolean(settings.open_table && phase !== "playing" && seats.length < SEATS[1]);

/** The command with which a newcomer gets a seat soonest. @param {View} view */
export const wayIn = (view) =>
  !hasFreeSeat(view) ? "wait" : view.phase === "playing" ? "take_over" : "sit";

/** What the viewer has asked for and not yet got. @param {Joined} session @returns {Request | undefined} */
export function openRequest({ view, you }) {
  /** @param {{ person: string } | null | undefined} who */
  const own = (who) => who?.person === you.person;
  if (view.claims.some(own)) return "claim";
  if (view.waiting.some(own)) return "waiting";
  return view.seats.some((seat) => own(seat?.reserved)) ? "reserved" : undefined;
}

/** @param {Joined} session @param {string} name @param {OnRefused} onrefused */
export function askForSeat(session, name, onrefused) {
  session.send({ type: wayIn(session.view), name }, (refusal) => {
    // Someone else was quicker, or else this was the second tap of two.
    if (refusal.code === "table_full") session.send({ type: "wait", name }, onrefused);
    else if (refusal.code !== "illegal_move") onrefused(refusal);
  });
}

/** @param {Joined} session */
export function withdraw(session) {
  if (session.send({ type: "leave" }, (refusal) => wasLost(refusal) && toast(explain(refusal))))
    save("asked", null);
}

/** When a request for a seat was dropped, tells the viewer or sends it again.
 * @param {Joined} session @param {ServerFrame} frame */
export function followRequest(session, frame) {
  const { you } = session;
  if (frame.type !== "update" && frame.type !== "snapshot") return;
  const request = openRequest(session);
  const asked = load(
    "asked",
    /** @type {{ person: string, request: Request, name: string } | null} */ (null),
  );
  const place = session.players.find(({ person }) => person === you.person);
  if (request) {
    if (asked?.request !== request || asked.person !== you.person)
      save("asked", { person: you.person, request, name: place?.name });
    return;
  }
  if (asked?.person !== you.person) return;
  save("asked", null);
  if (place) return;
  if (frame.type === "update") {
    if (asked.request === "claim") toast(t.room.declined);
  } else if (asked.request === "waiting" && you.access === "invited")
    session.send({ type: "wait", name: asked.name });
  else toast(t.room.lapsed);
}
