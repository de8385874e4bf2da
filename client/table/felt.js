/** @import { Child } from "../base/dom.js" */
/** @import { FieldHand, Hand, Round } from "../net/types.js" */
/** @import { Betting, Splitting } from "./field.js" */
/** @import { Stage } from "./stage.js" */

import { h } from "../base/dom.js";
import { language, t } from "../base/i18n.js";
import { once } from "../base/patch.js";
import { namesIn, nameTag } from "./chips.js";
import { field } from "./field.js";
import { cardFace, handParts, inFocus } from "./hand.js";
import { backersOf, domaeLeft, FIELD_HANDS, yetToBet } from "./hands.js";
import { withReadings } from "./readings.js";

/**
 * @typedef {object} Handles What the viewer can do with the field's hands, and what others add.
 * @property {Betting | null} [betting]
 * @property {Splitting | null} [splitting]
 * @property {Child} [curtain] Hangs over the cards.
 * @property {((hand: FieldHand) => Child) | null} [beneath] The crowd's part of a hand.
 */

/**
 * @typedef {Handles & { stage: Stage, seat: number | null, retell: ((hand: Hand) => void) | null }} Scene
 *   `seat` is the viewer's, and `retell` is set once a showdown is over.
 */

const YAKU_IN_KANA = {
  arashi: "アラシ",
  kuppin: "クッピン",
  shippin: "シッピン",
  retreat: "四六の逃げ",
  doshippin: "ドシッピン",
};

/** @param {Scene} scene */
export function felt(scene) {
  const { round } = scene.stage.view;
  const chips = FIELD_HANDS.map((hand) => (round ? backersOf(round, hand).length : 0));
  return h(
    "section",
    {
      class: ["felt", scene.beneath && "with-crowd"],
      "aria-label": t.table.felt,
      vars: { "chip-rows": Math.ceil(Math.max(...chips) / 3) },
    },
    once("gauge", gauge),
    round && [dealerRow(scene, round), field(scene, round), yakuMoment(scene, round)],
    scene.curtain,
  );
}

/** Tells the stylesheet how much room the cards have. iOS 15 has no container queries. */
function gauge() {
  const element = h("div", { class: "gauge" });
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    if (!width) return;
    const { style, classList } = document.documentElement;
    style.setProperty("--felt-width", `${width}px`);
    style.setProperty("--felt-height", `${height}px`);
    classList.toggle("wide-felt", width > Math.max(560, height * 1.35));
    classList.toggle("low-felt", height < 400);
  }).observe(element);
  return element;
}

/** @param {Scene} scene @param {Round} round */
function dealerRow(scene, round) {
  const { view } = scene.stage;
  const name = round.dealer === scene.seat ? t.base.you : view.seats[round.dealer]?.name;
  const left = yetToBet(round).length ? domaeLeft(view) : null;
  return h(
    "div",
    { class: ["dealer-row", (round.values.dealer || left !== null) && "deckless"] },
    h(
      "div",
      { class: "dealer-name" },
      h("span", { class: "seal", "aria-hidden": true }, t.table.dealerSeal),
      h("span", { class: "caption" }, t.table.dealerCaption),
      nameTag(name ?? "", namesIn(view)),
    ),
    h(
      "div",
      {
        class: ["dealer-hand", inFocus(scene, "dealer") && "focus"],
        "data-hand": "dealer",
      },
      handParts(scene, round, "dealer"),
    ),
    h("div", { class: "deck" }, cardFace(null)),
    left !== null &&
      h(
        "p",
        { class: "domae" },
        h("span", { class: "caption" }, withReadings(t.table.domae, round.round)),
        h("b", null, t.table.domaeLeft(left)),
      ),
  );
}

/** @param {Scene} scene @param {Round} round */
function yakuMoment({ stage: { focus, result }, retell }, round) {
  const yaku = focus && !retell && round.values[focus]?.yaku;
  if (!yaku || !result) return null;
  const paid = Object.values(result.outcomes).map(({ pays }) => -pays);
  const pays = result.outcomes[focus]?.pays ?? Math.max(...paid);
  return h(
    "div",
    {
      class: ["yaku-moment", yaku],
      key: `yaku-${focus}`,
      "aria-hidden": true,
    },
    h("b", { lang: "ja" }, YAKU_IN_KANA[yaku]),
    language() !== "ja" && h("span", null, t.base.yaku[yaku]),
    pays > 1 && h("b", null, `×${pays}`),
  );
}
