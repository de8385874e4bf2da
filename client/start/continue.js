/** @import { Summary } from "../net/api.js" */

import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { redraw } from "../base/mount.js";
import { describeRoom } from "../net/api.js";
import { forgetRoom, visits } from "../net/visits.js";
import { enterRoom } from "../room/page.js";

const ROOMS_ASKED = 5;
const ROOMS_OFFERED = 3;

/** The view of the rooms that this browser can go back to. */
export function continueList() {
  const codes = visits()
    .filter((visit) => visit.playing)
    .slice(0, ROOMS_ASKED)
    .map((visit) => visit.code);
  /** @type {Map<string, Summary>} */
  const rooms = new Map();

  /** @param {string} code @param {number} age */
  async function look(code, age) {
    const answer = await describeRoom(code);
    if ("code" in answer && answer.code === "not_found") forgetRoom(code);
    // A finished match is worth going back to only while it is the latest thing played.
    if ("phase" in answer && (answer.phase !== "ended" || age === 0)) rooms.set(code, answer);
    redraw();
  }
  codes.forEach(look);

  return () =>
    codes
      .flatMap((code) => {
        const room = rooms.get(code);
        return room ? [entry(code, room)] : [];
      })
      .slice(0, ROOMS_OFFERED);
}

/** A button and not a link, so that a stream never shows the code. @param {string} code @param {Summary} room */
function entry(code, { phase, round, rounds, players }) {
  const states = {
    lobby: t.start.waiting,
    playing: t.start.progress(round ?? 1, rounds),
    ended: t.start.finished,
  };
  return h(
    "button",
    { type: "button", class: "continue", onclick: () => enterRoom(code) },
    h("b", null, t.start.continue),
    h("span", null, states[phase]),
    h("span", { class: "note clipped" }, t.start.names(players.map(isolated))),
    icon("next"),
  );
}
