/** @import { RoomEvent, RoundSettled, Rules, View } from "../net/types.js" */
/** @import { Stage } from "../table/stage.js" */
/** @import { Match } from "./record.js" */
import { newNote, witness } from "../fairness/notes.js";
import { FRESH_SEAT, follow } from "../net/follow.js";
import { backersOf, rankOf } from "../table/hands.js";
import { stageOf, stepsOf } from "../table/stage.js";

const MS = { deal: 1600, move: 1100, hand: 2000, result: 2200 };

/** @typedef {{ stage: Stage, ms: number, round: number }} Scene One step of a replay. `ms` is how long it plays. */

/** Every step of a match as one seat saw it, and one more for its end.
 * @param {Match} match @param {number | null} seat @returns {Scene[]} */
export function scenesOf(match, seat) {
  /** @type {Scene[]} */
  const scenes = [];
  let stage = stageOf(openingView(match));
  match.events.forEach((event, index) => {
    for (const { after, beat } of stepsOf(seenBy(seat, event, match, index))) {
      stage = after(stage);
      const round = stage.view.round?.round ?? 1;
      if (event.type !== "seat_taken") scenes.push({ stage, ms: MS[beat ?? "result"], round });
    }
  });
  return [...scenes, { stage, ms: 0, round: scenes[scenes.length - 1].round }];
}

/** What a browser would have noted, had it watched the match. @param {Match} match */
export function noteOf(match) {
  let view = openingView(match);
  const note = newNote("", view, false);
  for (const event of match.events) {
    view = follow(view, event);
    witness(note, view, event.type === "round_started");
  }
  return note;
}

/** @param {RoomEvent[]} events @returns {RoundSettled[]} */
export const resultsIn = (events) => events.filter((event) => event.type === "round_settled");

/**
 * A record has the watchers' events. A backer also saw the card that the result turns up.
 * @param {number | null} viewer @param {RoomEvent} event @param {Match} match @param {number} index
 * @returns {RoomEvent}
 */
function seenBy(viewer, event, { start, events }, index) {
  if (event.type !== "card_dealt") return event;
  const [result] = resultsIn(events.slice(index));
  const shown = result?.hands[event.hand];
  if (!shown || !backersOf(result, event.hand).some(({ seat }) => seat === viewer)) return event;
  const card = event.card ?? shown.cards[event.position - 1] ?? null;
  const whole = event.position === shown.cards.length;
  return { ...event, card, value: whole ? shown : valueBeforeDrawing(shown.cards, start.rules) };
}

/** The one value that a record lacks. @param {number[]} cards @param {Rules} rules */
function valueBeforeDrawing(cards, rules) {
  const [first, second] = cards.map(rankOf);
  const shippin = rules.shippin === "player" && `${[first, second].sort()}` === "1,4";
  return { points: (first + second) % 10, yaku: shippin ? /** @type {const} */ ("shippin") : null };
}

/** @param {Match} match @returns {View} */
function openingView({ start: { players, scores, rules, rounds, match, commitment } }) {
  return {
    phase: "playing",
    settings: {
      seats: players.length,
      laps: rounds / players.length,
      cpu_level: "normal",
      cpu_levels: [],
      rules,
      turn_seconds: null,
      pace: "manual",
      hints: false,
      crowd: false,
    },
    rules,
    seats: players.map((player, seat) => ({
      ...player,
      ...FRESH_SEAT,
      person: null,
      score: scores[seat],
    })),
    round: null,
    turn: null,
    results: [],
    watch_code: "",
    host: "",
    match,
    rounds,
    commitment,
    paused: null,
    result_seconds_left: null,
    ending: null,
    standings: [],
    locked: false,
    claims: [],
    chat: [],
    unattended: false,
    waiting: [],
    holders: [],
    filtered: false,
    crowd_seconds_left: null,
  };
}
