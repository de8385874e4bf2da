/** @import { RoomEvent, ServerFrame } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { isolated, t, withGuide } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { lazy } from "../base/lazy.js";
import { Part } from "../base/part.js";
import { noteSeatName } from "./moved.js";
import { claimsToAnswer } from "./seats.js";

// Only the signs that someone is coming back load with the page.

export const returning = new Part(() =>
  withGuide(lazy("returning/part", () => import("./part.js"))),
);

/** @param {Joined} session */
const openClaims = (session) => returning.use((part) => part.openClaims(session));

/** During a match, claims show as a button in the top bar, where it covers nothing. @param {Joined} session */
export function claimsButton(session) {
  const { length } = claimsToAnswer(session);
  const label = t.returning.asking(length);
  const props = { type: "button", class: "icon-button claims-button", title: label };
  return (
    length > 0 &&
    h(
      "button",
      { ...props, "aria-label": label, onclick: () => openClaims(session) },
      h("span", null, icon("person"), length),
    )
  );
}

/** Between matches, claims show as a panel. @param {Joined} session */
export function claimsPanel(session) {
  const { length } = claimsToAnswer(session);
  return (
    length > 0 &&
    h(
      "section",
      { class: "queue paper panel", key: "claims" },
      h("p", null, t.returning.asking(length)),
      button(t.returning.seeWho, () => openClaims(session), { class: "dark" }),
    )
  );
}

/** Follows the frames of a room. The first player to come back is shown who else is waiting.
 * @param {Joined} session @returns {(frame: ServerFrame) => void} */
export function followReturns(session) {
  let justBack = false;
  return (frame) => {
    if (frame.type === "update")
      justBack ||= frame.events.some((e) => e.type === "seat_claimed" && session.isLocal(e.person));
    else if (frame.type !== "snapshot") return;
    noteSeatName(session);
    if (frame.type !== "snapshot" || !justBack) return;
    justBack = false;
    if (session.view.phase !== "playing" && claimsToAnswer(session).length) openClaims(session);
  };
}

/** The seats whose claims have been told of, in each match. @type {Set<string>} */
const told = new Set();

/** @param {Joined} session @param {RoomEvent[]} events */
export function* newsOfReturns(session, events) {
  /** @param {number} seat */
  const nameAt = (seat) => isolated(session.view.seats[seat]?.name ?? "");
  for (const event of events) {
    if (event.type === "invitation_changed" && session.you.access !== "watch")
      yield t.company.invitationChanged;
    if (event.type !== "seat_claimed") continue;
    const gone = session.isLocal(event.earlier) && "moved";
    const how = session.isLocal(event.person) ? "own" : gone || event.how;
    yield t.returning.news[how](nameAt(event.seat));
  }
  const { phase, watch_code, match } = session.view;
  for (const { seat } of phase === "playing" ? claimsToAnswer(session) : []) {
    // A claim is announced only once, so that repeating it cannot keep the top bar hidden.
    const key = [watch_code, match, seat].join();
    if (!told.has(key)) yield t.returning.asks(nameAt(seat));
    told.add(key);
  }
}
