/** @import { Level, Seat } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { removeButton } from "../company/people.js";
import { LEVELS } from "../settings/match.js";
import { chip, crest, nameTag } from "../table/chips.js";

/** The seats before a match. @param {Joined} session */
export function places(session) {
  return h(
    "ul",
    { class: "places plain-list" },
    session.view.seats.map((seat, index) =>
      seat?.kind === "human" ? taken(session, seat, index) : open(session, seat, index),
    ),
  );
}

/** @param {Joined} session @param {Seat} seat @param {number} index */
function taken(session, seat, index) {
  const { view, you } = session;
  const notes = [
    index === you.seat && t.base.you,
    seat.person === view.host && t.lobby.host,
    seat.away && t.lobby.away,
  ];
  return h(
    "li",
    { class: "place taken", key: `taken-${index}` },
    crest(index, seat, index === you.seat),
    h("div", null, nameTag(seat.name), h("small", null, notes.filter(Boolean).join(" · "))),
    seat.person && removeButton(session, seat.person, seat.name),
  );
}

/** @param {Joined} session @param {Seat | null} cpu @param {number} index */
function open(session, cpu, index) {
  const { settings } = session.view;
  const level = settings.cpu_levels[index] ?? settings.cpu_level;
  return h(
    "li",
    { class: "place", key: `open-${index}` },
    cpu ? crest(index, cpu) : chip(index, "", "vacant"),
    h("div", null, nameTag(cpu?.name ?? t.lobby.emptySeat)),
    session.you.host
      ? levelPicker(session, index, level)
      : h("small", null, t.lobby.cpu(t.base.levels[level])),
  );
}

/** @param {Joined} session @param {number} index @param {Level} level */
function levelPicker(session, index, level) {
  const { seats, settings } = session.view;
  /** @param {Event} event */
  function onchange({ target }) {
    const chosen = LEVELS[/** @type {HTMLSelectElement} */ (target).selectedIndex];
    const cpu_levels = seats.map((_, at) =>
      at === index ? chosen : (settings.cpu_levels[at] ?? null),
    );
    session.send({ type: "configure", settings: { cpu_levels } });
  }
  return h(
    "select",
    { class: "level", "aria-label": t.lobby.levelAt(index + 1), onchange },
    LEVELS.map((each) =>
      h("option", { value: each, selected: each === level }, t.lobby.cpu(t.base.levels[each])),
    ),
  );
}
