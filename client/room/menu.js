/** @import { Joined } from "../net/session.js" */
/** @import { Room } from "./room.js" */

import { button, fold } from "../base/controls.js";
import { confirmFirst, openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { people } from "../company/people.js";
import { reportButton } from "../feedback/slots.js";
import { homeButton } from "../lobby/home.js";
import { mayLead } from "../lobby/host.js";
import { invitation, watchLinks } from "../lobby/invitation.js";
import { addPlayerButton, ownSeatButtons } from "../lobby/own.js";
import { isSetTable } from "../net/set-table.js";
import { privacyFoot } from "../privacy/entry.js";
import { displaySettings } from "../settings/display.js";
import { timeLimit } from "../settings/match.js";

/** @param {Room} room */
export function openMenu(room) {
  /** @param {() => void} close */
  const content = (close) =>
    isSetTable(room.session) ? setTableMenu(room.session) : menu(room, close);
  openDialog({ title: () => t.room.menu, content });
}

const display = () => h("div", { class: "stack tight", key: "display" }, displaySettings());

const waysOut = () =>
  h("div", { class: "row", key: "ways-out" }, homeButton({ icon: "home" }), reportButton());

/** @param {Joined} session */
const setTableMenu = (session) => [
  display(),
  h("div", { key: "folds" }, watchLinks(session)),
  session.you.host &&
    session.view.phase === "playing" &&
    h("p", { class: "note" }, t.room.tableWaits),
  waysOut(),
  privacyFoot(),
];

/** @param {Room} room @param {() => void} close */
function menu(room, close) {
  const { session } = room;
  const { view, you } = session;
  const playing = view.phase === "playing";
  const own = session.players.map((player) =>
    h(
      "div",
      { class: "row", key: player.person },
      session.shared && h("p", { class: "label whole-row" }, player.name),
      ownSeatButtons(session, player),
    ),
  );
  return [
    mayLead(session) && playing && hostTools(session, close),
    display(),
    h(
      "div",
      { key: "folds" },
      you.access === "invited" && fold("invite", t.lobby.invite, invitation(session)),
      watchLinks(session),
      you.host && people(session),
    ),
    ...own,
    addPlayerButton(session),
    !room.screen &&
      button(t.screen.become, () => room.becomeScreen(), {
        kind: "quiet",
        icon: "screen",
        key: "screen",
      }),
    waysOut(),
    privacyFoot(),
  ];
}

/** @param {Joined} session @param {() => void} close */
function hostTools(session, close) {
  const { paused, settings, seats } = session.view;
  const { host } = session.you;
  /** @param {"pause" | "resume" | "end"} type */
  const order = (type) => () => [close(), session.send({ type })];
  const end = () =>
    confirmFirst({ title: t.room.end, text: t.room.endText, action: t.room.end }, order("end"));
  const timed = seats.some((seat) => seat?.person && !session.isLocal(seat.person));
  return h(
    "div",
    { class: "host-tools stack tight" },
    h(
      "div",
      { class: "row" },
      paused === "host"
        ? button(t.room.resume, order("resume"), { icon: "play" })
        : host && button(t.room.pause, order("pause"), { icon: "pause" }),
      host && button(t.room.end, end, { kind: "danger" }),
    ),
    timed &&
      timeLimit(settings.turn_seconds, (turn_seconds) =>
        session.send({ type: "set_time_limit", turn_seconds }),
      ),
  );
}
