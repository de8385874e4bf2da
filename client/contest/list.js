/** @import { ContestView, Row } from "../net/types.js" */

import { h } from "../base/dom.js";
import { guide, numeral, t } from "../base/i18n.js";
import { redrawNow } from "../base/mount.js";
import { nameTag } from "../table/chips.js";
import { podiumSteps, roundsOf } from "./rows.js";

const NAMES_ON_A_STEP = 3;
const MOVE = { duration: 600, easing: "ease-in-out" };

/**
 * @param {Row[]} rows
 * @param {{ rounds: number, closed: boolean, you?: Row | null }} contest `you` is added if it is
 *   not among the rows.
 */
export function rankingList(rows, { rounds, closed, you }) {
  const words = guide.contest;
  const all = !you || rows.some((row) => row.entry === you.entry) ? rows : [...rows, you];
  const names = all.map((row) => row.name);
  /** @param {Row} row */
  const item = ({ entry, name, score, round, rank }) =>
    h(
      "li",
      {
        class: [
          "entrant",
          rank === 1 && "first",
          !rank && "unranked",
          entry === you?.entry && "own",
        ],
        key: entry,
      },
      rank
        ? h("span", { class: "place-number" }, t.ending.place(rank))
        : h(
            "small",
            { title: closed ? words.unfinished : words.played(round, rounds) },
            closed ? "–" : `${round}/${rounds}`,
          ),
      nameTag(name, names),
      entry === you?.entry && h("small", null, t.base.you),
      h("b", null, numeral(score)),
    );
  return h("ol", { class: "entrants plain-list" }, all.map(item));
}

/** All the rows that a page has been sent. @param {ContestView} contest */
export function wholeRanking(contest) {
  const { ranking, entries } = contest;
  const words = guide.contest;
  return [
    h("p", { class: "note" }, entries ? words.entries(entries) : words.nobodyYet),
    rankingList(ranking, { ...contest, rounds: roundsOf(contest) }),
    entries > ranking.length && h("p", { class: "note" }, words.others(entries - ranking.length)),
    legend(contest),
  ];
}

/** What the rows without a place mean. @param {ContestView} contest */
export const legend = ({ ranking, closed }) =>
  ranking.some((row) => !row.finished) &&
  h("p", { class: "note" }, closed ? guide.contest.legendClosed : guide.contest.legend);

/** @param {Row[]} ranking */
export function podium(ranking) {
  const steps = podiumSteps(ranking).map(({ rank, rows }) => {
    const names = rows.slice(0, NAMES_ON_A_STEP).map((row) => row.name);
    const more = rows.length - names.length;
    return h(
      "li",
      { class: "contest-step", "data-rank": rank },
      h(
        "div",
        { class: "step-names" },
        names.map((name) => h("p", { dir: "auto" }, rows.length > 1 ? nameTag(name, names) : name)),
        more > 0 && h("small", null, guide.contest.others(more)),
      ),
      h(
        "div",
        { class: "step-block" },
        h("span", { class: "place-number" }, t.ending.place(rank)),
        h("b", null, guide.contest.points(numeral(rows[0].score))),
      ),
    );
  });
  return h(
    "section",
    { class: "contest-podium cloth panel", key: "podium" },
    h("h2", null, guide.contest.result),
    steps.length ? h("ol", { class: "plain-list" }, steps) : h("p", null, guide.contest.noFinisher),
  );
}

/** Draws a change at once, and slides each row from where it was. @param {() => void} change */
export function redrawMoving(change) {
  const rows = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".entrant")]);
  const tops = rows.map((row) => row.offsetTop);
  change();
  redrawNow();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const moves = rows.map((row, index) => (row.isConnected ? tops[index] - row.offsetTop : 0));
  moves.forEach((by, index) => {
    if (by) rows[index].animate({ transform: [`translateY(${by}px)`, "none"] }, MOVE);
  });
}
