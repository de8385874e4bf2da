/** @import { Joined } from "../net/session.js" */
/** @import { Room } from "./hint.js" */

import { button } from "../base/controls.js";
import { t, withGuide } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { toast } from "../base/notify.js";
import { isSetTable } from "../net/set-table.js";

// Only the buttons that open the coach load with the page.

const loadReview = () => withGuide(lazy("coach/review", () => import("./review.js")));
const loadHint = () => withGuide(lazy("coach/hint", () => import("./hint.js")));
const failed = () => toast(t.base.loadFailed);

/** The Hint button, or nothing where hints are not on offer. @param {Room} room */
export function hintButton(room) {
  if (isSetTable(room.session)) return null;
  const { seats, settings } = room.session.view;
  const offered = settings.hints || seats[room.session.you.seat ?? -1]?.hints;
  if (!offered && seats.filter((seat) => seat?.kind === "human").length > 1) return null;
  const open = () => loadHint().then((coach) => coach.openHint(room), failed);
  return button(t.coach.hint, open, {
    icon: "hint",
    class: "hint",
    key: "hint",
    "aria-disabled": !room.moves.turn,
  });
}

/** The results' button for a review, or nothing if the viewer did not play. @param {Joined} session @param {number | null} seat
 * @param {string} [label] */
export function reviewButton(session, seat, label = t.coach.offerReview) {
  const moves = session.view.results.flatMap((result) => result.moves);
  if (seat === null || !moves.some((move) => move.seat === seat && move.by === "person")) return;
  const open = () => loadReview().then((coach) => coach.openOwnReview(session, seat), failed);
  return button(label, open, { icon: "hint", key: "review" });
}

/** Fetches the review of the viewer's finished match, and rejects if that fails. @param {Joined} session @param {number} seat */
export const assessPlay = (session, seat) =>
  loadReview().then((coach) => coach.assessPlay(session, seat));
