/** @import { Joined } from "../net/session.js" */

import { fold } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { doorSettings, hostsSay, namesIn } from "../company/people.js";
import { timeLimit } from "../settings/match.js";
import { nameTag } from "../table/chips.js";
import { mayLead } from "./host.js";
import { invitation } from "./invitation.js";
import { addPlayerButton, ownSeatButtons } from "./own.js";

/** The sheet about who takes part: the people here, and the ways to let others in or keep them out.
 * @param {Joined} session */
export const openPeople = (session) =>
  openDialog({ title: () => t.company.people, content: () => people(session) });

/** @param {Joined} session */
function people(session) {
  const { view, you } = session;
  const playing = view.phase === "playing";
  const timed = view.seats.some((seat) => seat?.person && !session.isLocal(seat.person));
  return [
    list(session),
    addPlayerButton(session),
    playing &&
      timed &&
      mayLead(session) &&
      timeLimit(view.settings.turn_seconds, (turn_seconds) =>
        session.send({ type: "set_time_limit", turn_seconds }),
      ),
    you.host && doorSettings(session),
    you.access === "invited" && fold("invite", t.lobby.invite, invitation(session)),
  ];
}

/** Everyone whom the viewer can do something about. @param {Joined} session */
function list(session) {
  const names = namesIn(session.view);
  const rows = [...names]
    .filter(([person]) => session.you.host || session.isLocal(person))
    .map(([person, name]) =>
      h(
        "li",
        { key: person },
        h(
          "button",
          { type: "button", class: "entry", onclick: () => openPerson(session, person, name) },
          nameTag(name, [...names.values()]),
          session.isLocal(person) &&
            h("small", { class: "note" }, session.shared ? t.lobby.thisDevice : t.base.you),
          icon("next"),
        ),
      ),
    );
  return rows.length > 0 && h("ul", { class: "people plain-list" }, rows);
}

/** @param {Joined} session @param {string} person @param {string} name */
const openPerson = (session, person, name) =>
  openDialog({
    title: () => name,
    content: () => [
      hostsSay(session, person, name),
      session.players.some((player) => player.person === person) &&
        ownSeatButtons(session, { person, name }),
    ],
  });
