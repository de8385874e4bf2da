/** @import { Rules } from "../net/types.js" */

import { h } from "../base/dom.js";
import { guide, t } from "../base/i18n.js";
import { NAMED_RULES } from "../generated/facts.js";
import { cards, YAKU_RANKS } from "./figures.js";

const { standard, kansai, strong_dealer } = NAMED_RULES;
const RULE_SETS = { standard, kansai, strong_dealer };

/**
 * The six switches, each with its setting in a word or two and in a sentence.
 * @param {Rules} rules
 * @returns {{ name: string, brief: string, full: string, ranks?: number[] | false }[]}
 */
function describe({ must_draw_low, may_draw_high, ties, arashi, kuppin, shippin }) {
  const { sets, room } = guide;
  return [
    must_draw_low
      ? { name: sets.low, brief: sets.mustDraw, full: room.mustDraw }
      : { name: sets.low, brief: sets.free, full: room.lowFree },
    may_draw_high
      ? { name: sets.high, brief: sets.free, full: room.highFree }
      : { name: sets.high, brief: sets.mustStand, full: room.mustStand },
    ties === "push"
      ? { name: sets.ties, brief: sets.push, full: room.push }
      : { name: sets.ties, brief: sets.dealerWins, full: room.dealerWins },
    {
      name: t.base.yaku.arashi,
      brief: sets.sides[arashi ? "both" : "off"],
      full: arashi ? room.arashi : room.noArashi,
      ranks: arashi && YAKU_RANKS.arashi,
    },
    {
      name: t.base.yaku.kuppin,
      brief: sets.sides[kuppin ? "dealer" : "off"],
      full: kuppin ? room.kuppin : room.noKuppin,
      ranks: kuppin && YAKU_RANKS.kuppin,
    },
    {
      name: t.base.yaku.shippin,
      brief: sets.sides[shippin],
      full: room.shippin[shippin],
      ranks: shippin !== "off" && YAKU_RANKS.shippin,
    },
  ];
}

/** The named sets side by side, with whatever differs from the standard in bold. */
export function comparison() {
  const columns = Object.values(RULE_SETS).map(describe);
  const names = Object.keys(RULE_SETS).map((name) => Reflect.get(t.base.ruleSets, name));
  const rows = columns[0].map((standard, row) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, standard.name),
      columns.map(({ [row]: { brief } }) =>
        h("td", null, brief === standard.brief ? brief : h("strong", null, brief)),
      ),
    ),
  );
  const head = [guide.sets.rule, ...names].map((name) => h("th", { scope: "col" }, name));
  return h(
    "table",
    { class: "help-sets" },
    h("thead", null, h("tr", null, head)),
    h("tbody", null, rows),
  );
}

/** @param {Rules} rules */
export const explanation = (rules) =>
  h(
    "dl",
    { class: "help-room" },
    describe(rules).map(({ name, brief, full, ranks }) =>
      h(
        "div",
        null,
        h("dt", null, name, " ", h("span", null, brief)),
        h("dd", null, h("p", null, full), ranks && cards(ranks)),
      ),
    ),
  );
