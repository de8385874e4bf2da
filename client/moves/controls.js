/** @import { Child, Leaf } from "../base/dom.js" */
/** @import { Betting } from "../table/field.js" */
/** @import { Moves } from "./moves.js" */

import { button, iconButton } from "../base/controls.js";
import { t } from "../base/i18n.js";
import { FIELD_HANDS, totalOf } from "../table/hands.js";

/** @typedef {{ line?: string, detail?: string, controls?: Child }} Offer What replaces the table's own story, and the buttons below it. */

/** Up to this stake, tapping the card is quick enough. */
const FEW_TAPS = 3;
const ROUND_STAKE = 5;

/** @param {Moves} moves @param {Betting} betting @param {Leaf} hint @returns {Offer} */
export function bettingOffer(moves, { stakes, limits, held }, hint) {
  if (held) return heldOffer(moves, stakes);
  const total = totalOf(stakes);
  const shortcuts = [...new Set([ROUND_STAKE, limits.card])]
    .filter((stake) => stake > FEW_TAPS && stake <= limits.card)
    .map((stake) =>
      button(stake, () => moves.stake(stake), {
        key: `stake-${stake}`,
        class: "shortcut",
        "aria-label": t.moves.setStake(stake),
        "aria-disabled": !total,
      }),
    );
  const undo = { key: "undo", "aria-disabled": !total };
  const controls = [
    hint,
    shortcuts.length
      ? iconButton("undo", t.moves.undo, () => moves.undo(), { ...undo, class: "button shortcut" })
      : button(t.moves.undo, () => moves.undo(), { ...undo, icon: "undo", class: "minor" }),
    ...shortcuts,
    button(t.moves.bet(total), () => moves.bet(), {
      kind: "primary",
      key: "bet",
      "aria-disabled": !total || moves.resting,
    }),
  ];
  const detail = limitsInWords(limits);
  if (total) return { line: t.moves.confirmBet, detail, controls };
  return moves.squeezed ? { line: t.moves.squeezed, detail, controls } : { controls };
}

/** @param {Betting["limits"]} limits */
function limitsInWords({ card, cards, total }) {
  if (cards === 1) return t.moves.oneCard(card);
  return total < card * cards ? t.moves.inAll(card, total) : t.moves.onEach(card);
}

/** @param {Moves} moves @param {number[]} stakes @returns {Offer} */
function heldOffer(moves, stakes) {
  const { view, you } = moves.session;
  const bets = stakes.flatMap((stake, i) => (stake ? t.table.stakeOn(stake, FIELD_HANDS[i]) : []));
  return {
    detail: t.moves.held(bets),
    controls: button(t.moves.reconsider, () => moves.reconsider(), {
      key: "reconsider",
      "aria-disabled": moves.resting || Boolean(view.round?.stakes[you.seat ?? -1]),
    }),
  };
}

/** @param {Moves} moves @param {Leaf} hint @returns {Offer} */
export function decidingOffer(moves, hint) {
  const { splitting, table, turn } = moves;
  const state = { "aria-disabled": moves.resting };
  // On a stream, the buttons must not give a face-down card away.
  const yaku = table.concealing && turn?.hand !== "dealer" ? null : moves.yaku;
  const stand = yaku === "retreat" ? t.moves.retreat : t.base.stand;
  const draw = splitting?.chosen.length ? t.moves.splitAndDraw : t.base.draw;
  const kind = yaku && yaku !== "retreat" ? undefined : "primary";
  const controls = [
    hint,
    button(stand, () => moves.decide(false), { class: "dark", key: "stand", ...state }),
    button(draw, () => moves.decide(true), { kind, key: "draw", ...state }),
  ];
  if (splitting?.chosen.length) return { detail: t.moves.willSplit(splitting.chosen), controls };
  return splitting && !yaku ? { detail: t.moves.maySplit, controls } : { controls };
}
