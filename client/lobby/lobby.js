/** @import { Joined } from "../net/session.js" */
/** @import { Change } from "../settings/match.js" */

import { button, fold } from "../base/controls.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { save } from "../base/storage.js";
import { absorbSecondTap } from "../base/taps.js";
import { openHelp } from "../help/entry.js";
import { claimsPanel } from "../returning/entry.js";
import { askAboutAbsent } from "../season/absent.js";
import { totalsPanel } from "../season/entry.js";
import { basicSettings, groupSettings, settingsSummary } from "../settings/match.js";
import { differenceList, ruleSetOf } from "../settings/rules.js";
import { mayLead, startNoteForGuest } from "./host.js";
import { invitation, watchLinks } from "./invitation.js";
import { welcome } from "./joining.js";
import { addPlayerButton } from "./own.js";
import { places, queue } from "./places.js";

/** @typedef {{ session: Joined, showLobby: (shown: boolean) => void }} Room What this needs of one. */

const twoColumns = matchMedia("(min-width: 800px)");
twoColumns.addEventListener("change", redraw);

/** @param {Room} room */
export function lobby(room) {
  const { session } = room;
  const { you } = session;
  const inviting = you.access === "invited" && (session.hasSeat || you.host);
  const invite =
    inviting &&
    h(
      "section",
      { class: "paper panel stack", key: "invitation" },
      h("h2", null, t.lobby.invite),
      invitation(session),
    );
  const seats = h(
    "section",
    { class: "cloth panel stack", key: "seats", "aria-label": t.lobby.seats },
    queue(session),
    places(session),
    addPlayerButton(session),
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
        claimsPanel(session),
        welcome(session),
        // The host's first job is to invite. A guest wants to see who is here, and what is played.
        you.host ? [invite, seats] : [seats, houseRules(session), invite],
      ),
      h(
        "div",
        { class: "stack" },
        totalsPanel(session),
        h(
          "section",
          { class: "folds paper panel" },
          settings(session),
          inviting && watchLinks(session),
        ),
      ),
    ),
    startBar(room),
  );
}

/** For a guest, what the next match does not play the standard way. @param {Joined} session */
export function houseRules({ view, you }) {
  const list = !you.host && differenceList(view.rules);
  const name = t.base.ruleSets[ruleSetOf(view.settings.rules)];
  return (
    list &&
    h(
      "section",
      { class: "paper panel stack", key: "house-rules" },
      h(
        "h2",
        null,
        t.settings.setTo(
          t.settings.rules,
          view.settings.rules instanceof Object ? t.settings.hostsOwn : name,
        ),
      ),
      list,
    )
  );
}

/** @param {Joined} session */
export function startMatch(session) {
  const { seats, settings } = session.view;
  // The next room that this host opens begins with the same settings.
  if (session.you.host && seats.filter((seat) => seat?.person).length > 1)
    save("hosting", { ...settings, open_table: undefined });
  absorbSecondTap();
  askAboutAbsent(session, () => session.send({ type: "start" }));
}

/** @param {Joined} session */
function settings(session) {
  const { rules, seats } = session.view;
  const settings = session.intendedSettings();
  /** @type {Change} */
  const change = (settings) => session.send({ type: "configure", settings });
  const cpuSeats = [...Array(settings.seats).keys()].filter((seat) => !seats[seat]?.person);
  const brief = t.lobby.brief(
    settings.seats * settings.laps,
    t.base.ruleSets[ruleSetOf(settings.rules)],
  );
  const content = session.you.host
    ? [...basicSettings(settings, change, cpuSeats), ...groupSettings(settings, change)]
    : [
        settingsSummary(settings),
        button(t.settings.howToPlay, () => openHelp(rules), { icon: "help" }),
      ];
  const title = [h("span", null, t.lobby.settings), h("span", { class: "note clipped" }, brief)];
  return fold("settings", title, h("div", { class: "stack" }, content), twoColumns.matches);
}

/** @param {Room} room */
function startBar(room) {
  const { session } = room;
  return h(
    "div",
    { class: "action-bar" },
    session.view.phase === "ended"
      ? button(t.lobby.backToResults, () => room.showLobby(false))
      : h("p", { class: "note" }, startNote(session)),
    mayLead(session) &&
      button(t.lobby.start, () => startMatch(session), {
        kind: "primary",
        class: "large",
        key: "start",
      }),
  );
}

/** @param {Joined} session */
function startNote(session) {
  const { seats, waiting } = session.view;
  if (!session.you.host) return startNoteForGuest(session, t.lobby.waitingForHost);
  if (waiting.length) return t.lobby.waitingCount(waiting.length);
  return t.lobby.startNote(seats.filter((seat) => !seat?.person).length);
}
