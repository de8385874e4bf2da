/** @import { Stage } from "../table/stage.js" */
/** @import { Child } from "../base/dom.js" */
/** @import { RoundSettled } from "../net/types.js" */
/** @import { Betting } from "../table/field.js" */
/** @import { Room } from "./room.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { signed, t } from "../base/i18n.js";
import { hintButton } from "../coach/entry.js";
import { spectatorControls } from "../lobby/joining.js";
import { clock } from "./clock.js";
import { peekButton } from "./peek.js";

/** @typedef {{ line?: string, detail?: string, controls?: Child }} Offer What replaces the table's own story, and the buttons below it. */

/** The strip of paper under the table: what is happening, and what the viewer can do. @param {Room} room */
export function dock(room) {
  const { line, detail, gain, controls } = { ...room.table.story(), ...offer(room) };
  return h(
    "section",
    { class: ["dock paper", room.moves.turn && "yours"], "aria-label": t.room.controls },
    h(
      "div",
      { class: "story", tabindex: -1 },
      !!gain && h("b", { class: ["takings", gain > 0 && "won"], key: line }, signed(gain)),
      h("div", null, h("p", { class: "line" }, line), h("p", { class: "detail" }, detail)),
      countdown(room),
    ),
    !room.clean && h("div", { class: "controls" }, peekButton(room), controls),
  );
}

/** @param {Room} room @returns {Offer} */
function offer(room) {
  const { session, table, moves } = room;
  const { view, you } = session;
  const large = /** @type {const} */ ({ kind: "primary", class: "large", "data-first-move": true });
  if (you.seat !== null && view.seats[you.seat]?.covered) {
    const takeBack = () => moves.guarded(() => session.send({ type: "take_back" }));
    return {
      line: t.room.coveredLine,
      detail: "",
      controls: button(t.room.takeBack, takeBack, { ...large, key: "back" }),
    };
  }
  if (view.paused) {
    const resume = () => session.send({ type: "resume" });
    const own =
      you.host &&
      view.paused === "host" &&
      button(t.room.resume, resume, { ...large, key: "resume" });
    return {
      line: t.room.paused[view.paused],
      detail: "",
      controls: own || (you.seat === null && spectatorControls(session)),
    };
  }
  if (you.seat === null) return { controls: spectatorControls(session) };
  if (table.stage.result) return { controls: onwards(room, table.stage.result, you.seat) };
  if (moves.betting) return betting(room, moves.betting);
  return { controls: moves.turn ? deciding(room) : course(table.stage) };
}

/** @param {Room} room @param {Betting} bet @returns {Offer} */
function betting(room, { stakes }) {
  const { moves } = room;
  const total = stakes.reduce((sum, stake) => sum + stake);
  const controls = [
    hintButton(room),
    button(t.room.undo, () => moves.undo(), {
      icon: "undo",
      key: "undo",
      "aria-disabled": !total,
      class: "minor",
    }),
    button(t.room.bet(total), () => moves.bet(), {
      kind: "primary",
      key: "bet",
      "aria-disabled": !total || !moves.turn || moves.resting,
    }),
  ];
  return total && moves.turn
    ? { line: t.room.confirmBet, detail: t.room.betLimit, controls }
    : { controls };
}

/** @param {Room} room */
function deciding(room) {
  const { moves } = room;
  const state = { "aria-disabled": moves.resting };
  const kind = moves.yaku && !room.table.concealing ? undefined : "primary";
  return [
    hintButton(room),
    button(t.base.stand, () => moves.decide(false), { class: "dark", key: "stand", ...state }),
    button(t.base.draw, () => moves.decide(true), { kind, key: "draw", ...state }),
  ];
}

/** @param {Room} room @param {RoundSettled} result @param {number} seat */
function onwards({ session, table, moves }, { round }, seat) {
  const state = { key: "onwards", "aria-disabled": moves.resting, "data-first-move": true };
  if (table.busy)
    return button(t.room.skip, () => moves.guarded(() => table.skip()), {
      kind: "quiet",
      ...state,
    });
  if (session.view.seats[seat]?.ready) return h("p", { class: "note" }, t.room.waitingForOthers);
  const next = () => moves.guarded(() => session.send({ type: "next", round }));
  return button(round === session.view.rounds ? t.room.toResults : t.room.next, next, {
    kind: "primary",
    ...state,
  });
}

/** @param {Room} room */
function countdown({ session: { view, deadline, available, connection }, table, moves }) {
  if (deadline === null || view.paused || table.busy || !available || connection.state !== "open")
    return null;
  if (view.turn)
    return clock(deadline, view.settings.turn_seconds ?? Infinity, Boolean(moves.turn));
  return table.stage.result && clock(deadline, Infinity, false);
}

/** Where the round has got to, for a player who has nothing to do just now. @param {Stage} stage */
function course(stage) {
  const now = stepOf(stage);
  const steps = t.room.course.map((name, step) =>
    h("li", { class: [step < now && "done"], "aria-current": step === now ? "step" : null }, name),
  );
  return h("ol", { class: "course plain-list" }, steps);
}

/** @param {Stage} stage */
function stepOf({ view: { round, turn } }) {
  if (!round) return 0;
  if (round.hands.dealer[0] !== null) return 3;
  if (turn?.hand || round.moves.some((move) => move.hand)) return 2;
  return Object.keys(round.deciders).length ? 1 : 0;
}
