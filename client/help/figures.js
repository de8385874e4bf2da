/** @import { Child } from "../base/dom.js" */

import { h } from "../base/dom.js";
import { guide, t } from "../base/i18n.js";
import { withReadings } from "../base/ruby.js";
import { createCard } from "../cards/card.js";

/** @param {string} text */
export const paragraph = (text) => h("p", null, withReadings(text));

/**
 * Cards side by side, in the viewer's deck unless one is named. No two share a suit or picture.
 * @param {number[]} ranks
 * @param {string} [deck]
 */
export const cards = (ranks, deck) =>
  h(
    "span",
    { class: "help-cards", role: "img", "aria-label": guide.cards(ranks) },
    ranks.map((rank, copy) => createCard((rank - 1) * 4 + copy, deck)),
  );

export const faceDown = () =>
  h("span", { class: "help-cards", role: "img", "aria-label": guide.faceDown }, createCard(null));

/** A patch of the table to lay an example on. @param {...Child} children */
export const felt = (...children) => h("div", { class: "help-felt" }, ...children);

/** @param {Child} picture @param {...Child} caption */
export const captioned = (picture, ...caption) =>
  h("div", { class: "help-captioned" }, picture, ...caption);

/** @param {string} text */
export const label = (text) => h("span", null, text);

/** @param {number[]} ranks */
const count = (ranks) => ranks.reduce((sum, rank) => sum + rank) % 10;

/** @param {number[]} ranks */
const namedCount = (ranks) => h("b", null, `${count(ranks)} ${t.base.points[count(ranks)]}`);

/** A hand over its sum, as in 7 + 8 → 5 Goke. @param {number[]} ranks */
export const summed = (ranks) =>
  captioned(cards(ranks), h("span", null, `${ranks.join(" + ")} → `, namedCount(ranks)));

/**
 * The four field cards, with a bet on the second if `stake` is given.
 * @param {number} [stake]
 */
export const field = (stake) =>
  h(
    "div",
    { class: "help-field" },
    [5, 7, 10, 6].map((rank, index) =>
      captioned(cards([rank]), label("ABCD"[index]), stake && index === 1 ? chip(stake) : null),
    ),
  );

/** @param {number} stake */
const chip = (stake) =>
  h("span", { class: "help-chip", role: "img", "aria-label": guide.stake(stake) }, stake);

/** Your hand and the dealer's, side by side. @param {number[]} yours @param {number[]} dealers
 * @param {string} [yaku] The name of your hand, where it is a yaku. */
export const duel = (yours, dealers, yaku) => [
  captioned(cards(yours), label(t.base.you), yaku ? h("b", null, yaku) : namedCount(yours)),
  captioned(cards(dealers), label(t.base.dealer), namedCount(dealers)),
];
