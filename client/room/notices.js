/** @import { Joined, Session } from "../net/session.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { mount } from "../base/mount.js";
import { DEFAULT_SETTINGS } from "../generated/facts.js";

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
  return stalledTurn(session);
}

/** Offers to set a time limit when an absent host has the turn and there is none. @param {Joined} session */
function stalledTurn(session) {
  const { view, you } = session;
  if (!view.unattended || !view.turn || view.paused || you.host || !session.hasSeat) return null;
  const { turn_seconds } = DEFAULT_SETTINGS;
  const limit = () => session.send({ type: "set_time_limit", turn_seconds });
  return h(
    "div",
    { class: "notice paper stack tight" },
    h("p", null, t.room.unattended),
    button(t.room.setLimit(turn_seconds), limit, { kind: "primary" }),
  );
}
