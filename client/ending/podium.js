/** @import { MatchEnded, RoundSettled } from "../net/types.js" */
/** @import { Tenure } from "../history/cast.js" */

import { h } from "../base/dom.js";
import { isolated, numeral, signed, t } from "../base/i18n.js";
import { castOf, headline } from "../history/cast.js";
import { startingScores } from "../history/chart.js";
import { crest, nameTag } from "../table/chips.js";

const PETALS = 14;

/** @param {MatchEnded} ended @param {RoundSettled[]} results @param {number | null} viewer @param {Tenure} [tenure] */
export function podium(ended, results, viewer, tenure) {
  const { players, scores, winners, early } = ended;
  const cast = castOf(players, viewer, tenure, results.length);
  const names = cast.map((player) => player.shown);
  const played = results.length > 0;
  /** @param {{ score: number, seat: number }} place */
  function row({ score, seat }) {
    const { own, level, holder } = cast[seat];
    const notes = [
      level && t.base.levels[level],
      holder && holder.from_round > 1 && t.ending.since(holder.from_round),
    ];
    return h(
      "li",
      { class: ["rank", winners.includes(seat) && "first", own && "own"] },
      h(
        "span",
        { class: "place-number" },
        t.ending.place(scores.filter((other) => other > score).length + 1),
      ),
      crest(seat, cast[seat], own),
      h(
        "span",
        { class: "who" },
        nameTag(names[seat], names),
        notes.map((note) => note && h("small", null, note)),
      ),
      h("small", null, signed(score - (holder?.from_score ?? startingScores(results)[seat]))),
      h("b", null, numeral(score)),
    );
  }
  const ranked = scores.map((score, seat) => ({ score, seat })).sort((a, b) => b.score - a.score);
  const won = winners.some((seat) => cast[seat].own);
  // The seal says "won". On a device that is passed round, it is read as the named winner's.
  const lost = !won && viewer !== null && Boolean(tenure?.person);
  const petals = Array.from({ length: PETALS }, (_, index) => h("i", { vars: { index } }));
  return h(
    "section",
    { class: ["podium cloth panel stack", players.length > 6 && "large-table"] },
    played && won && h("div", { class: "petals" }, petals),
    played &&
      !lost &&
      h("span", { class: "victory", lang: "ja", "aria-hidden": true }, t.ending.victory),
    h("h2", { tabindex: -1, "data-first-move": true }, headline(ended, results, viewer, tenure)),
    early && h("p", { class: "note" }, t.ending.early),
    played && h("ol", { class: "ranks plain-list" }, ranked.map(row)),
    tenure && leavers(tenure, results.length),
  );
}

/** What those who gave up a seat won or lost in it. @param {Tenure} tenure @param {number} rounds Those settled. */
function leavers({ holders, person }, rounds) {
  return holders.map((holder) => {
    const next = holders.find(
      ({ seat, from_round }) => seat === holder.seat && from_round > holder.from_round,
    );
    if (!holder.person || !next || next.from_round > rounds) return null;
    const name = holder.person === person ? t.base.you : isolated(holder.name);
    const gain = signed(next.from_score - holder.from_score);
    return h("p", { class: "note leaver" }, t.ending.left(name, next.from_round - 1, gain));
  });
}
