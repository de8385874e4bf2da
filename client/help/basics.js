// The chapters that teach the game, in the order in which a newcomer needs them.

/** @import { Rules } from "../net/types.js" */

import { h } from "../base/dom.js";
import { guide, signed, t } from "../base/i18n.js";
import { annotated } from "../base/ruby.js";
import { DECKS } from "../cards/card.js";
import { MULTIPLIERS } from "../generated/facts.js";
import {
  captioned,
  cards,
  duel,
  faceDown,
  felt,
  field,
  label,
  paragraph,
  summed,
} from "./figures.js";

const hiddenDealer = () => captioned(faceDown(), label(t.base.dealer));

export const table = () => [
  paragraph(guide.table.roles),
  h(
    "div",
    { class: "help-felt help-table" },
    hiddenDealer(),
    captioned(field(2), label(guide.table.field)),
  ),
  paragraph(guide.table.match),
];

export const counting = () => [
  paragraph(guide.counting.text),
  felt(summed([7, 8]), summed([10, 4, 5])),
  paragraph(guide.counting.names),
  h(
    "ul",
    { class: "help-points plain-list" },
    t.base.points.map((name, points) => h("li", null, h("b", null, points), " ", name)),
  ),
];

export const months = () => [
  paragraph(guide.months.text),
  h(
    "div",
    { class: "help-felt help-months" },
    guide.months.plants.map((plant, month) =>
      captioned(
        cards([month + 1], "hanafuda"),
        h("b", null, guide.months.names[month]),
        h("span", null, annotated(plant, guide.months.readings[month])),
      ),
    ),
  ),
  paragraph(guide.months.decks),
  felt(
    DECKS.map((deck, index) => captioned(cards([9], deck), label(guide.months.deckNames[index]))),
  ),
];

/** @param {Rules} rules */
export function round(rules) {
  // One bet, followed from the deal to the showdown.
  const pictures = [
    [field(), hiddenDealer()],
    field(2),
    [
      captioned(
        h("span", { class: "help-cards" }, cards([7]), faceDown()),
        label(guide.round.othersSee),
      ),
      captioned(cards([7, 8]), label(guide.round.youSee)),
    ],
    [summed([7, 8]), summed([7, 8, 3])],
    summed([2, 4]),
    duel([7, 8, 3], [2, 4]),
  ];
  const steps = guide.round
    .steps(rules)
    .map(([title, text], index) =>
      h(
        "li",
        { class: "help-pair" },
        h("div", null, h("h4", null, title), paragraph(text)),
        felt(pictures[index]),
      ),
    );
  return [h("ol", { class: "help-steps plain-list" }, steps)];
}

/** @param {Rules} rules */
export const third = (rules) => [
  paragraph(guide.third.text),
  h(
    "dl",
    { class: "help-third" },
    thirdRows(rules).map(([count, rule]) =>
      h("div", null, h("dt", null, count), h("dd", null, rule)),
    ),
  ),
];

/** @param {Rules} rules */
function thirdRows(rules) {
  const { draws, stands, choice, pairs, yaku } = guide.third;
  return [
    ["0–3", rules.must_draw_low ? draws : choice],
    ["4–6", choice],
    ["7–9", rules.may_draw_high ? choice : stands],
    ...(rules.pair_may_draw && !rules.may_draw_high ? [[pairs, choice]] : []),
    ...(rules.kuppin || rules.shippin !== "off" || rules.retreat ? [yaku] : []),
  ];
}

/** @param {Rules} rules */
export function payment(rules) {
  const { higher, lower, push, dealer, arashi } = guide.payment;
  const examples = [
    { text: higher, hands: duel([5, 4], [1, 6]), gain: 2 },
    { text: lower, hands: duel([2, 4], [1, 6]), gain: -2 },
    {
      ...(rules.ties === "push" ? { text: push, gain: 0 } : { text: dealer, gain: -2 }),
      hands: duel([8, 9], [1, 6]),
    },
  ];
  if (rules.arashi) {
    const hands = duel([2, 2, 2], [1, 6], t.base.yaku.arashi);
    examples.push({ text: arashi, hands, gain: 2 * MULTIPLIERS.arashi });
  }
  const results = examples.map(({ text, hands, gain }) =>
    h(
      "li",
      null,
      h(
        "p",
        null,
        label(text),
        " ",
        h("b", { class: [gain > 0 && "gain", gain < 0 && "loss"] }, signed(gain)),
      ),
      felt(hands),
    ),
  );
  return [paragraph(guide.payment.text), h("ul", { class: "help-payments plain-list" }, results)];
}

/** The yaku that these rules have, from the strongest down. @param {Rules} rules */
export function yaku(rules) {
  const words = guide.yaku;
  const pays = rules.yaku_pay ?? 1;
  /** @type {[keyof typeof t.base.yaku, number[], string | false | undefined][]} */
  const all = [
    ["doshippin", [10, 10, 1], rules.doshippin && words.doshippin(MULTIPLIERS.doshippin)],
    ["arashi", [3, 3, 3], rules.arashi && words.arashi],
    ["kuppin", [9, 1], rules.kuppin && words.kuppin(pays)],
    ["shippin", [4, 1], rules.shippin !== "off" && words.shippin(pays, rules.shippin === "dealer")],
    ["retreat", [4, 6], rules.retreat && words.retreat],
  ];
  const played = all.flatMap(([name, ranks, text]) =>
    text
      ? h(
          "div",
          { class: "help-pair" },
          h("div", null, h("h4", null, t.base.yaku[name]), paragraph(text)),
          felt(cards(ranks)),
        )
      : [],
  );
  return [paragraph(played.length ? words.text : words.none), ...played];
}
