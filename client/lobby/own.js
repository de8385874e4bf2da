/** @import { Joined } from "../net/session.js" */

import { button, explained } from "../base/controls.js";
import { closeDialogs } from "../base/dialog.js";
import { t } from "../base/i18n.js";
import { canHost } from "../company/people.js";
import { wasLost } from "../net/refusals.js";
import { withoutTwinMark } from "../table/chips.js";
import { askName } from "./name.js";
import { wayIn } from "./requests.js";

// What the players on this device can do with their own seats.

/** @param {Joined} session @param {{ person: string, name: string }} player */
export function ownSeatButtons(session, { person, name }) {
  const rename = () => {
    closeDialogs();
    askName(
      {
        title: t.lobby.rename,
        action: t.lobby.rename,
        other: session.shared,
        submit: (name, onrefused) => session.sendAs(person, { type: "rename", name }, onrefused),
      },
      { typed: withoutTwinMark(name) },
    );
  };
  return [button(t.lobby.rename, rename), giveUpSeat(session, person)];
}

/** Seats someone who has no device of their own. @param {Joined} session */
export function addPlayerButton(session) {
  if (!session.players.length || session.you.access !== "invited") return null;
  const ask = () => {
    closeDialogs();
    askName({
      title: t.lobby.addPlayer,
      lead: session.view.phase === "playing" ? t.lobby.addPlayerLater : t.lobby.addPlayerNote,
      action: t.lobby.add,
      other: true,
      submit: (name, onrefused) =>
        session.addPlayer({ type: wayIn(session.view), name }, onrefused),
    });
  };
  return button(t.lobby.addPlayer, ask, { kind: "quiet", icon: "plus", key: "add-player" });
}

/** The button that frees a seat, with what follows from that.
 * @param {Joined} session @param {string} person */
export function giveUpSeat(session, person, label = t.room.leave) {
  const { phase, locked, host, seats } = session.view;
  const heirs = person === host ? heirsOf(session, (other) => other === person) : [];
  const inPlay = phase === "playing" && seats.some((seat) => seat?.person === person);
  const consequences = [
    inPlay ? t.room.leaveText : t.room.leaveBetween,
    heirs.length > 0 && t.room.leaveAsHost,
    locked && (person !== host || heirs.length > 0) && t.room.leaveLocked,
  ];
  const go = () => {
    closeDialogs();
    passHost(session, heirs);
    session.sendAs(person, { type: "leave" });
  };
  return explained(button(label, go, { kind: "danger" }), ...consequences);
}

/** Who could be host next. @param {Joined} session @param {(person: string) => boolean} leaving */
export const heirsOf = ({ view }, leaving) =>
  view.seats.flatMap((seat) =>
    seat?.person && !leaving(seat.person) && canHost(view, seat.person) ? seat.person : [],
  );

/** Tries each person in order, since the server refuses bots and only it knows them.
 * @param {Joined} session @param {string[]} heirs */
export function passHost(session, [person, ...rest]) {
  if (!person) return;
  session.send({ type: "pass_host", person }, (why) => wasLost(why) || passHost(session, rest));
}
