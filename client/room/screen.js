/** @import { Room } from "./room.js" */

import { iconButton } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { redraw } from "../base/mount.js";
import { navigate } from "../base/router.js";
import { roomMarks } from "../company/people.js";
import { contestViews } from "../contest/entry.js";
import { ending, historyOf, prepareEnding } from "../ending/entry.js";
import { openHelp } from "../help/entry.js";
import { homeButton } from "../lobby/home.js";
import { lobby } from "../lobby/lobby.js";
import { isSetTable } from "../net/set-table.js";
import { privacyFoot } from "../privacy/entry.js";
import { claimsButton } from "../returning/entry.js";
import { bigScreen } from "../screen/entry.js";
import { soundButton } from "../settings/display.js";
import { callAttention } from "./attention.js";
import { play } from "./dock.js";
import { openMenu } from "./menu.js";
import { side } from "./side.js";

const wide = matchMedia("(min-width: 1100px) and (min-height: 600px)");
wide.addEventListener("change", redraw);

/** @param {Room} room */
export function roomScreen(room) {
  const { session, clean } = room;
  const { phase, ending: ended } = session.view;
  room.filterForStream();
  if (room.screen) {
    room.openTable();
    const menu = iconButton("menu", t.room.menu, () => openMenu(room));
    return bigScreen(room, { play: () => play(room), menu: [claimsButton(session), menu] });
  }
  callAttention(room);
  if (phase === "playing") return match(room);
  if (phase === "lobby" && isSetTable(session))
    return h(
      "main",
      { class: "interlude" },
      h("h1", null, t.start.waiting),
      !clean && homeButton(),
    );
  const results = !room.inLobby && ended;
  // After a match, the lobby's way back is to the results.
  const home = !clean && !room.inLobby && iconButton("home", t.room.home, () => navigate(""));
  const title = h("h1", null, results ? t.ending.results : t.lobby.lobby);
  return h(
    "div",
    { class: "page", key: "between" },
    bar(room, [home, title], true),
    results ? ending(room, results) : lobby(room),
    privacyFoot(),
  );
}

/** @param {Room} room */
function match(room) {
  const { table, clean } = room;
  const { round, rounds } = table.stage.view;
  prepareEnding();
  const beside = wide.matches && !clean;

  const name = room.session.view.set_table?.daily ? t.daily.name : t.base.game;
  const progress = t.room.round(round?.round ?? 1, rounds);
  const openHistory = () =>
    openDialog({ title: () => t.ending.history, content: () => historyOf(room) });
  const title = h(
    "h1",
    null,
    beside || clean
      ? [h("span", { class: "brand" }, name), progress]
      : h(
          "button",
          { type: "button", class: "progress", title: t.ending.history, onclick: openHistory },
          progress,
          icon("history"),
        ),
  );
  return h(
    "div",
    { class: ["match", beside && "with-side"], key: "match" },
    bar(room, [title], !beside),
    play(room),
    beside && side(room),
  );
}

/** @param {Room} room @param {(Node | false)[]} lead @param {boolean} withChat */
function bar(room, lead, withChat) {
  const { session, chat, clean } = room;
  return h(
    "header",
    { class: "bar" },
    lead,
    h("span", { class: "bar-gap" }),
    withChat && session.view.phase === "playing" && contestViews(session)?.standingButton(room),
    !clean && [
      ...roomMarks(session),
      withChat && chat.offered && chat.button(),
      session.view.phase === "playing" && (claimsButton(session) || soundButton()),
      iconButton("help", t.settings.howToPlay, () => openHelp(session.view.rules)),
      iconButton("menu", t.room.menu, () => openMenu(room)),
    ],
  );
}
