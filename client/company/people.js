/** @import { Joined } from "../net/session.js" */

import { button, toggle } from "../base/controls.js";
import { closeDialogs, confirmFirst } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { toast } from "../base/notify.js";
import { newInvitationButton, removePerson } from "./keeping-out.js";

/** Someone who gave no name is told apart from others by the start of their public id.
 * @param {string | null} person */
export const tagOf = (person) => person?.replace(/[-_]/g, "").slice(0, 3).toUpperCase() ?? "";

/** @param {{ person: string | null, name: string | null }} who */
export const nameOf = ({ person, name }) => name ?? `${t.company.spectator} ${tagOf(person)}`;

/** Everyone who has a place or has spoken, by person. @param {Joined["view"]} view */
export function namesIn({ chat, waiting, seats }) {
  const named = [...chat, ...waiting, ...seats.flatMap((seat) => [seat, seat?.reserved])];
  return new Map(named.flatMap((who) => (who?.person ? [[who.person, nameOf(who)]] : [])));
}

/** The host's say over who comes in, and what they may write. @param {Joined} session */
export const doorSettings = (session) => [
  toggle({
    label: t.company.lock,
    note: t.company.lockNote,
    on: session.view.locked,
    onchange: (locked) => session.send({ type: "lock", locked }),
  }),
  newInvitationButton(session),
  toggle({
    label: t.company.filter,
    note: t.company.filterNote,
    on: session.view.filtered,
    onchange: (filtered) => session.send({ type: "set_filter", filtered }),
  }),
];

/** Only someone who is present can be host, or the table would wait for them.
 * @param {Joined["view"]} view @param {string} person */
export const canHost = ({ seats }, person) =>
  seats.some((seat) => seat?.person === person && !seat.away && !seat.covered);

/** What the host can do for one person, or to them. @param {Joined} session @param {string} person @param {string} name */
export function hostsSay(session, person, name) {
  const { view, you } = session;
  if (!you.host) return [];
  const seat = view.seats.find((each) => each?.person === person);
  const { makeHost, makeHostText } = t.company;
  const passHost = () =>
    confirmFirst({ title: makeHost, text: makeHostText(isolated(name)), action: makeHost }, () => {
      if (canHost(session.view, person)) session.send({ type: "pass_host", person });
      else toast(t.company.cannotHost);
      closeDialogs();
    });
  const title = t.company.remove(isolated(name));
  const remove = () => removePerson(session, person, name);
  return [
    seat &&
      !view.settings.hints &&
      toggle({
        label: t.company.ownHints,
        note: t.company.ownHintsNote,
        on: seat.hints,
        onchange: (allowed) => session.send({ type: "allow_hints", person, allowed }),
      }),
    seat &&
      person !== view.host &&
      (canHost(view, person)
        ? button(makeHost, passHost)
        : h("p", { class: "note" }, t.company.cannotHost)),
    !session.isLocal(person) && button(title, remove, { kind: "danger" }),
  ];
}

/** For the top bar: the lock, and how many are watching. @param {Joined} session */
export function roomMarks({ view, spectators }) {
  /** @param {string} label @param {Node} picture @param {number} [count] */
  const mark = (label, picture, count) =>
    h(
      "span",
      { class: "spectators", role: "img", "aria-label": label, title: label },
      picture,
      count,
    );
  return [
    view.locked && mark(t.company.locked, icon("lock")),
    spectators > 0 && mark(t.company.watching(spectators), icon("eye"), spectators),
  ];
}
