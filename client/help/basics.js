// The chapters that teach the game, in the order in which a newcomer needs them.

import { h } from "../base/dom.js";
import { guide, signed, t } from "../base/i18n.js";
import { DECKS } from "../cards/card.js";
import {
  captioned,
  cards,
  duel,
  faceDown,
  felt,
  field,
  label,
  summed,
  YAKU_RANKS,
} from "./figures.js";

/** @param {string} text */
export const paragraph = (text) => h("p", null, text);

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
        label(plant),
      ),
    ),
  ),
  paragraph(guide.months.decks),
  felt(
    DECKS.map((deck, index) => captioned(cards([9], deck), label(guide.months.deckNames[index]))),
  ),
];

export function round() {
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
  const steps = guide.round.steps.map(([title, text], index) =>
    h(
      "li",
      { class: "help-pair" },
      h("div", null, h("h4", null, title), paragraph(text)),
      felt(pictures[index]),
    ),
  );
  return [h("ol", { class: "help-steps plain-list" }, steps)];
}

export const third = () => [
  paragraph(guide.third.text),
  h(
    "dl",
    { class: "help-third" },
    guide.third.rows.map(([count, rule]) =>
      h("div", null, h("dt", null, count), h("dd", null, rule)),
    ),
  ),
];

export function payment() {
  const examples = [
    { hands: duel([5, 4], [1, 6]), gain: 2 },
    { hands: duel([2, 4], [1, 6]), gain: -2 },
    { hands: duel([8, 9], [1, 6]), gain: 0 },
    { hands: duel([2, 2, 2], [1, 6], t.base.yaku.arashi), gain: 6 },
  ];
  const results = examples.map(({ hands, gain }, index) =>
    h(
      "li",
      null,
      h(
        "p",
        null,
        label(guide.payment.outcomes[index]),
        " ",
        h("b", { class: [gain > 0 && "gain", gain < 0 && "loss"] }, signed(gain)),
      ),
      felt(hands),
    ),
  );
  return [paragraph(guide.payment.text), h("ul", { class: "help-payments plain-list" }, results)];
}

export const yaku = () => [
  paragraph(guide.yaku.text),
  .../** @type {const} */ (["arashi", "kuppin", "shippin"]).map((name) =>
    h(
      "div",
      { class: "help-pair" },
      h("div", null, h("h4", null, t.base.yaku[name]), paragraph(guide.yaku[name])),
      felt(cards(YAKU_RANKS[name])),
    ),
  ),
  paragraph(guide.yaku.clash),
];
