/** @import { Joined } from "../net/session.js" */

import { button, explained } from "../base/controls.js";
import { closeDialogs, openDialog } from "../base/dialog.js";
import { isolated, t } from "../base/i18n.js";
import { homeButton } from "../lobby/home.js";
import { giveUpSeat } from "../lobby/own.js";
import { isSetTable } from "../net/set-table.js";

/** The sheet with every way to go, and what follows from each. @param {Joined} session */
export const openLeaving = (session) =>
  openDialog({ title: () => t.room.leaving, content: () => waysToGo(session) });

/** @param {Joined} session */
function waysToGo(session) {
  const { view, you, players, shared } = session;
  const home = explained(homeButton({ icon: "home" }), t.room.homeNotes[whatStays(session)]);
  if (isSetTable(session)) return home;
  const end = () => [closeDialogs(), session.send({ type: "end" })];
  return [
    home,
    players.map(({ person, name }) =>
      giveUpSeat(session, person, shared ? t.room.leaveFor(isolated(name)) : t.room.leave),
    ),
    you.host &&
      view.phase === "playing" &&
      explained(button(t.room.end, end, { kind: "danger" }), t.room.endText),
  ];
}

/** What happens to the viewer's place while they are on another page. @param {Joined} session */
function whatStays(session) {
  const { phase, seats } = session.view;
  if (!session.hasSeat) return "watching";
  if (phase !== "playing") return "kept";
  const others = seats.some((seat) => seat?.person && !session.isLocal(seat.person));
  return others ? "covered" : "waits";
}
