/** @import { Hand, Round } from "../net/types.js" */
/** @import { Betting } from "./field.js" */
/** @import { Stage } from "./stage.js" */

import { h } from "../base/dom.js";
import { language, t } from "../base/i18n.js";
import { once } from "../base/patch.js";
import { nameTag } from "./chips.js";
import { field } from "./field.js";
import { cardFace, handParts, inFocus } from "./hand.js";

/**
 * @typedef {object} Scene
 * @property {Stage} stage
 * @property {number | null} seat The viewer's.
 * @property {Betting | null} betting
 * @property {((hand: Hand) => void) | null} retell Set once a showdown is over.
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
  return h(
    "section",
    { class: "felt", "aria-label": t.table.felt },
    once("gauge", gauge),
    round && [dealerRow(scene, round), field(scene, round), yakuMoment(scene, round)],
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
  }).observe(element);
  return element;
}

/** @param {Scene} scene @param {Round} round */
function dealerRow(scene, round) {
  const name =
    round.dealer === scene.seat ? t.base.you : scene.stage.view.seats[round.dealer]?.name;
  return h(
    "div",
    { class: ["dealer-row", round.values.dealer && "counted"] },
    h(
      "div",
      { class: "dealer-name" },
      h("span", { class: "seal", "aria-hidden": true }, t.table.dealerSeal),
      h("small", { class: language() === "ja" ? "visually-hidden" : null }, t.base.dealer),
      nameTag(name ?? ""),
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
  );
}

/** @param {Scene} scene @param {Round} round */
function yakuMoment({ stage: { focus }, retell }, round) {
  const yaku = focus && !retell && round.values[focus]?.yaku;
  if (!yaku) return null;
  return h(
    "div",
    {
      class: ["yaku-moment", focus === "dealer" && "low"],
      key: `yaku-${focus}`,
      "aria-hidden": true,
    },
    h("b", { lang: "ja" }, YAKU_IN_KANA[yaku]),
    language() !== "ja" && h("span", null, t.base.yaku[yaku]),
  );
}
