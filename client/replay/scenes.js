/** @import { RoomEvent, RoundSettled, View } from "../net/types.js" */
/** @import { Stage } from "../table/stage.js" */
/** @import { Match } from "./record.js" */
import { DEFAULT_SETTINGS, REPLAY_MS } from "../generated/facts.js";
import { FRESH_SEAT } from "../net/follow.js";
import { backersOf } from "../table/hands.js";
import { stageOf, stepsOf } from "../table/stage.js";

/** @typedef {{ stage: Stage, ms: number, round: number }} Scene One step of a replay. `ms` is how long it plays. */

/** Every step of a match as one seat saw it, and one more for its end.
 * @param {Match} match @param {number | null} seat @returns {Scene[]} */
export function scenesOf(match, seat) {
  /** @type {Scene[]} */
  const scenes = [];
  let stage = stageOf(openingView(match));
  for (const event of match.events) {
    for (const { after, beat } of stepsOf(seenBy(seat, event, stage.view))) {
      stage = after(stage);
      const round = stage.view.round?.round ?? 1;
      const ms = REPLAY_MS[beat ?? "result"];
      if (!event.type.startsWith("seat_")) scenes.push({ stage, ms, round });
    }
  }
  return [...scenes, { stage, ms: 0, round: scenes[scenes.length - 1].round }];
}

/** @param {RoomEvent[]} events @returns {RoundSettled[]} */
export const resultsIn = (events) => events.filter((event) => event.type === "round_settled");

/** The server gives every card face up, but only a hand's backers saw its second.
 * @param {number | null} viewer @param {RoomEvent} event @param {View} view @returns {RoomEvent} */
function seenBy(viewer, event, { round }) {
  if (event.type !== "card_dealt" || event.hand === "dealer" || !round) return event;
  if (backersOf(round, event.hand).some(({ seat }) => seat === viewer)) return event;
  return { ...event, card: event.position === 2 ? null : event.card, value: null };
}

/** @param {Match} match @returns {View} */
function openingView({ start: { players, scores, rules, rounds, match, commitment } }) {
  return {
    phase: "playing",
    settings: {
      ...DEFAULT_SETTINGS,
      cpu_levels: [],
      seats: players.length,
      laps: rounds / players.length,
      rules,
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
    claim_seconds_left: null,
    counted_match: null,
    set_table: null,
  };
}
