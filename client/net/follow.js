/** @import { RoomEvent, Round, Seat, View } from "./types.js" */
import { CHAT_KEPT } from "../generated/facts.js";

export const FRESH_SEAT = {
  away: false,
  covered: null,
  ready: false,
  reserved: null,
  bet_ready: false,
  hints: false,
};

/**
 * The view after an event. Events of a later protocol change nothing.
 * @param {View} view
 * @param {RoomEvent} event
 * @returns {View}
 */
export const follow = (view, event) => ({ ...view, ...changes(view, event) });

/** @param {View} view @param {RoomEvent} event @returns {Partial<View>} */
function changes(view, event) {
  switch (event.type) {
    case "seat_taken":
    case "seat_left":
    case "seat_changed":
    case "seat_renamed":
      return { seats: put(view.seats, event.seat, seatAfter(view.seats[event.seat], event)) };
    case "settings_changed": {
      const seats = Array.from({ length: event.settings.seats }, (_, i) => view.seats[i] ?? null);
      return { ...fields(event), seats };
    }
    case "match_started": {
      const { match, rounds } = event;
      const seats = scored(view, event.scores);
      return { phase: "playing", match, rounds, seats, results: [], ending: null };
    }
    case "match_ended":
      return { ...betweenRounds(view), phase: "ended", round: null, ending: event };
    case "round_started":
      return { ...betweenRounds(view), round: dealt(event, view.seats.length) };
    case "bet_placed": {
      const seat = view.seats[event.seat];
      const seats = put(view.seats, event.seat, seat && { ...seat, bet_ready: false });
      return { turn: null, seats, round: view.round && roundAfter(view.round, event) };
    }
    case "card_dealt":
    case "hand_stood":
    case "dealer_revealed":
      return { turn: null, round: view.round && roundAfter(view.round, event) };
    case "round_settled":
      return {
        turn: null,
        round: view.round && roundAfter(view.round, event),
        seats: scored(view, event.scores),
        results: [...view.results, event],
      };
    case "turn_started":
      return { turn: fields(event) };
    case "clock_changed":
      return { turn: view.turn && { ...view.turn, ...fields(event) } };
    case "result_held":
      return { result_seconds_left: event.seconds_left };
    case "crowd_clock_changed":
      return { crowd_seconds_left: event.seconds_left };
    case "claim_clock_changed":
      return { claim_seconds_left: event.seconds_left };
    case "host_changed":
      return { host: event.person };
    case "chat":
      return { chat: [...view.chat, event].slice(-CHAT_KEPT) };
    case "person_removed":
      return { chat: view.chat.filter((said) => said.person !== event.person) };
    case "pause_changed":
    case "lock_changed":
    case "claims_changed":
    case "deal_committed":
    case "standings_changed":
    case "unattended_changed":
    case "waiting_changed":
    case "holders_changed":
    case "filter_changed":
      return fields(event);
    default:
      return {};
  }
}

/** @param {Seat | null} seat @param {RoomEvent} event @returns {Seat | null} */
function seatAfter(seat, event) {
  if (event.type === "seat_taken") {
    const { type, seat: index, ...taken } = event;
    return { ...taken, ...FRESH_SEAT };
  }
  if ((event.type !== "seat_changed" && event.type !== "seat_renamed") || !seat) return null;
  const { type, seat: index, ...changed } = event;
  return { ...seat, ...changed };
}

/** @param {RoomEvent & { type: "round_started" }} event @param {number} seats @returns {Round} */
function dealt({ round, dealer, field: [a, b, c, d], seal, limits }, seats) {
  const hands = { A: [a], B: [b], C: [c], D: [d], dealer: [null] };
  const stakes = Array(seats).fill(null);
  return {
    round,
    dealer,
    stakes,
    hands,
    values: {},
    deciders: {},
    moves: [],
    seal,
    limits: limits ?? null,
    settled: [],
  };
}

/** @param {Round} round @param {RoomEvent} event @returns {Round} */
function roundAfter(round, event) {
  const next = { ...round, hands: { ...round.hands }, values: { ...round.values } };
  if ("by" in event && event.by) {
    const hand = "hand" in event ? event.hand : null;
    next.moves = [...round.moves, { seat: event.seat, hand, by: event.by }];
  }
  if (event.type === "bet_placed") next.stakes = put(round.stakes, event.seat, event.stakes);
  if (event.type === "dealer_revealed") next.hands.dealer = [event.card];
  if (event.type === "card_dealt") {
    next.hands[event.hand] = [...round.hands[event.hand], event.card];
    next.deciders = { ...round.deciders, [event.hand]: event.seat };
    next.settled = event.settled ?? [];
    if (event.value) next.values[event.hand] = event.value;
  }
  if (event.type === "round_settled") {
    for (const [hand, { cards, ...value }] of Object.entries(event.hands)) {
      Object.assign(next.hands, { [hand]: cards });
      Object.assign(next.values, { [hand]: value });
    }
  }
  return next;
}

/** @param {View} view */
function betweenRounds(view) {
  const seats = view.seats.map((seat) => seat && { ...seat, ready: false });
  return { seats, turn: null, result_seconds_left: null, crowd_seconds_left: null };
}

/** @param {View} view @param {number[]} scores */
export const scored = (view, scores) =>
  view.seats.map((seat, index) => seat && { ...seat, score: scores[index] });

/** @template {RoomEvent} E @param {E} event */
const fields = ({ type, ...rest }) => rest;

/** @template T @param {T[]} items @param {number} index @param {T} item */
const put = (items, index, item) => items.map((old, at) => (at === index ? item : old));
