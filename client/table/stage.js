/** @import { Hand, RoomEvent, RoundSettled, View } from "../net/types.js" */
import { follow, scored } from "../net/follow.js";
import { FIELD_HANDS, showdownOrder } from "./hands.js";

/**
 * @typedef {object} Stage What the table shows at one moment. It trails the server while a round
 *   is acted out.
 * @property {View} view
 * @property {RoomEvent | null} event The latest thing to happen in the round.
 * @property {RoundSettled | null} result From the showdown on.
 * @property {Hand[]} judged The hands that the showdown has reached.
 * @property {Hand | null} focus The hand whose result is being told.
 */

/** @typedef {{ after: (stage: Stage) => Stage, beat?: "deal" | "move" | "hand", hand?: Hand }} Step
 *   `beat` names the pause that follows, and `hand` is the one that a showdown turns up. */

/** @param {View} view @returns {Stage} */
export function stageOf(view) {
  const result = view.results.find(({ round }) => round === view.round?.round) ?? null;
  return { view, event: null, result, judged: result ? showdownOrder(result) : [], focus: null };
}

/** @param {RoomEvent} event @returns {Step[]} */
export function stepsOf(event) {
  /** @param {Stage} stage */
  const advance = (stage) => ({ ...stageOf(follow(stage.view, event)), event });
  switch (event.type) {
    case "round_started":
      return [{ after: advance, beat: "deal" }];
    case "bet_placed":
    case "card_dealt":
    case "hand_stood":
    case "dealer_revealed":
      return [{ after: advance, beat: "move" }];
    case "round_settled":
      return [...showdownOrder(event).map((hand) => judgement(event, hand)), { after: advance }];
    default:
      return [{ after: (stage) => ({ ...stage, view: follow(stage.view, event) }) }];
  }
}

/** Turns up one hand and moves its points. @param {RoundSettled} result @param {Hand} hand @returns {Step} */
function judgement(result, hand) {
  /** @param {Stage} stage @returns {Stage} */
  function after({ view, judged }) {
    const shown = result.hands[hand];
    const gains = result.gains?.[hand];
    const round = view.round && {
      ...view.round,
      hands: { ...view.round.hands, [hand]: shown?.cards },
      values: { ...view.round.values, [hand]: shown },
    };
    const scores = view.seats.map((taken, seat) => (taken?.score ?? 0) + (gains?.[seat] ?? 0));
    const paid = { ...view, round, turn: null, seats: scored(view, scores) };
    return { view: paid, event: result, result, judged: [...judged, hand], focus: hand };
  }
  return { after, beat: "hand", hand };
}

/** The stage as a spectator would see it, for streamer mode. @param {Stage} stage @returns {Stage} */
export function concealed(stage) {
  const { round } = stage.view;
  if (!round) return stage;
  const hands = { ...round.hands };
  const values = { ...round.values };
  for (const hand of FIELD_HANDS.filter((hand) => !stage.judged.includes(hand))) {
    hands[hand] = hands[hand].map((card, index) => (index === 1 ? null : card));
    delete values[hand];
  }
  return { ...stage, view: { ...stage.view, round: { ...round, hands, values } } };
}
