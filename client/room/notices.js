/** @import { Joined } from "../net/session.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";

/** What needs attention on any of a room's screens. @param {Joined} session */
export function notices(session) {
  const trouble =
    session.connection.state === "lost"
      ? t.room.reconnecting
      : !session.available && t.room.unavailable;
  return h(
    "div",
    { class: "notices", role: "status" },
    trouble ? h("p", { class: "notice trouble" }, trouble) : claimToAnswer(session),
  );
}

/** @param {Joined} session */
function claimToAnswer(session) {
  const { view, you } = session;
  const claim = view.claims.find(
    ({ seat }) => you.host || (you.seat !== null && view.seats[seat]?.person === view.host),
  );
  if (!claim) return null;
  /** @param {boolean} approve */
  const answer = (approve) => () =>
    session.send({ type: "answer_claim", person: claim.person, approve });
  return h(
    "div",
    { class: "notice paper stack tight" },
    h("p", null, t.room.claimAsks(isolated(view.seats[claim.seat]?.name ?? ""))),
    h(
      "div",
      { class: "row" },
      button(t.room.decline, answer(false)),
      button(t.room.approve, answer(true), { kind: "primary" }),
    ),
  );
}
