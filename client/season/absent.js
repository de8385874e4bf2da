/** @import { Joined } from "../net/session.js" */

import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { toast } from "../base/notify.js";
import { explain } from "../net/refusals.js";

/** @param {Joined} session */
const absentees = ({ view }) =>
  view.seats.flatMap((seat) =>
    seat?.person && seat.away ? [{ person: seat.person, name: seat.name }] : [],
  );

/** Calls `start`, once the host has said what becomes of the seats of those who are away.
 * @param {Joined} session @param {() => void} start */
export function askAboutAbsent(session, start) {
  if (!session.you.host || !absentees(session).length) return start();
  /** @param {() => void} close */
  function content(close) {
    const away = absentees(session);
    const { claims, locked } = session.view;
    const words = t.season;
    const go = () => [close(), start()];
    const unseatAll = () => {
      for (const { person } of away)
        session.send({ type: "unseat", person }, (refusal) => {
          // Someone who came back at the last moment simply plays.
          if (refusal.reason !== "seat_not_away") toast(explain(refusal));
        });
    };
    if (!away.length)
      return [h("p", null, words.allHere), button(t.lobby.start, go, { kind: "primary" })];
    return [
      h("p", null, words.away(t.start.names(away.map(({ name }) => isolated(name))))),
      claims.length > 0 && h("p", { class: "caution" }, t.returning.asking(claims.length)),
      h(
        "div",
        { class: "stack tight" },
        button(words.without, () => [unseatAll(), go()], { kind: "primary", key: "without" }),
        h("p", { class: "note" }, locked ? words.withoutLocked : words.withoutNote),
        button(words.keep, go, { key: "keep" }),
        h("p", { class: "note" }, words.keepNote),
      ),
    ];
  }
  openDialog({ title: () => t.season.absent, content });
}
