/** @import { Seat } from "../net/protocol.js" */
/** @import { Stage } from "./stage.js" */
import { h } from "../base/dom.js";
import { numeral, signed } from "../base/i18n.js";
import { t as words } from "../base/strings.js";
import { crest, nameTag } from "./chips.js";
import { t } from "./strings.js";

/** @param {Stage} stage @param {number | null} viewer */
export function seatRow(stage, viewer) {
  const plates = stage.view.seats.map((seat, index) => seat && plate(stage, seat, index, viewer));
  return h("ul", { class: "seats plain-list", "aria-label": t.seats }, plates);
}

/** @param {Stage} stage @param {Seat} seat @param {number} index @param {number | null} viewer */
function plate({ view, result }, seat, index, viewer) {
  const toPlay = view.turn?.seat === index;
  const delta = result && seat.score - (result.scores[index] - result.deltas[index]);
  const state = stateOf(seat) ?? (toPlay && t.states.turn);
  return h(
    "li",
    {
      class: ["seat", toPlay && "to-play", index === viewer && "own", seat.away && "away"],
      key: `seat-${index}`,
      "data-seat": index,
    },
    crest(index, seat, index === viewer),
    nameTag(index === viewer ? words.you : seat.name),
    view.round?.dealer === index &&
      h("span", { class: "seal", role: "img", "aria-label": words.dealer }, t.dealerSeal),
    h(
      "span",
      { class: "score" },
      h("b", { role: "img", "aria-label": t.score(numeral(seat.score)) }, numeral(seat.score)),
      !!delta && h("small", { class: delta > 0 ? "gain" : "loss" }, signed(delta)),
    ),
    state && h("span", { class: "state" }, state),
  );
}

/** @param {Seat} seat */
function stateOf({ covered, away, reserved, ready }) {
  if (covered) return t.states.covered;
  if (away) return t.states.away;
  if (reserved) return t.states.reserved;
  return ready ? t.states.ready : null;
}
