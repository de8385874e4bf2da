/** @import { MatchEnded, Player, RoundSettled, Standing } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */
/** @import { Crowd } from "../crowd/crowd.js" */
/** @import { Moves } from "../moves/moves.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { isolated, numeral, signed, t } from "../base/i18n.js";
import { reviewButton } from "../coach/entry.js";
import { crowdStandings } from "../crowd/standings.js";
import { ratingOffer } from "../feedback/slots.js";
import { scoreChart, startingScores } from "../history/chart.js";
import { roundHistory } from "../history/rounds.js";
import { welcome } from "../lobby/lobby.js";
import { replayLinks } from "../replay/links.js";
import { crest, nameTag } from "../table/chips.js";

/** @typedef {{ session: Joined, moves: Moves, crowd: Crowd, clean: boolean,
 *   showLobby: (shown: boolean) => void }} Room What this needs of one. */

const PETALS = 14;

/** @param {Room} room @param {MatchEnded} ended */
export function ending(room, ended) {
  const { session, clean } = room;
  const { results, standings } = session.view;
  const seat = seatInMatch(session, ended);
  /** @param {string} title @param {Node} content */
  const sheet = (title, content) =>
    h("section", { class: "paper panel stack", key: title }, h("h2", null, title), content);
  const matches = Math.max(0, ...standings.map((standing) => standing.matches));
  return h(
    "main",
    { class: "ending", key: "ending" },
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        podium(ended, results, seat),
        crowdStandings(room.crowd),
        welcome(session),
        results.length > 0 && sheet(t.ending.chart, scoreChart(results, ended.players, seat)),
      ),
      h(
        "div",
        { class: "stack" },
        reviewButton(session, seat),
        !clean && replayLinks(session.view, seat),
        matches > 1 && sheet(t.ending.totals(matches), totals(standings)),
        results.length > 0 &&
          !clean &&
          sheet(t.ending.history, roundHistory(results, ended.players, seat)),
        !clean && ratingOffer(),
      ),
    ),
    session.you.access === "invited" && rematchBar(room),
  );
}

/** Where the viewer played, even if they have since moved, stood up or changed their name.
 * @param {Joined} session @param {MatchEnded} ended */
function seatInMatch({ view, you }, { players }) {
  const name = [...view.standings, ...view.seats].find((who) => who?.person === you.person)?.name;
  const seat = players.findIndex((player) => player.kind === "human" && player.name === name);
  return seat < 0 ? null : seat;
}

/** @param {MatchEnded} ended @param {RoundSettled[]} results @param {number | null} viewer */
export function podium({ players, scores, winners, early }, results, viewer) {
  /** @param {number} seat */
  const nameAt = (seat) => (seat === viewer ? t.base.you : players[seat].name);
  const won = viewer !== null && winners.includes(viewer);
  const headline =
    won && winners.length === 1
      ? t.ending.youWin
      : t.ending.winners(winners.map(nameAt).map(isolated));
  const start = results.length ? startingScores(results) : scores;
  const ranked = scores.map((score, seat) => ({ score, seat })).sort((a, b) => b.score - a.score);
  const rows = ranked.map(({ score, seat }) =>
    h(
      "li",
      { class: ["rank", winners.includes(seat) && "first", seat === viewer && "own"] },
      h(
        "span",
        { class: "place-number" },
        t.ending.place(scores.filter((other) => other > score).length + 1),
      ),
      crest(seat, players[seat], seat === viewer),
      h("span", { class: "who" }, nameTag(nameAt(seat)), levelOf(players[seat])),
      h("small", null, signed(score - start[seat])),
      h("b", null, numeral(score)),
    ),
  );
  const petals = Array.from({ length: PETALS }, (_, index) => h("i", { vars: { index } }));
  return h(
    "section",
    { class: "podium cloth panel stack" },
    won && h("div", { class: "petals" }, petals),
    h("span", { class: "victory", lang: "ja", "aria-hidden": true }, t.ending.victory),
    h("h2", { tabindex: -1, "data-first-move": true }, headline),
    early && h("p", { class: "note" }, t.ending.early),
    h("ol", { class: "ranks plain-list" }, rows),
  );
}

/** @param {Player} player */
const levelOf = ({ kind, level }) =>
  kind === "cpu" && level && h("small", null, t.base.levels[level]);

/** @param {Standing[]} standings */
function totals(standings) {
  const ranked = [...standings].sort((a, b) => b.wins - a.wins || b.points - a.points);
  const rows = ranked.map(({ name, matches, wins, points }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, nameTag(name)),
      [matches, wins, signed(points)].map((figure) => h("td", null, figure)),
    ),
  );
  const heads = Object.values(t.ending.columns).map((name) => h("th", { scope: "col" }, name));
  return h(
    "table",
    { class: "totals" },
    h("thead", null, h("tr", null, heads)),
    h("tbody", null, rows),
  );
}

/** @param {Room} room */
function rematchBar(room) {
  const { session, moves } = room;
  const toLobby = button(t.ending.change, () => moves.guarded(() => room.showLobby(true)), {
    "aria-disabled": moves.resting,
  });
  if (!session.you.host)
    return h("div", { class: "action-bar" }, h("p", { class: "note" }, t.ending.waiting), toLobby);
  const again = () => moves.guarded(() => session.send({ type: "start" }));
  return h(
    "div",
    { class: "action-bar" },
    toLobby,
    button(t.ending.playAgain, again, {
      kind: "primary",
      class: "large",
      "aria-disabled": moves.resting,
    }),
  );
}
