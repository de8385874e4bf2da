/** @import { MatchEnded } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */
/** @import { Crowd } from "../crowd/crowd.js" */
/** @import { Moves } from "../moves/moves.js" */
/** @import { Table } from "../table/table.js" */

import { button, fold } from "../base/controls.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { reviewButton } from "../coach/entry.js";
import { contestViews } from "../contest/entry.js";
import { crowdStandings } from "../crowd/standings.js";
import { dealCheck } from "../fairness/entry.js";
import { ratingOffer } from "../feedback/slots.js";
import { tenureIn } from "../history/cast.js";
import { scoreChart } from "../history/chart.js";
import { roundHistory } from "../history/rounds.js";
import { mayLead, startNoteForGuest } from "../lobby/host.js";
import { isComingBack, welcome } from "../lobby/joining.js";
import { houseRules, startMatch } from "../lobby/lobby.js";
import { queue } from "../lobby/places.js";
import { holdingOf } from "../net/holders.js";
import { isSetTable } from "../net/set-table.js";
import { progressLine } from "../progress/summary.js";
import { recordPath, replayLinks, replayPath } from "../replay/links.js";
import { claimsPanel } from "../returning/entry.js";
import { season, totalsPanel } from "../season/entry.js";
import { nextStep } from "./next-step.js";
import { podium } from "./podium.js";
import { setTableBar, setTableResult } from "./set-table.js";

/** @typedef {{ session: Joined, table: Table, moves: Moves, crowd: Crowd, clean: boolean,
 *   sawEnd?: { match: number, at: Date },
 *   showLobby: (shown: boolean) => void }} Room What this needs of one. */

/** @param {Room} room @param {MatchEnded} ended */
export function ending(room, ended) {
  const { session, clean } = room;
  const { results, watch_code, match } = session.view;
  const [seat, tenure] = [seatInMatch(session, ended), tenureIn(session)];
  const invited = session.you.access === "invited";
  const review = reviewButton(session, seat);
  /** @param {string} title @param {Node} content */
  const sheet = (title, content) =>
    h("section", { class: "paper panel stack", key: title }, h("h2", null, title), content);
  const comingBack = isComingBack(session);
  const played = results.length > 0;
  const details = () =>
    fold("details", t.ending.details, [
      replayLinks(session.view, seat),
      played && [dealCheck(results), roundHistory(results, ended.players, seat, tenure)],
    ]);
  const set = isSetTable(session);
  const ranks = podium(ended, results, seat, tenure);
  const lead = () => [
    !clean && [claimsPanel(session), comingBack && welcome(session)],
    ranks,
    crowdStandings(room.crowd),
    !clean && [
      queue(session),
      nextStep(room),
      !comingBack && welcome(session),
      played && (seat !== null || session.you.host) && shareResult(room, ended),
      invited && review && lobbyButton(room),
      seat !== null && progressLine(),
    ],
  ];
  return h(
    "main",
    { class: "ending", key: "ending" },
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        set
          ? [contestViews(session)?.standingPanel(room), setTableResult(session, ended), ranks]
          : lead(),
      ),
      h(
        "div",
        { class: "stack" },
        !set && totalsPanel(session, clean),
        played && sheet(t.ending.chart, scoreChart(results, ended.players, seat, tenure)),
        !clean && [
          invited && !set && houseRules(session),
          h("section", { class: "folds paper panel", key: "details" }, details()),
          played && seat !== null && ratingOffer(`${watch_code}/${match}`),
        ],
      ),
    ),
    set ? !clean && setTableBar(room, review) : (invited || review) && rematchBar(room, review),
  );
}

/** Where the viewer played, even if they have since moved, stood up or changed their name.
 * @param {Joined} session @param {MatchEnded} ended */
function seatInMatch({ view, you }, { players }) {
  if (view.holders.length) return holdingOf(view.holders, you.person)?.seat ?? null;
  // An earlier release kept no holders, so the viewer is found by name.
  const name = [...view.standings, ...view.seats].find((who) => who?.person === you.person)?.name;
  const seat = players.findIndex((player) => player.kind === "human" && player.name === name);
  return seat < 0 ? null : seat;
}

/** @param {Room} room @param {MatchEnded} ended */
function shareResult({ session, sawEnd }, ended) {
  const { watch_code, match } = session.view;
  return season.module?.shareResult(session, ended, {
    replay: replayPath(watch_code, match),
    record: recordPath(watch_code, match),
    endedAt: sawEnd?.match === match ? sawEnd.at : undefined,
  });
}

/** @param {Room} room */
const lobbyButton = (room) =>
  button(t.ending.change, () => room.moves.guarded(() => room.showLobby(true)), {
    key: "to-lobby",
    "aria-disabled": room.moves.resting,
  });

/** @param {Room} room @param {Node | undefined} review */
function rematchBar(room, review) {
  const { session, moves } = room;
  const again = () => moves.guarded(() => startMatch(session));
  return h(
    "div",
    { class: "action-bar" },
    review ?? lobbyButton(room),
    mayLead(session)
      ? button(t.ending.playAgain, again, {
          kind: "primary",
          class: "large",
          key: "again",
          "aria-disabled": moves.resting,
        })
      : h("p", { class: "note" }, startNoteForGuest(session, t.ending.waiting)),
  );
}
