/** @import { Joined } from "../net/session.js" */
/** @import { Change } from "../settings/match.js" */

import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { save } from "../base/storage.js";
import { openHelp } from "../help/entry.js";
import { basicSettings, groupSettings, settingsSummary } from "../settings/match.js";
import { invitation, watchLinks } from "./invitation.js";
import { joining, obstacleFor } from "./joining.js";
import { nameForm } from "./name.js";
import { places } from "./places.js";

/** @typedef {{ session: Joined, showLobby: (shown: boolean) => void }} Room What this needs of one. */

/** @param {Room} room */
export function lobby(room) {
  const { session } = room;
  const { you } = session;
  const inviting = you.access === "invited" && (you.seat !== null || you.host);
  const invite =
    inviting &&
    h(
      "section",
      { class: "paper panel stack", key: "invitation" },
      h("h2", null, t.lobby.invite),
      invitation(session),
      watchLinks(session),
    );
  const seats = h(
    "section",
    { class: "cloth panel stack", key: "seats" },
    h("h2", null, t.lobby.seats),
    places(session),
    you.seat !== null && ownSeat(session),
  );
  return h(
    "main",
    { class: "lobby", key: "lobby" },
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        welcome(session),
        // The host's first job is to invite. A guest wants to see who is here.
        you.host ? [invite, seats] : [seats, invite],
      ),
      h(
        "section",
        { class: "paper panel stack" },
        h("h2", null, t.lobby.settings),
        settings(session),
      ),
    ),
    startBar(room),
  );
}

/** The way to a seat, for someone who has none. @param {Joined} session */
export function welcome(session) {
  if (session.you.seat !== null || session.you.access === "watch") return null;
  return h(
    "section",
    { class: "paper panel stack", key: "welcome" },
    h("h2", null, obstacleFor(session) ? t.room.watching : t.lobby.invited),
    joining(session),
  );
}

/** @param {Joined} session */
function ownSeat(session) {
  /** @param {string} name */
  function rename(name) {
    session.send({ type: "leave" });
    session.send({ type: "sit", name });
  }
  const ask = () =>
    openDialog({
      title: () => t.lobby.rename,
      content: (close) =>
        nameForm({ action: t.lobby.sit, submit: (name) => [close(), rename(name)] }),
    });
  return h(
    "div",
    { class: "row" },
    !session.view.locked || session.you.host
      ? button(t.lobby.rename, ask, { kind: "quiet" })
      : null,
    button(t.lobby.standUp, () => session.send({ type: "leave" }), { kind: "quiet" }),
  );
}

/** @param {Joined} session */
function settings(session) {
  const { settings, rules } = session.view;
  /** @type {Change} */
  const change = (settings) => session.send({ type: "configure", settings });
  if (session.you.host)
    return [...basicSettings(settings, change, rules), ...groupSettings(settings, change)];
  return [
    settingsSummary(settings),
    button(t.settings.howToPlay, () => openHelp(rules), { icon: "help" }),
  ];
}

/** @param {Room} room */
function startBar(room) {
  const { session } = room;
  const cpus = session.view.seats.filter((seat) => seat?.kind !== "human").length;
  function start() {
    // The next room that this host opens begins with the same settings.
    if (session.view.seats.length - cpus > 1) save("hosting", session.view.settings);
    session.send({ type: "start" });
  }
  return h(
    "div",
    { class: "action-bar" },
    session.view.phase === "ended"
      ? button(t.lobby.backToResults, () => room.showLobby(false))
      : h(
          "p",
          { class: "note" },
          session.you.host ? t.lobby.startNote(cpus) : t.lobby.waitingForHost,
        ),
    session.you.host && button(t.lobby.start, start, { kind: "primary", class: "large" }),
  );
}
