/** @import { Seat } from "../net/types.js" */
/** @import { Stage } from "./stage.js" */

import { h } from "../base/dom.js";
import { numeral, signed, t } from "../base/i18n.js";
import { crest, namesIn, nameTag } from "./chips.js";
import { stillChoosing } from "./hands.js";

/** @param {number} seats */
export const hasTwoRows = (seats) => seats > 4;

/** @param {Stage} stage @param {number | null} viewer */
export function seatRow(stage, viewer) {
  const plates = stage.view.seats.map((seat, index) => seat && plate(stage, seat, index, viewer));
  return h("ul", { class: "seats plain-list", "aria-label": t.table.seats }, plates);
}

/** @param {Stage} stage @param {Seat} seat @param {number} index @param {number | null} viewer */
function plate({ view, result }, seat, index, viewer) {
  const choosing = stillChoosing(view).includes(index);
  const toPlay = choosing || (view.turn?.seat === index && view.turn.ask !== "bet");
  const delta = result && seat.score - (result.scores[index] - result.deltas[index]);
  const state = stateOf(seat) ?? (toPlay && (choosing ? "choosing" : "turn"));
  const [score, change] = [numeral(seat.score), delta ? signed(delta) : ""];
  const figures = score.length + change.length;
  const dealing = view.round?.dealer === index;
  return h(
    "li",
    {
      class: [
        "seat",
        toPlay && "to-play",
        index === viewer && "own",
        seat.away && "away",
        dealing && "dealing",
        change && "changed",
        state && "stated",
        state === "ready" && "ready",
        (score.length > 3 || figures > 5) && "long-figures",
      ],
      vars: { figures },
      key: `seat-${index}`,
      "data-seat": index,
      "data-short-state": state && t.table.shortStates[state],
    },
    crest(index, seat, index === viewer),
    nameTag(index === viewer ? t.base.you : seat.name, namesIn(view)),
    dealing &&
      h("span", { class: "seal", role: "img", "aria-label": t.base.dealer }, t.table.dealerSeal),
    h(
      "span",
      { class: "score" },
      h("b", { role: "img", "aria-label": t.table.score(score) }, score),
      !!delta && h("small", { class: delta > 0 ? "gain" : "loss" }, change),
    ),
    state && h("span", { class: "state", "data-state": state }, t.table.states[state]),
  );
}

/** @param {Seat} seat */
function stateOf({ covered, away, reserved, ready, bet_ready }) {
  if (covered) return "covered";
  if (away) return "away";
  if (reserved) return "reserved";
  return ready || bet_ready ? "ready" : null;
}
