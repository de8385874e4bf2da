/** @import { CrowdResult, FieldHand } from "../net/types.js" */
/** @import { Crowd } from "./crowd.js" */

import { h } from "../base/dom.js";
import { signed, t } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { cardFace } from "../table/hand.js";
import { FIELD_HANDS, nameOf, rankOf, totalOf } from "../table/hands.js";

/** What the crowd adds to a hand on the felt: how it leans, how that went, and the viewer's pick.
 * @param {Crowd} crowd @param {FieldHand} hand @param {boolean} playing Whether the viewer is one of them. */
export function crowdOn(crowd, hand, playing) {
  const { picks, result, table } = crowd;
  const index = FIELD_HANDS.indexOf(hand);
  const share = Math.round((100 * picks[index]) / (totalOf(picks) || 1));
  const pays = result?.pays[index];
  const own = playing && crowd.picked === hand;
  const cards = table.stage.view.round?.hands[hand] ?? [];
  const inviting = playing && crowd.open;
  return [
    h(
      "p",
      { class: ["lean", own && "own"], vars: { share: `${share}%` } },
      h("span", { class: "visually-hidden" }, own ? t.crowd.youAndCrowd : t.crowd.crowd),
      pays === undefined && icon("person"),
      `${share}%`,
      pays !== undefined &&
        h("b", { class: [pays > 0 && "gain", pays < 0 && "loss"] }, signed(pays)),
    ),
    result && cards.length === 1 && playedOut(result, hand),
    inviting &&
      h(
        "button",
        {
          type: "button",
          class: "back cover",
          "aria-label": t.crowd.back(hand, rankOf(cards[0] ?? 0)),
          "aria-pressed": own,
          onclick: () => crowd.pick(hand),
        },
        h(
          "span",
          { class: "draft" },
          h("span", { class: ["spot", own && "taken"] }, own && icon("person")),
        ),
      ),
  ];
}

/** The cards that a hand without backers would have had. @param {CrowdResult} result @param {FieldHand} hand */
function playedOut({ hands, values }, hand) {
  const value = values[hand];
  return h(
    "div",
    { class: "played-out" },
    h("span", null, hands[hand]?.slice(1).map(cardFace)),
    value && h("small", null, nameOf(value)),
  );
}
