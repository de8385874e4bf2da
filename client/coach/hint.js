/** @import { Joined } from "../net/session.js" */
/** @import { Moves } from "../moves/moves.js" */
/** @import { Choice, Hint } from "../net/types.js" */

import { button } from "../base/controls.js";
import { dialogIsOpen, openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { guide, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { announce } from "../base/notify.js";
import { preferences } from "../base/preferences.js";
import { cardFace } from "../table/hand.js";
import { FIELD_HANDS } from "../table/hands.js";
import { amount, estimate, percentages, playText } from "./figures.js";

/** @typedef {{ session: Joined, moves: Moves }} Room What this needs of one. */

/** @type {{ turn: number, hint: Hint | null, failed: boolean, hidden: boolean, close: () => void } | null} */
let sheet = null;
/** @type {WeakSet<Joined>} */
const followed = new WeakSet();

/** Asks about the open turn, and shows the answer until that turn is over. @param {Room} room */
export function openHint(room) {
  const { session } = room;
  const open = room.moves.turn;
  if (!open || dialogIsOpen()) return;
  follow(session);
  const close = openDialog({
    title: () => t.coach.hint,
    content: () => {
      if (sheet?.hidden) return curtain();
      return sheet?.hint ? explain(room, sheet.hint) : waiting(session);
    },
    onclose: () => {
      sheet = null;
    },
  });
  // On a stream, the figures for a field hand would give its face-down card away.
  const hidden = preferences.streamer && open.hand !== null && open.hand !== "dealer";
  sheet = { turn: open.turn, hint: null, failed: false, hidden, close };
  ask(session);
}

/** @param {Joined} session */
function ask(session) {
  if (!sheet) return;
  sheet.failed = false;
  session.send({ type: "hint", turn: sheet.turn });
}

/** @param {Joined} session */
function follow(session) {
  if (followed.has(session)) return;
  followed.add(session);
  session.listen((frame) => {
    if (!sheet) return;
    if (session.view.turn?.turn !== sheet.turn) return sheet.close();
    if (frame.type === "error") sheet.failed = true;
    // A snapshot follows a lost connection, and the question may have been lost with it.
    if (frame.type === "snapshot" && !sheet.hint) ask(session);
    if (frame.type === "hint" && frame.turn === sheet.turn) {
      sheet.hint = frame;
      if (!sheet.hidden) announce(guide.coach.advice[frame.advice] ?? "");
    }
  });
}

function curtain() {
  function reveal() {
    if (sheet) sheet.hidden = false;
    redraw();
  }
  return [h("p", null, guide.coach.givesAway), button(guide.coach.showAnyway, reveal)];
}

/** @param {Joined} session */
function waiting(session) {
  if (!sheet?.failed) return h("p", { class: "coach-waiting note" }, guide.coach.thinking);
  const problem = h("p", { class: "problem", role: "alert" }, guide.coach.hintFailed);
  return [problem, button(guide.coach.retry, () => ask(session))];
}

/** @param {Room} room @param {Hint} hint */
function explain({ session, moves }, hint) {
  const { turn, best } = hint;
  const dealing = hint.choices[0].hand === "dealer";
  const note =
    hint.ask === "bet"
      ? guide.coach.betNote
      : dealing
        ? guide.coach.dealerNote
        : guide.coach.playerNote;
  function accept() {
    if (best.stakes) session.send({ type: "bet", turn, stakes: best.stakes });
    else session.send({ type: "decide", turn, draw: Boolean(best.draw), settle: best.settle });
    sheet?.close();
  }
  return [
    h("p", { class: "coach-advice" }, guide.coach.advice[hint.advice]),
    h(
      "table",
      { class: "coach-odds" },
      h("thead", null, h("tr", null, headings(hint))),
      h(
        "tbody",
        null,
        hint.choices.map((choice) => row(session, hint, choice)),
      ),
    ),
    h(
      "p",
      { class: "note" },
      note,
      guide.coach.space,
      hint.guessed && [guide.coach.guessed, guide.coach.space],
      guide.coach.matchChance(estimate(hint.match_chance)),
    ),
    button(
      best.stakes ? guide.coach.betThis(playText(best)) : playText(best),
      () => moves.guarded(accept),
      {
        kind: "primary",
        "aria-disabled": moves.resting,
      },
    ),
  ];
}

/** @param {Hint} hint */
function headings(hint) {
  const first = hint.ask === "bet" ? guide.coach.fieldCard : guide.coach.thirdCard;
  return [first, guide.coach.win, guide.coach.tie, guide.coach.lose, guide.coach.average].map(
    (text) => h("th", { scope: "col" }, text),
  );
}

/** @param {Joined} session @param {Hint} hint @param {Choice} choice */
function row({ view }, { best, guessed }, { hand, draw, settle, win, tie, lose, points }) {
  const place = hand === "dealer" ? -1 : FIELD_HANDS.indexOf(hand);
  const advised = best.stakes
    ? best.stakes[place] > 0
    : best.draw === draw && `${best.settle}` === `${settle}`;
  const label =
    draw === null
      ? [hand, cardFace(view.round?.hands[hand][0] ?? null)]
      : [playText({ draw, settle })];
  const mark =
    advised && h("span", { class: "coach-star", role: "img", "aria-label": guide.coach.best }, "★");
  return h(
    "tr",
    { class: advised ? "advised" : null },
    h("th", { scope: "row" }, h("span", { class: "coach-label" }, label, mark)),
    percentages([win, tie, lose]).map((share, index) =>
      h(
        "td",
        { class: `coach-share ${["win", "tie", "lose"][index]}`, vars: { share } },
        h("span", null, guessed && h("small", null, guide.coach.about), `${share}%`),
      ),
    ),
    h("td", null, amount(points, 2)),
  );
}
