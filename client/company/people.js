/** @import { Joined } from "../net/session.js" */

import { iconButton, toggle } from "../base/controls.js";
import { confirmFirst } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { nameTag } from "../table/chips.js";

/** The host's say over who takes part. @param {Joined} session */
export function people(session) {
  const { view, you } = session;
  const named = [...view.chat, ...view.seats.flatMap((seat) => [seat, seat?.reserved])];
  const names = new Map(named.flatMap((who) => (who?.person ? [[who.person, who.name]] : [])));
  names.delete(you.person);
  const rows = [...names].map(([person, name]) =>
    h(
      "li",
      { key: person },
      nameTag(name ?? t.company.spectator),
      removeButton(session, person, name ?? t.company.spectator),
    ),
  );
  return h(
    "details",
    { class: "fold ruled" },
    h("summary", null, t.company.people),
    toggle({
      label: t.company.lock,
      note: t.company.lockNote,
      on: view.locked,
      onchange: (locked) => session.send({ type: "lock", locked }),
    }),
    rows.length
      ? h("ul", { class: "people plain-list" }, rows)
      : h("p", { class: "note" }, t.company.nobodyElse),
  );
}

/** @param {Joined} session @param {string} person @param {string} name */
export function removeButton(session, person, name) {
  if (!session.you.host || person === session.you.person) return null;
  const title = t.company.remove(isolated(name));
  return iconButton("close", title, () =>
    confirmFirst({ title, text: t.company.removeText, action: t.company.removeAction }, () =>
      session.send({ type: "remove", person }),
    ),
  );
}

/** @param {Joined} session */
export function spectatorCount({ spectators }) {
  if (!spectators) return null;
  const label = t.company.watching(spectators);
  return h(
    "span",
    { class: "spectators", role: "img", "aria-label": label, title: label },
    icon("eye"),
    spectators,
  );
}
