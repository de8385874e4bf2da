/** @import { Joined } from "../net/session.js" */

import { button, explained, toggle } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { linksAreHeld, linkTo, linkToSend, qrOf } from "../net/codes.js";
import { isSetTable } from "../net/set-table.js";
import { streamerSwitch } from "../settings/display.js";
import { linkComing } from "./invitation.js";
import { copyLink } from "./share.js";

/** @typedef {{ session: Joined, screen: boolean, becomeScreen: () => void }} Room What this needs of one. */

/** The sheet with every way to show the table to people who do not play at it. @param {Room} room */
export const openWatching = (room) =>
  openDialog({ title: () => t.lobby.watching, content: () => watching(room) });

/** @param {Room} room */
function watching(room) {
  const { session } = room;
  const { view } = session;
  const link = linkTo(view.watch_code);
  /** @param {string} title @param {...import("../base/dom.js").Child} content */
  const section = (title, ...content) =>
    h("section", { class: "stack tight", key: title }, h("h3", null, title), ...content);
  /** @param {string} label @param {string} address @param {string} note */
  const copy = (label, address, note) =>
    !linksAreHeld() &&
    explained(
      button(label, () => copyLink(address), { icon: "copy" }),
      note,
    );
  return [
    linksAreHeld() && linkComing(),
    section(
      t.lobby.onTv,
      !room.screen &&
        !isSetTable(session) &&
        explained(
          button(t.screen.become, () => room.becomeScreen(), { icon: "screen" }),
          t.screen.becomeNote,
        ),
      copy(t.lobby.copyScreen, `${link}?screen`, t.lobby.screenNote),
    ),
    section(
      t.lobby.viewers,
      copy(t.lobby.copyWatch, linkToSend(view.watch_code), t.lobby.watchNote),
      crowdPlay(session),
    ),
    section(
      t.lobby.streaming,
      streamerSwitch(),
      copy(t.lobby.copyClean, `${link}?clean`, t.lobby.cleanNote),
    ),
  ];
}

/** The host's switch for crowd play, and the viewers' way in once it is on. @param {Joined} session */
export const crowdPlay = (session) => [crowdSwitch(session), crowdTicket(session)];

/** @param {Joined} session */
const crowdSwitch = (session) =>
  session.you.host &&
  session.view.phase !== "playing" &&
  !isSetTable(session) &&
  toggle({
    label: t.lobby.crowd,
    note: t.lobby.crowdNote,
    on: session.view.settings.crowd,
    onchange: (crowd) => session.send({ type: "configure", settings: { crowd } }),
  });

/** @param {Joined} session */
const crowdTicket = ({ view }) =>
  view.settings.crowd &&
  !linksAreHeld() &&
  h(
    "div",
    { class: "ticket", key: "crowd-ticket" },
    h("img", { src: qrOf(view.watch_code), alt: t.lobby.watchQr, width: 120, height: 120 }),
    h(
      "div",
      null,
      h("p", null, t.lobby.safeOnStream),
      h("p", { class: "link note", translate: "no" }, linkTo(view.watch_code)),
    ),
  );
