/** @import { Summary } from "../net/api.js" */
/** @import { Visit } from "../net/visits.js" */

import { button, iconButton } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { isolated, language, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { preferences } from "../base/preferences.js";
import { absorbSecondTap } from "../base/taps.js";
import { days, today } from "../daily/days.js";
import { spelled } from "../net/codes.js";
import { findAgain } from "../net/invitations.js";
import { dismissRoom, visits } from "../net/visits.js";
import { enterRoom } from "../room/page.js";

const ROOMS_ASKED = 5;

/** The view of the latest room that this browser can go back to. A sheet lists the others. */
export function continueList() {
  const recent = visits()
    .filter((visit) => visit.playing || visit.companions?.length)
    .filter((visit) => !visit.dismissed)
    .slice(0, ROOMS_ASKED);
  /** Null where the server could not say, since the room is probably still there.
   * @type {Map<string, Summary | null>} */
  const rooms = new Map();

  /** @param {Visit} visit @param {number} age */
  async function look(visit, age) {
    const { code, answer } = await findAgain(visit);
    visit.code = code;
    if ("phase" in answer) {
      // A finished match is worth going back to only while it is the latest thing played.
      if (answer.phase !== "ended" || age === 0) rooms.set(code, answer);
    } else if (answer.code !== "not_found") rooms.set(code, null);
    redraw();
  }
  recent.forEach(look);

  /** @param {string} code */
  function dismiss(code) {
    dismissRoom(code);
    rooms.delete(code);
    absorbSecondTap();
    redraw();
  }

  const offered = () =>
    recent
      // Today's deal has a button of its own.
      .filter(({ code }) => rooms.has(code) && code !== days()[today()]?.room);

  /** @param {Visit} visit @param {Node} [beside] */
  const row = (visit, beside) =>
    h(
      "div",
      { class: "continue-row" },
      entry(visit, rooms.get(visit.code)),
      beside ?? iconButton("close", t.start.dismiss, () => dismiss(visit.code)),
    );

  const openAll = () =>
    openDialog({
      title: () => t.start.yourRooms,
      content(close) {
        if (!offered().length) queueMicrotask(close);
        return offered().map((visit) => row(visit));
      },
    });

  return () => {
    const [latest, ...earlier] = offered();
    if (!earlier.length) return latest && row(latest);
    return row(latest, button(t.start.moreRooms(earlier.length), openAll, { kind: "quiet" }));
  };
}

/** A button and not a link, so that a stream never shows the code. @param {Visit} visit @param {Summary | null} [room] */
function entry({ code, at }, room) {
  const states = {
    lobby: t.start.waiting,
    playing: t.start.progress(room?.round ?? 1, room?.rounds ?? 1),
    ended: t.start.finished,
  };
  const when =
    at &&
    new Date(at).toLocaleString(language(), {
      weekday: "short",
      hour: "numeric",
      minute: "numeric",
    });
  return h(
    "button",
    { type: "button", class: "continue", onclick: () => enterRoom(code) },
    h("b", null, t.start.continue),
    h("span", { class: "clipped" }, room ? states[room.phase] : t.start.unknown),
    h(
      "span",
      { class: "note clipped" },
      [
        when,
        !preferences.streamer && spelled(code),
        t.start.names(room?.players.map(isolated) ?? []),
      ]
        .filter(Boolean)
        .join(" · "),
    ),
  );
}
