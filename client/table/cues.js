/** @import { Hand, RoundSettled } from "../net/types.js" */
/** @import { Stage } from "./stage.js" */
import { backersOf, FIELD_HANDS } from "./hands.js";
import { flip, flyFrom, sendChip } from "./motion.js";
import { sound } from "./sound.js";

/** @param {string} selector */
const find = (selector) => document.querySelector(`.table ${selector}`);
/** @param {Hand} hand @param {number} index */
const slot = (hand, index) => find(`[data-hand="${hand}"] [data-key="slot-${index}"]`);
/** @param {number} seat */
const crestAt = (seat) => find(`.seat[data-seat="${seat}"] .crest`);
/** @param {Hand} hand @param {number} seat */
const stakeOn = (hand, seat) => find(`[data-hand="${hand}"] .tray [data-seat="${seat}"]`);

/**
 * The movement and sound for a step that has just been drawn.
 * @param {Stage} stage
 * @param {number} ms How long the step lasts.
 */
export function cue({ event, result, focus }, ms) {
  const deck = find(".deck .card");
  if (result && focus) return showdown(result, focus, ms);
  if (event?.type === "round_started") {
    [...FIELD_HANDS, /** @type {Hand} */ ("dealer")].forEach((hand, order) => {
      flyFrom(deck, slot(hand, 0), ms * 0.3, order * ms * 0.14);
      sound("deal", order * ms * 0.14);
    });
  } else if (event?.type === "card_dealt") {
    flyFrom(deck, slot(event.hand, event.position - 1), ms * 0.7);
    sound("deal");
  } else if (event?.type === "dealer_revealed") {
    flip(slot("dealer", 0), ms * 0.6);
    sound("flip");
  } else if (event?.type === "bet_placed") {
    for (const hand of FIELD_HANDS)
      flyFrom(crestAt(event.seat), stakeOn(hand, event.seat), ms * 0.7);
    sound("chip", ms * 0.6);
  }
}

/** @param {RoundSettled} result @param {Hand} hand @param {number} ms */
function showdown(result, hand, ms) {
  if (hand !== "dealer") flip(slot(hand, 1), Math.min(350, ms * 0.25));
  sound(result.hands[hand]?.yaku ? "yaku" : "flip");
  const pays = result.outcomes[hand]?.pays;
  if (!pays) return;
  sound("chip", ms * 0.8);
  backersOf(result, hand).forEach(({ seat }, order) => {
    const stake = stakeOn(hand, seat);
    const path =
      pays > 0 ? [crestAt(result.dealer), stake, crestAt(seat)] : [stake, crestAt(result.dealer)];
    sendChip(stake, path, ms * 0.5, ms * (0.3 + order * 0.04));
  });
}
