/** @import { FieldHand, Round, Stakes } from "../net/types.js" */
/** @import { Scene } from "./felt.js" */

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { chip } from "./chips.js";
import { handParts, inFocus } from "./hand.js";
import { backersOf, FIELD_HANDS, rankOf } from "./hands.js";

export const MAX_STAKE = 3;

/** @typedef {{ stakes: Stakes, add: (index: number) => void }} Betting The bet that the viewer is putting together. */

/** @param {Scene} scene @param {Round} round */
export function field(scene, round) {
  const { betting, stage, seat } = scene;
  const inviting = betting && stage.view.turn?.seat === seat && !betting.stakes.some(Boolean);
  return h(
    "div",
    { class: ["field", inviting && "inviting"] },
    FIELD_HANDS.map((hand) => fieldHand(scene, round, hand)),
  );
}

/** @param {Scene} scene @param {Round} round @param {FieldHand} hand */
function fieldHand(scene, round, hand) {
  const backers = backersOf(round, hand);
  const betsAreIn = round.stakes.every((stakes, seat) => stakes || seat === round.dealer);
  const chips = backers.map(({ seat, stake }) => chip(seat, stake, seat === scene.seat && "own"));
  return h(
    "div",
    {
      class: [
        "hand",
        inFocus(scene, hand) && "focus",
        betsAreIn && !backers.length && "unbacked",
        backers.some(({ seat }) => seat === scene.seat) && "own",
      ],
      key: hand,
      "data-hand": hand,
    },
    h("span", { class: "letter", "aria-hidden": true }, hand),
    handParts(scene, round, hand),
    h(
      "div",
      { class: ["tray", chips.length > 3 && "crowded"], vars: { count: chips.length || 1 } },
      chips,
    ),
    picker(scene, round, hand),
  );
}

/** @param {Scene} scene @param {Round} round @param {FieldHand} hand */
function picker({ betting, seat }, round, hand) {
  if (!betting || seat === null) return null;
  const index = FIELD_HANDS.indexOf(hand);
  const stake = betting.stakes[index];
  const pips = Array.from({ length: MAX_STAKE }, (_, pip) =>
    h("i", { class: ["pip", pip < stake && "filled"] }),
  );
  return h(
    "button",
    {
      type: "button",
      class: "pick cover",
      "data-seat": seat,
      "data-first-move": index === 0,
      "aria-label": t.table.addTo(hand, rankOf(round.hands[hand][0] ?? 0), stake),
      onclick: () => betting.add(index),
    },
    h(
      "span",
      { class: "draft", "aria-hidden": true },
      stake
        ? h("span", { key: `stake-${stake}`, class: "staked" }, chip(seat, stake))
        : h("span", { class: "spot" }),
      h("span", { class: "pips" }, pips),
    ),
  );
}
