/** @import { IconName } from "../base/icons.js" */
/** @import { Joined } from "../net/session.js" */
/** @import { Room } from "./room.js" */

import { button, fold } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { namesIn } from "../company/people.js";
import { reportButton } from "../feedback/slots.js";
import { mayLead } from "../lobby/host.js";
import { openPeople } from "../lobby/people.js";
import { openWatching } from "../lobby/watching.js";
import { isSetTable } from "../net/set-table.js";
import { privacyFoot } from "../privacy/entry.js";
import { largeTextSwitch, rarerSettings, soundSwitch } from "../settings/display.js";
import { openLeaving } from "./leaving.js";

/** @param {Room} room */
export const openMenu = (room) =>
  openDialog({ title: () => t.room.menu, content: (close) => menu(room, close) });

/** @param {Room} room @param {() => void} close */
function menu(room, close) {
  const { session } = room;
  const { you, players } = session;
  const people =
    !isSetTable(session) &&
    (you.access === "invited" || players.length > 0) &&
    entry("person", t.company.people, () => openPeople(session));
  const alone = isAlone(session);
  return [
    pauseButton(session, close),
    h(
      "div",
      { class: "menu" },
      largeTextSwitch(),
      soundSwitch(),
      !alone && people,
      entry("screen", t.lobby.watching, () => openWatching(room)),
      entry("home", t.room.leaving, () => openLeaving(session)),
      fold("more", t.room.more, [...rarerSettings(), alone && people, reportButton()]),
    ),
    privacyFoot(),
  ];
}

/** A row that opens a sheet. @param {IconName} picture @param {string} label @param {() => unknown} onclick */
const entry = (picture, label, onclick) =>
  h(
    "button",
    { type: "button", class: "entry", key: picture, onclick },
    icon(picture),
    h("span", null, label),
    icon("next"),
  );

/** Whether one person plays against CPUs, with nobody else in the room. @param {Joined} session */
function isAlone({ view, you, spectators }) {
  const others = [...namesIn(view).keys()].some((person) => person !== you.person);
  return view.phase !== "lobby" && you.seat !== null && !others && !spectators;
}

/** @param {Joined} session @param {() => void} close */
function pauseButton(session, close) {
  const { view, you } = session;
  if (view.phase !== "playing" || isSetTable(session)) return null;
  /** @param {"pause" | "resume"} type */
  const order = (type) => () => [close(), session.send({ type })];
  if (view.paused !== "host")
    return you.host && button(t.room.pause, order("pause"), { icon: "pause" });
  return mayLead(session) && button(t.room.resume, order("resume"), { icon: "play" });
}
