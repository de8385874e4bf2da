/** @import { FieldHand, Limits, Round, Stakes } from "../net/types.js" */
/** @import { Scene } from "./felt.js" */

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { chip } from "./chips.js";
import { handParts, inFocus } from "./hand.js";
import { backersOf, FIELD_HANDS, rankOf, yetToBet } from "./hands.js";

/** The bet that the viewer is putting together. Once the server holds it, it can only be looked at.
 * @typedef {{ stakes: Stakes, limits: Limits, held: boolean, add: (index: number) => void }} Betting */
/** The hands that the dealer means to settle before drawing.
 * @typedef {{ chosen: FieldHand[], toggle: (hand: FieldHand) => void }} Splitting */

/** More pips than this would not fit under a card. */
const MOST_PIPS = 5;

/** @param {Scene} scene @param {Round} round */
export function field(scene, round) {
  const inviting = scene.betting && !scene.betting.stakes.some(Boolean);
  // The focus starts here and not on a card, where a space meant for the chat would stake a chip.
  const start = { tabindex: -1, "data-first-move": Boolean(scene.betting) };
  return h(
    "div",
    { class: ["field", inviting && "inviting"], ...start },
    FIELD_HANDS.map((hand) => fieldHand(scene, round, hand)),
  );
}

/** @param {Scene} scene @param {Round} round @param {FieldHand} hand */
function fieldHand(scene, round, hand) {
  const backers = backersOf(round, hand);
  const chips = backers.map(({ seat, stake }) => chip(seat, stake, seat === scene.seat && "own"));
  const rows = chips.length > 3 ? 2 : 1;
  const vars = { rows, columns: Math.ceil(chips.length / rows) || 1 };
  return h(
    "div",
    {
      class: [
        "hand",
        (inFocus(scene, hand) || scene.splitting?.chosen.includes(hand)) && "focus",
        !yetToBet(round).length && !backers.length && "unbacked",
        backers.some(({ seat }) => seat === scene.seat) && "own",
      ],
      key: hand,
      "data-hand": hand,
    },
    handParts(scene, round, hand),
    h("div", { class: ["tray", chips.length > 6 && "packed"], vars }, chips),
    scene.beneath?.(hand),
    picker(scene, round, hand),
    backers.length > 0 && splitter(scene, hand),
  );
}

/** @param {Scene} scene @param {Round} round @param {FieldHand} hand */
function picker({ betting, seat }, round, hand) {
  if (!betting || seat === null) return null;
  const index = FIELD_HANDS.indexOf(hand);
  const { held, limits } = betting;
  const stake = betting.stakes[index];
  const pips = Array.from({ length: limits.card }, (_, pip) =>
    h("i", { class: ["pip", pip < stake && "filled"] }),
  );
  const draft = h(
    "span",
    { class: "draft", "aria-hidden": true },
    stake > 0 && h("span", { key: `stake-${stake}`, class: "staked" }, chip(seat, stake)),
    !stake && !held && h("span", { class: "spot" }),
    !held && pips.length <= MOST_PIPS && h("span", { class: "pips" }, pips),
  );
  if (held) return draft;
  return h(
    "button",
    {
      type: "button",
      class: "pick cover",
      "aria-label": t.table.addTo(hand, rankOf(round.hands[hand][0] ?? 0), stake),
      onclick: () => betting.add(index),
    },
    draft,
  );
}

/** @param {Scene} scene @param {FieldHand} hand */
function splitter({ splitting }, hand) {
  if (!splitting) return null;
  return h("button", {
    type: "button",
    class: "split cover",
    "aria-label": t.table.settleNow(hand),
    "aria-pressed": splitting.chosen.includes(hand),
    onclick: () => splitting.toggle(hand),
  });
}
