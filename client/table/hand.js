/** @import { Card, Hand, HandValue, Round } from "../net/types.js" */
/** @import { Scene } from "./felt.js" */

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { once } from "../base/patch.js";
import { createCard } from "../cards/card.js";
import { backersOf, counted, metBy, sumOf, thirdCardOf, titleOf } from "./hands.js";
import { nameAt } from "./story.js";

/** A card within a patched view. @param {Card | null} card */
export const cardFace = (card) => once(`card-${card}`, () => createCard(card));

/** What the dealer's hand and a field hand have in common. @param {Scene} scene @param {Round} round @param {Hand} hand */
export function handParts(scene, round, hand) {
  const { stage, retell } = scene;
  const secret = hand !== "dealer" && !stage.judged.includes(hand) && hand in round.values;
  // While a hand that was settled early is explained, the dealer shows the cards that it faced.
  const met = hand === "dealer" && stage.result && metBy(stage.result, stage.focus ?? hand);
  const slots = round.hands[hand].map((card, index) => {
    const veiled = secret && index === 1;
    const unmet = met && index >= met.cards.length;
    return h(
      "div",
      {
        class: ["slot", veiled && "secret", unmet && "unmet"],
        key: `slot-${index}`,
        vars: { index },
      },
      cardFace(card),
      veiled && h("span", { class: "veil" }, icon("eye")),
    );
  });
  const marks = [markOf(scene, round, hand, secret), splitMark(scene, round, hand)].filter(Boolean);
  const tag = met ? plaque(met.cards, met) : plaque(round.hands[hand], round.values[hand]);
  return [
    h("p", { class: "visually-hidden" }, description(scene, round, hand, marks)),
    hand !== "dealer" &&
      h(
        "div",
        { class: "heading", "aria-hidden": true },
        h("span", { class: "letter" }, hand),
        stamp(scene, hand),
      ),
    h(
      "div",
      { class: "cards", "aria-hidden": true, vars: { count: slots.length } },
      slots,
      h(
        "div",
        { class: "tags" },
        marks.map((mark) => h("span", { class: "mark" }, mark)),
        tag,
      ),
    ),
    retell &&
      stage.judged.includes(hand) &&
      h("button", {
        type: "button",
        class: "retell cover",
        "aria-label": t.table.retell(titleOf(hand)),
        "aria-pressed": stage.focus === hand,
        onclick: () => retell(hand),
      }),
  ];
}

/** Whether a hand is the one being played or told. @param {Scene} scene @param {Hand} hand */
export function inFocus({ stage: { view, event, result, focus } }, hand) {
  if (result) return focus === hand;
  if (view.turn) return view.turn.hand === hand;
  if (event?.type === "dealer_revealed") return hand === "dealer";
  return Boolean(event && "hand" in event && event.hand === hand);
}

/** @param {(Card | null)[]} cards @param {HandValue | undefined} value */
function plaque(cards, value) {
  if (!value) return null;
  return h(
    "span",
    { class: ["plaque", value.yaku && "yaku"] },
    h("small", null, sumOf(cards)),
    value.yaku
      ? h("span", null, t.base.yaku[value.yaku])
      : h("span", null, h("b", null, value.points), h("i", null, t.base.points[value.points])),
  );
}

/** @param {Scene} scene @param {Round} round @param {Hand} hand @param {boolean} secret */
function markOf({ stage }, round, hand, secret) {
  if (hand !== "dealer" && hand in round.deciders && round.settled.length)
    return t.table.marks.meets(round.settled.includes(hand) ? 2 : 3);
  const third = thirdCardOf(round, hand);
  if (third?.by === "rule") return third.drew ? t.table.marks.mustDraw : t.table.marks.mustStand;
  if (stage.judged.includes(hand)) return "";
  if (third) return third.drew ? t.table.marks.drew : t.table.marks.stood;
  if (!secret) return "";
  return backersOf(round, hand).length > 1 ? t.table.marks.backers : t.table.marks.onlyYou;
}

/** Says when a hand will be settled, while the dealer chooses a split. @param {Scene} scene @param {Round} round @param {Hand} hand */
function splitMark({ splitting }, round, hand) {
  if (!splitting || hand === "dealer" || !(hand in round.deciders)) return "";
  return t.table.marks[splitting.chosen.includes(hand) ? "now" : "later"];
}

/** The seal that says how a hand fared. @param {Scene} scene @param {Hand} hand */
function stamp({ stage }, hand) {
  const outcome = stage.judged.includes(hand) && stage.result?.outcomes[hand];
  if (!outcome) return null;
  const { pays, reason } = outcome;
  const kind = pays > 0 ? "win" : pays < 0 ? "lose" : reason === "retreat" ? reason : "tie";
  const times = Math.abs(pays) > 1 && `×${Math.abs(pays)}`;
  return h("span", { class: ["stamp", kind] }, t.table.stamps[kind], times);
}

/** @param {Scene} scene @param {Round} round @param {Hand} hand @param {string[]} marks */
function description({ stage, seat }, round, hand, marks) {
  const count = counted(round.hands[hand], round.values[hand]).replace("?", t.table.faceDown);
  const bets = backersOf(round, hand).map((backer) =>
    t.table.backedBy(nameAt(stage.view, backer.seat, seat), backer.stake),
  );
  return [t.table.hand(titleOf(hand), count), ...marks, ...bets].join(". ");
}
