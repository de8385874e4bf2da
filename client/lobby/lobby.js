/** @import { Joined } from "../net/session.js" */
/** @import { Change } from "../settings/match.js" */

import { button, fold } from "../base/controls.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { preferences } from "../base/preferences.js";
import { save } from "../base/storage.js";
import { absorbSecondTap } from "../base/taps.js";
import { openHelp } from "../help/entry.js";
import { claimsPanel } from "../returning/entry.js";
import { askAboutAbsent } from "../season/absent.js";
import { totalsPanel } from "../season/entry.js";
import {
  basicSettings,
  groupSettings,
  rulesName,
  rulesNameForGuests,
  settingsLine,
  settingsSummary,
} from "../settings/match.js";
import { differenceList } from "../settings/rules.js";
import { mayLead, startNoteForGuest } from "./host.js";
import { invitation } from "./invitation.js";
import { welcome } from "./joining.js";
import { addPlayerButton } from "./own.js";
import { openPeople } from "./people.js";
import { places, queue } from "./places.js";
import { crowdPlay } from "./watching.js";

/** @typedef {{ session: Joined, showLobby: (shown: boolean) => void }} Room What this needs of one. */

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
      // A streamer's viewers are looking at this very screen.
      preferences.streamer && crowdPlay(session),
    );
  const seats = h(
    "section",
    { class: "cloth panel stack", key: "seats", "aria-label": t.lobby.seats },
    queue(session),
    places(session),
    (you.host || session.players.length > 0) &&
      h(
        "div",
        { class: "row" },
        addPlayerButton(session),
        button(t.company.people, () => openPeople(session), { kind: "quiet", icon: "person" }),
      ),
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
        you.host ? invite : seats,
      ),
      h(
        "div",
        { class: "stack" },
        you.host ? seats : [houseRules(session), invite],
        totalsPanel(session),
        h("section", { class: "folds paper panel" }, settings(session)),
      ),
    ),
    startBar(room),
  );
}

/** Tells a guest how the next match's rules differ from the standard ones.
 * @param {Joined} session */
export function houseRules({ view, you }) {
  const list = !you.host && differenceList(view.rules);
  return (
    list &&
    h(
      "section",
      { class: "paper panel stack", key: "house-rules" },
      h("h2", null, t.settings.setTo(t.settings.rules, rulesNameForGuests(view.settings))),
      list,
    )
  );
}

/** @param {Joined} session */
export function startMatch(session) {
  const { seats, settings } = session.view;
  const alone = seats.filter((seat) => seat?.person).length === 1;
  // The next room that this host opens begins with the same settings.
  if (session.you.host && !alone) save("hosting", { ...settings, open_table: undefined });
  // Someone who needs large text needs time to read, and alone they keep nobody waiting.
  if (session.you.host && alone && preferences.largeText && settings.pace === "normal")
    session.send({ type: "configure", settings: { pace: "manual" } });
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
  const ruleSet = session.you.host ? rulesName(settings) : rulesNameForGuests(settings);
  const chosen = [t.settings.roundCount(settings.seats * settings.laps), ruleSet];
  const content = session.you.host
    ? [...basicSettings(settings, change, cpuSeats), ...groupSettings(settings, change)]
    : [
        settingsSummary(settings),
        button(t.settings.howToPlay, () => openHelp(rules), { icon: "help" }),
      ];
  const title = settingsLine(t.lobby.settings, chosen);
  return fold("settings", title, h("div", { class: "stack" }, content));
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
