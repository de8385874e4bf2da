/** @import { Joined } from "../net/session.js" */
/** @import { Room } from "./hint.js" */

import { button } from "../base/controls.js";
import { t } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { toast } from "../base/notify.js";

// Only these two buttons load with the page. The rest of the coach comes when one is pressed.

const failed = () => toast(t.base.loadFailed);

/** Nothing, where hints are not on offer. @param {Room} room */
export function hintButton(room) {
  const { seats, settings } = room.session.view;
  if (!settings.hints && seats.filter((seat) => seat?.kind === "human").length > 1) return null;
  const open = () =>
    lazy("coach/hint", () => import("./hint.js")).then((coach) => coach.openHint(room), failed);
  return button(t.coach.hint, open, {
    icon: "hint",
    class: "hint",
    key: "hint",
    "aria-disabled": !room.moves.turn,
  });
}

/** For the end screen. Nothing, unless the viewer played. @param {Joined} session @param {number | null} seat */
export function reviewButton(session, seat) {
  const moves = session.view.results.flatMap((result) => result.moves);
  if (seat === null || !moves.some((move) => move.seat === seat && move.by === "person")) return;
  const open = () =>
    lazy("coach/review", () => import("./review.js")).then(
      (coach) => coach.openOwnReview(session, seat),
      failed,
    );
  return button(t.coach.offerReview, open, { icon: "hint", key: "review" });
}
