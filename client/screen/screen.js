/** @import { Leaf } from "../base/dom.js" */
/** @import { Crowd } from "../crowd/crowd.js" */
/** @import { Joined } from "../net/session.js" */
/** @import { MatchEnded } from "../net/types.js" */
/** @import { Table } from "../table/table.js" */

import { button, iconButton } from "../base/controls.js";
import { h } from "../base/dom.js";
import { guide, isolated, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { crowdStandings } from "../crowd/standings.js";
import { podium } from "../ending/podium.js";
import { rulesNameForGuests } from "../settings/match.js";
import { differences, headingOf } from "../settings/rules.js";
import { chip, crest, namesIn, nameTag } from "../table/chips.js";
import { codeLine, crowdCode, invitation, seatCode } from "./codes.js";

/** @typedef {{ session: Joined, table: Table, crowd: Crowd, leaveScreen: () => void }} Room What this needs of one. */

/** More seats than this leave room for the crowd's leader alone, and need two columns in the lobby. */
const MANY_SEATS = 6;
const LEADERS = 3;

document.addEventListener("fullscreenchange", redraw);

/** @param {Room} room @param {{ play: () => Leaf, menu: Leaf[] }} parts */
export function draw(room, { play, menu }) {
  const { session, table, crowd } = room;
  const { phase, ending } = session.view;
  const { round, rounds } = table.stage.view;
  const playing = phase === "playing";
  const crowded = session.view.seats.length > MANY_SEATS;
  const fill = () => document.documentElement.requestFullscreen().catch(() => {});
  return h(
    "div",
    { class: ["screen", phase, crowded && "crowded"], key: "screen" },
    h(
      "header",
      { class: "bar" },
      h(
        "h1",
        null,
        h("span", { class: "brand" }, t.base.game),
        playing && t.room.round(round?.round ?? 1, rounds),
      ),
      h("span", { class: "bar-gap" }),
      phase !== "lobby" && codeLine(session),
      document.fullscreenEnabled &&
        !document.fullscreenElement &&
        button(guide.screen.fill, fill, { kind: "quiet" }),
      menu,
      iconButton("close", guide.screen.leave, () => room.leaveScreen()),
    ),
    playing ? play() : ending ? results(room, ending) : lobby(room),
    playing &&
      crowd.on &&
      h(
        "aside",
        { class: "screen-crowd" },
        crowdCode(session),
        crowdStandings(crowd, crowded ? 1 : LEADERS),
      ),
    rulesLine(session),
  );
}

/** Names the rules on the screen, since nobody can open the guide on a TV. @param {Joined} session */
function rulesLine({ view: { rules, settings } }) {
  return h(
    "p",
    { class: "screen-rules", key: "rules" },
    h("b", null, t.settings.setTo(t.settings.rules, rulesNameForGuests(settings))),
    differences(rules).map((each) => h("span", null, headingOf(rules, each))),
  );
}

/** @param {Room} room */
function lobby({ session, crowd }) {
  const { view } = session;
  const places = view.seats.map((seat, index) =>
    h(
      "li",
      { class: ["screen-place", !seat && "empty"], key: index },
      seat ? crest(index, seat) : chip(index, ""),
      nameTag(seat?.name ?? guide.screen.empty, namesIn(view)),
    ),
  );
  return h(
    "main",
    { class: "screen-columns", key: "lobby" },
    invitation(session),
    h(
      "section",
      { class: "screen-people cloth panel" },
      h("ul", { class: "plain-list" }, places),
      crowd.on && h("div", { class: "screen-crowd" }, seatCode(session)),
      onwards(session),
    ),
  );
}

/** @param {Room} room @param {MatchEnded} ended */
function results({ session, crowd }, ended) {
  const { results, holders } = session.view;
  return h(
    "main",
    { class: "screen-columns ending", key: "ending" },
    podium(ended, results, null, { holders }),
    h(
      "div",
      { class: "screen-beside" },
      crowdStandings(crowd) ?? invitation(session),
      onwards(session),
    ),
  );
}

/** Who gets the next match going, and who waits for a seat in it. @param {Joined} session */
function onwards({ view }) {
  const host = view.seats.find((seat) => seat?.person === view.host);
  const vacant = view.settings.open_table ? guide.screen.firstHosts : t.lobby.waitingForHost;
  const next = host ? guide.screen.hostStarts(isolated(host.name)) : vacant;
  const anyone = view.unattended && view.seats.some((seat) => seat?.person && seat !== host);
  return h(
    "p",
    { class: "screen-next", role: "status" },
    view.waiting.length > 0 && guide.screen.waiting(view.waiting.length),
    anyone ? t.room.unattended : next,
  );
}
