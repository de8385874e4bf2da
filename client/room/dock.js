/** @import { Stage } from "../table/stage.js" */
/** @import { Offer } from "../moves/controls.js" */
/** @import { FieldHand, RoundSettled } from "../net/types.js" */
/** @import { Room } from "./room.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { signed, t } from "../base/i18n.js";
import { hintButton } from "../coach/entry.js";
import { crowdOn } from "../crowd/field.js";
import { crowdStory, ownStanding } from "../crowd/standings.js";
import { mayLead, pauseNoteForGuest } from "../lobby/host.js";
import { spectatorControls } from "../lobby/joining.js";
import { bettingOffer, decidingOffer } from "../moves/controls.js";
import { namesIn, nameTag } from "../table/chips.js";
import { clock } from "../table/clock.js";
import { withReadings } from "../table/readings.js";
import { tip } from "../tips/tips.js";
import { playersPresent, returnButton, takeBackOffer } from "./cover.js";
import { concealing, peekButton } from "./peek.js";

const LARGE = /** @type {const} */ ({ kind: "primary", class: "large", "data-first-move": true });

/** The felt, the seats, and the dock below them. @param {Room} room */
export function play(room) {
  const { session, table, moves, passing, crowd } = room;
  passing.release();
  table.forAll = room.screen || (session.shared && !passing.holder);
  table.concealing = concealing();
  const own = table.forAll ? {} : { betting: moves.betting, splitting: moves.splitting };
  /** @param {FieldHand} hand */
  const beneath = (hand) => crowdOn(crowd, hand, inCrowd(room));
  const felt = table.draw({
    ...own,
    beneath: crowd.on ? beneath : null,
    curtain: passing.curtain(),
  });
  return h(
    "main",
    { class: "play" },
    felt,
    h("div", { class: "play-foot" }, tip(table), dock(room)),
  );
}

/** @param {Room} room */
const inCrowd = (room) => room.crowd.on && room.session.you.seat === null && !room.unmanned;

/** The strip of paper under the table: what is happening, and what the viewer can do. @param {Room} room */
function dock(room) {
  const { table, moves, passing } = room;
  const story = table.story();
  if (room.unmanned && story.detail === t.table.tapToRetell) story.detail = "";
  const { line, detail, gain, controls } = { ...story, ...offer(room) };
  const round = table.stage.view.round?.round ?? 0;
  const asked = table.forAll ? passing.awaited : moves.asked;
  const holder = (moves.asked || passing.looking) && passing.holder;
  return h(
    "section",
    { class: ["dock paper", Boolean(asked) && "yours"], "aria-label": t.room.controls },
    h(
      "div",
      { class: "story", tabindex: -1 },
      !!gain && h("b", { class: ["takings", gain > 0 && "won"], key: line }, signed(gain)),
      h(
        "div",
        null,
        h(
          "p",
          { class: "line" },
          holder && h("span", { class: "holder" }, nameTag(holder.name, namesIn(table.stage.view))),
          withReadings(line, round),
        ),
        h("p", { class: "detail" }, withReadings(detail, round)),
      ),
      countdown(room),
    ),
    !room.unmanned && h("div", { class: "controls" }, peekButton(room), controls),
  );
}

/** @param {Room} room @returns {Offer} */
function offer(room) {
  const { session, table, moves, passing, crowd } = room;
  if (session.view.paused) return pauseOffer(room);
  if (!session.hasSeat || room.screen) {
    const controls = [ownStanding(crowd), spectatorControls(session)].flat();
    return { ...(crowd.on && crowdStory(crowd, inCrowd(room))), controls };
  }
  if (!playersPresent(session).length) return takeBackOffer(room);
  const { result } = table.stage;
  if (result) return { controls: [returnButton(room), onwards(room, result)] };
  if (table.forAll) {
    const { controls = course(table.stage), ...words } = passing.offer() ?? {};
    return { ...words, controls: [returnButton(room), passing.lookButton(), controls].flat() };
  }
  if (passing.looking) return passing.lookOffer();
  if (moves.betting) return bettingOffer(moves, moves.betting, hintButton(room));
  return moves.turn ? decidingOffer(moves, hintButton(room)) : { controls: course(table.stage) };
}

/** @param {Room} room @returns {Offer} */
function pauseOffer(room) {
  const { session, moves } = room;
  const { view, you, hasSeat } = session;
  const byHost = view.paused === "host";
  const line = t.room.paused[byHost ? "host" : "away"];
  const detail = byHost && !you.host ? pauseNoteForGuest(session) : "";
  if (!hasSeat) return { line, detail, controls: spectatorControls(session) };
  const resume = () => moves.guarded(() => session.send({ type: "resume" }));
  const resumeButton =
    byHost && mayLead(session) && button(t.room.resume, resume, { ...LARGE, key: "resume" });
  if (playersPresent(session).length)
    return { line, detail, controls: [returnButton(room), resumeButton] };
  // If the match paused because no player was left, the viewer ends that by taking their seat back.
  const back = takeBackOffer(room);
  return byHost ? { line, detail: back.line, controls: back.controls } : back;
}

/** @param {Room} room @param {RoundSettled} result */
function onwards({ session, table, moves }, { round }) {
  const state = { key: "onwards", "aria-disabled": moves.resting, "data-first-move": true };
  if (table.busy)
    return button(t.room.skip, () => moves.guarded(() => table.skip()), {
      kind: "quiet",
      ...state,
    });
  const { match, seats } = session.view;
  // Covered players are left out, since `next` would put them back at the table.
  const readers = playersPresent(session).filter(({ seat }) => !seats[seat ?? -1]?.ready);
  if (!readers.length) return h("p", { class: "note" }, t.room.waitingForOthers);
  const next = () =>
    moves.guarded(() => {
      for (const { person } of readers) session.sendAs(person, { type: "next", match, round });
    });
  return button(round === session.view.rounds ? t.room.toResults : t.room.next, next, {
    kind: "primary",
    ...state,
  });
}

/** @param {Room} room */
function countdown({ session, table, moves, crowd, yourTurn }) {
  const { view, deadline, available, connection } = session;
  if (view.paused || !available || connection.state !== "open") return null;
  // A player who is still choosing would take the crowd's clock for their own.
  if (crowd.open && session.crowd.deadline && !yourTurn && (table.seat === null || !view.turn))
    return clock(session.crowd.deadline, Infinity, false);
  if (deadline === null || table.busy) return null;
  // While a device is being passed round, the turn has more than its usual time.
  const limit =
    session.shared && table.forAll ? Infinity : (view.settings.turn_seconds ?? Infinity);
  // Someone who bets ahead must not take another's clock for their own.
  if (view.turn && (moves.turn || !moves.asked)) return clock(deadline, limit, Boolean(moves.turn));
  return table.stage.result && clock(deadline, Infinity, false);
}

/** Where the round has got to, for a player who has nothing to do just now. @param {Stage} stage */
function course(stage) {
  const now = stepOf(stage);
  const steps = t.moves.course.map((name, step) =>
    h(
      "li",
      { class: [step < now && "done"], "aria-current": step === now ? "step" : null },
      h("span", null, withReadings(name, stage.view.round?.round ?? 0)),
    ),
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
