/** @import { Joined, Session } from "../net/session.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { mount } from "../base/mount.js";
import { toast } from "../base/notify.js";
import { absorbSecondTap } from "../base/taps.js";
import { DEFAULT_SETTINGS } from "../generated/facts.js";
import { explain } from "../net/refusals.js";

/** Shows what needs attention, above any screen or sheet. @param {Session} session @returns {() => void} Stops. */
export function showNotices(session) {
  const element = /** @type {HTMLElement} */ (document.getElementById("notices"));
  const stop = mount(element, () => session.joined() && notice(session));
  return () => [stop(), element.replaceChildren()];
}

/** @param {Joined} session */
function notice(session) {
  const { state } = session.connection;
  if (state === "closed" || state === "missing") return null;
  const trouble = state === "lost" ? t.room.reconnecting : !session.available && t.room.unavailable;
  if (trouble) return h("p", { class: "notice trouble" }, trouble);
  return claimToAnswer(session) ?? stalledTurn(session);
}

/** @param {string} text @param {Node[]} answers */
const question = (text, answers) =>
  h(
    "div",
    { class: "notice paper stack tight" },
    h("p", null, text),
    h("div", { class: "row" }, answers),
  );

/** @param {Joined} session */
function claimToAnswer(session) {
  const { view, you } = session;
  const claim = view.claims.find(
    ({ seat }) => you.host || (session.hasSeat && view.seats[seat]?.person === view.host),
  );
  if (!claim) return null;
  /** @param {boolean} approve */
  const answer = (approve) => () => {
    absorbSecondTap();
    session.send({ type: "answer_claim", person: claim.person, approve }, (refusal) => {
      // If the claim has gone, an earlier tap or another person has answered it.
      if (session.view.claims.some(({ person }) => person === claim.person))
        toast(explain(refusal));
    });
  };
  return question(t.room.claimAsks(isolated(view.seats[claim.seat]?.name ?? "")), [
    button(t.room.decline, answer(false)),
    button(t.room.approve, answer(true), { kind: "primary" }),
  ]);
}

/** The way out when an absent host has the turn and all the time in the world. @param {Joined} session */
function stalledTurn(session) {
  const { view, you } = session;
  if (!view.unattended || !view.turn || view.paused || you.host || !session.hasSeat) return null;
  const { turn_seconds } = DEFAULT_SETTINGS;
  const limit = () => session.send({ type: "set_time_limit", turn_seconds });
  return question(t.room.unattended, [
    button(t.room.setLimit(turn_seconds), limit, { kind: "primary" }),
  ]);
}
