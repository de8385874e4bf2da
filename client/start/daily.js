import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { numeral, t, withGuide } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { toast } from "../base/notify.js";
import { Part } from "../base/part.js";
import { days, keepDay, streak, today } from "../daily/days.js";
import { createRoom, describeRoom } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { secretsFor } from "../net/visits.js";
import { enterRoom } from "../room/page.js";
import { oneAtATime } from "./launch.js";

const part = new Part(() => withGuide(lazy("daily/sheet", () => import("../daily/sheet.js"))));

/** Plays today's deal, goes on with it, or shows how it went. */
export function dailyButton() {
  const [day, run] = [days()[today()], streak(today())];
  const state = day?.result
    ? t.daily.done(numeral(day.result.score), numeral(day.result.par))
    : day
      ? t.daily.open
      : !run && t.daily.note;
  const note = [state, run > (day ? 1 : 0) && t.daily.streak(run)].filter(Boolean).join(" · ");
  // The date is read again, since midnight may have passed since this was drawn.
  const act = () => (days()[today()]?.result ? openDays(today()) : oneAtATime(() => play(today())));
  return button([t.daily.today, h("small", null, note)], act, { class: "daily-entry" });
}

/** @param {string} date */
async function play(date) {
  const begun = days()[date]?.room;
  if (begun && !(await isGone(begun))) return enterRoom(begun);
  const room = await openTable(date);
  if (!room) return;
  // Another tab may have begun the day meanwhile.
  const first = days()[date]?.room;
  if (first && first !== begun) return enterRoom(first);
  keepDay(date, { room });
  enterRoom(room);
}

/** @param {string} daily */
async function openTable(daily) {
  const answer = await createRoom({ daily, pace: "manual" });
  if ("room" in answer) return answer.room;
  toast(answer.code === "bad_message" ? t.daily.wrongDate : explain(answer));
}

/** If the server does not answer, the room is probably still there. @param {string} room */
async function isGone(room) {
  if (!secretsFor(room).token) return true;
  const answer = await describeRoom(room);
  return "code" in answer && answer.code === "not_found";
}

/** @param {string} date */
function openDays(date) {
  const actions = {
    open: () => oneAtATime(async () => enterRoom(days()[date]?.room ?? "")),
    practise: () =>
      oneAtATime(async () => {
        const room = await openTable(date);
        if (room) enterRoom(room);
      }),
  };
  openDialog({
    title: () => t.daily.name,
    content: () => part.draw(({ sheet }) => sheet(date, actions)),
  });
}
