/** @import { Joined } from "../net/session.js" */
/** @import { Room } from "../room/room.js" */
import { button } from "../base/controls.js";
import { strings } from "../base/i18n.js";
import { fetchModule } from "../base/lazy.js";
import { toast } from "../base/notify.js";
import { t as words } from "../base/strings.js";

// Only these two buttons load with the page. The rest of the coach comes when one is pressed.

export const labels = strings(
  { hint: "Hint", review: "Luck or skill? Review your play" },
  { hint: "ヒント", review: "運か実力か？ 対戦を振り返る" },
);

const failed = () => toast(words.loadFailed);

/** Nothing, where hints are not on offer. @param {Room} room */
export function hintButton(room) {
  const { seats, settings } = room.session.view;
  if (!settings.hints && seats.filter((seat) => seat?.kind === "human").length > 1) return null;
  const open = () =>
    fetchModule("./hint.js", import.meta.url)
      .then(() => import("./hint.js"))
      .then((coach) => coach.openHint(room), failed);
  return button(labels.hint, open, {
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
    fetchModule("./review.js", import.meta.url)
      .then(() => import("./review.js"))
      .then((coach) => coach.openOwnReview(session, seat), failed);
  return button(labels.review, open, { icon: "hint", key: "review" });
}
