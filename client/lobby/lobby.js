/** @import { Joined } from "../net/session.js" */
/** @import { Room } from "../room/room.js" */
/** @import { Change } from "../settings/match.js" */
import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { save } from "../base/storage.js";
import { joining, obstacleFor } from "../room/joining.js";
import { t as roomWords } from "../room/strings.js";
import { openHelp } from "../settings/help.js";
import { basicSettings, groupSettings, settingsSummary } from "../settings/match.js";
import { t as settingWords } from "../settings/strings.js";
import { invitation, watchLinks } from "./invitation.js";
import { nameForm } from "./name.js";
import { places } from "./places.js";
import { t } from "./strings.js";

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
      h("h2", null, t.invite),
      invitation(session),
      watchLinks(session),
    );
  const seats = h(
    "section",
    { class: "cloth panel stack", key: "seats" },
    h("h2", null, t.seats),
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
      h("section", { class: "paper panel stack" }, h("h2", null, t.settings), settings(session)),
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
    h("h2", null, obstacleFor(session) ? roomWords.watching : t.invited),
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
      title: () => t.rename,
      content: (close) => nameForm({ action: t.sit, submit: (name) => [close(), rename(name)] }),
    });
  return h(
    "div",
    { class: "row" },
    !session.view.locked || session.you.host ? button(t.rename, ask, { kind: "quiet" }) : null,
    button(t.standUp, () => session.send({ type: "leave" }), { kind: "quiet" }),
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
    button(settingWords.howToPlay, () => openHelp(rules), { icon: "help" }),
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
      ? button(t.backToResults, () => room.showLobby(false))
      : h("p", { class: "note" }, session.you.host ? t.startNote(cpus) : t.waitingForHost),
    session.you.host && button(t.start, start, { kind: "primary", class: "large" }),
  );
}
