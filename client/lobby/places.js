/** @import { Seat } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { absorbSecondTap } from "../base/taps.js";
import { SEATS } from "../generated/facts.js";
import { chip, crest, nameTag } from "../table/chips.js";

/** The seats before a match. @param {Joined} session */
export function places(session) {
  return h(
    "ul",
    { class: "places plain-list" },
    session.view.seats.map((seat, index) =>
      seat?.person ? taken(session, seat, seat.person, index) : open(session, seat, index),
    ),
  );
}

/** Who waits for a seat, and for the host the way to give them one. @param {Joined} session */
export function queue(session) {
  const { waiting, seats } = session.view;
  if (!waiting.length) return null;
  const full = seats.length === SEATS[1];
  const makeRoom = () => [absorbSecondTap(), session.send({ type: "make_room" })];
  return h(
    "div",
    { class: "queue", key: "queue" },
    h(
      "p",
      null,
      t.lobby.waiting(t.start.names(waiting.map((guest) => isolated(guest.name)))),
      full && h("small", { class: "note" }, t.lobby.mostSeats(seats.length)),
    ),
    session.you.host && !full && button(t.lobby.makeRoom, makeRoom, { kind: "primary" }),
  );
}

/** @param {Joined} session @param {Seat} seat @param {string} person @param {number} index */
function taken(session, seat, person, index) {
  const { view, shared } = session;
  const local = session.isLocal(person);
  const notes = [
    local && (shared ? t.lobby.thisDevice : t.base.you),
    person === view.host && t.lobby.host,
    seat.away && t.lobby.away,
    seat.hints && t.settings.hints,
  ];
  const names = view.seats.flatMap((other) => other?.name ?? []);
  return h(
    "li",
    { class: "place taken", key: `taken-${index}` },
    crest(index, seat, local && !shared),
    h(
      "span",
      { class: "place-text" },
      nameTag(seat.name, names),
      h("small", null, notes.filter(Boolean).join(" · ")),
    ),
  );
}

/** @param {Joined} session @param {Seat | null} cpu @param {number} index */
function open({ view: { settings } }, cpu, index) {
  const level = settings.cpu_levels[index] ?? settings.cpu_level;
  return h(
    "li",
    { class: "place", key: `open-${index}` },
    cpu ? crest(index, cpu) : chip(index, "", "vacant"),
    h(
      "span",
      { class: "place-text" },
      nameTag(cpu?.name ?? t.lobby.emptySeat),
      h("small", null, t.lobby.cpu(t.base.levels[level])),
    ),
  );
}
