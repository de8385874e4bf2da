/** @import { Room } from "./room.js" */

import { dialogIsOpen } from "../base/dialog.js";
import { t } from "../base/i18n.js";
import { toast } from "../base/notify.js";
import { sound } from "../table/sound.js";

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
// A screen reader's click comes with no press before it, and with a `detail` of 0.
addEventListener("click", (event) => (byKeyboard = event.detail === 0), true);

let lastCall = "";

/**
 * When the viewer is asked for something new, chimes for a turn and brings the keyboard's focus
 * to the controls, unless it is in use elsewhere.
 * @param {Room} room
 */
export function callAttention({ moves, table, session, passing }) {
  const ended = session.view.phase === "ended";
  const asked = passing.awaited?.person ?? moves.asked;
  const call = [session.view.watch_code, asked, table.stage.result?.round, ended].join();
  if (call === lastCall) return;
  lastCall = call;
  if (asked) sound("turn");
  if (asked && dialogIsOpen()) toast(t.room.yourTurn);
  if (!byKeyboard || dialogIsOpen() || !(asked || table.stage.result || ended)) return;
  queueMicrotask(() => {
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.matches(".story")) return;
    // A decision starts on its question, so that a key still held down answers nothing.
    const target = document.querySelector("[data-first-move]") ?? document.querySelector(".story");
    if (target instanceof HTMLElement) target.focus();
  });
}
