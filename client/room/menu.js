/** @import { Joined } from "../net/session.js" */

import { button } from "../base/controls.js";
import { confirmFirst, openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { navigate } from "../base/router.js";
import { people } from "../company/people.js";
import { invitation, watchLinks } from "../lobby/invitation.js";
import { displaySettings } from "../settings/display.js";
import { timeLimit } from "../settings/match.js";

/** @param {Joined} session */
export function openMenu(session) {
  openDialog({ title: () => t.room.menu, content: (close) => menu(session, close) });
}

/** @param {Joined} session @param {() => void} close */
function menu(session, close) {
  const { view, you } = session;
  const playing = view.phase === "playing";
  const leave = () =>
    confirmFirst({ title: t.room.leave, text: t.room.leaveText, action: t.room.leave }, () =>
      session.send({ type: "leave" }),
    );
  return [
    you.host && playing && hostTools(session, close),
    h("div", { class: "stack tight", key: "display" }, displaySettings()),
    h(
      "div",
      { key: "folds" },
      you.access === "invited" &&
        h(
          "details",
          { class: "fold ruled", key: "invite" },
          h("summary", null, t.lobby.invite),
          h("div", { class: "stack tight" }, invitation(session)),
        ),
      watchLinks(session),
      you.host && people(session),
    ),
    h(
      "div",
      { class: "row" },
      button(t.room.home, () => navigate(""), { icon: "home" }),
      playing && you.seat !== null && button(t.room.leave, leave, { kind: "danger" }),
    ),
  ];
}

/** @param {Joined} session @param {() => void} close */
function hostTools(session, close) {
  const { paused, settings, seats } = session.view;
  /** @param {"pause" | "resume" | "end"} type */
  const order = (type) => () => [close(), session.send({ type })];
  const end = () =>
    confirmFirst({ title: t.room.end, text: t.room.endText, action: t.room.end }, order("end"));
  const timed = seats.filter((seat) => seat?.kind === "human").length > 1;
  return h(
    "div",
    { class: "host-tools stack tight" },
    h(
      "div",
      { class: "row" },
      paused === "host"
        ? button(t.room.resume, order("resume"), { icon: "play" })
        : button(t.room.pause, order("pause"), { icon: "pause" }),
      button(t.room.end, end, { kind: "danger" }),
    ),
    timed &&
      timeLimit(settings.turn_seconds, (turn_seconds) =>
        session.send({ type: "set_time_limit", turn_seconds }),
      ),
  );
}
