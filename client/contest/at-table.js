/** @import { Joined } from "../net/session.js" */
/** @import { ContestView, Ranking } from "../net/types.js" */
/** @import { Room } from "./standing.js" */

import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { guide, numeral, t } from "../base/i18n.js";
import { toast } from "../base/notify.js";
import { navigate } from "../base/router.js";
import { canShare, copyLink, shareLink } from "../lobby/share.js";
import { contestPath, linksAreHeld, linkToSend } from "../net/codes.js";
import { explainInContest, readContest, refusalOf } from "./api.js";
import { shareResult } from "./controls.js";
import { heldOf, hold } from "./held.js";
import { podium, rankingList, wholeRanking } from "./list.js";
import { lapseOf, rankingIn } from "./standing.js";

// An entrant's socket is sent the ranking, so it is fetched only when they ask for all of it.

/** What each table was last told of its match no longer counting. @type {WeakMap<Joined, string>} */
const told = new WeakMap();
let fetching = false;

/** The leader and one's own place, in the bar of a match. It opens the leaders. @param {Room} room */
export function standingButton(room) {
  const { session } = room;
  const ranking = rankingIn(room);
  if (!ranking) return null;
  const words = guide.contest;
  const lapse = lapseOf(ranking);
  const [leader] = ranking.top;
  if (lapse && told.get(session) !== lapse) {
    told.set(session, lapse);
    toast(words.lapses[lapse]);
  }
  const open = () =>
    openDialog({ title: () => guide.contest.ranking, content: () => standing(room) });
  const lines = lapse
    ? h("b", { class: "loss" }, words.lapseMarks[lapse])
    : [
        h("b", { class: "clipped" }, ownPlace(ranking)),
        h(
          "span",
          { class: "standing-leader" },
          words.leader,
          h("span", { class: "clipped", dir: "auto" }, leader.name),
          numeral(leader.score),
        ),
      ];
  return h("button", { type: "button", class: "standing", onclick: open }, lines);
}

/** The entrant's standing, shown beside a wide table and at the head of the results. @param {Room} room */
export function standingPanel(room) {
  const { session } = room;
  const ranking = rankingIn(room);
  if (!ranking) return null;
  const ended = session.view.phase === "ended";
  const placed = ended && ranking.you?.finished;
  return h(
    "section",
    { class: ["contest-standing", ended && "cloth panel", placed && "placed"], key: "contest" },
    h("h2", null, lapseOf(ranking) ? guide.contest.ranking : ownPlace(ranking)),
    h("div", { class: "stack tight" }, ...standing(room), ended && onwards(session, ranking)),
  );
}

/** @param {Ranking} ranking */
function ownPlace({ you, place, entries }) {
  const words = guide.contest;
  return you?.rank
    ? words.yourRank(t.ending.place(you.rank), entries)
    : words.yourPlace(t.ending.place(place ?? entries), entries);
}

/** @param {Room} room */
function standing(room) {
  const { view } = room.session;
  const ranking = rankingIn(room);
  if (!ranking) return [];
  const code = view.set_table?.contest ?? "";
  const words = guide.contest;
  const lapse = lapseOf(ranking);
  const state = ranking.closed ? words.final : ranking.you?.rank ? words.mayChange : words.legend;
  return [
    h("p", { class: lapse ? "caution" : "note" }, lapse ? words.lapses[lapse] : state),
    rankingList(ranking.top, { ...ranking, rounds: view.rounds }),
    lapse === "dropped" &&
      !ranking.closed &&
      button(words.enterAgain, () => enterAgain(code), { key: "again" }),
    heldOf(code)?.token && button(words.toControls, () => navigate(contestPath(code))),
  ];
}

/** Lets someone whose entry was dropped enter afresh. @param {string} code */
function enterAgain(code) {
  hold(code, { entry: undefined });
  navigate(`${contestPath(code)}/play`);
}

/** @param {Joined} session @param {Ranking} ranking */
function onwards({ view }, { closed }) {
  const code = view.set_table?.contest ?? "";
  const challenge = () => (canShare() ? shareLink : copyLink)(linkToSend(code, contestPath));
  return h(
    "div",
    { class: "row" },
    button(guide.contest.wholeRanking, () => openWholeRanking(code, view.set_table?.entry)),
    !closed && !linksAreHeld() && button(guide.contest.challenge, challenge, { icon: "share" }),
  );
}

/** @param {string} code @param {string | null} [entry] */
async function openWholeRanking(code, entry) {
  if (fetching) return;
  fetching = true;
  const answer = await readContest(code, entry);
  fetching = false;
  if (!answer.ok || !answer.body) return toast(explainInContest(refusalOf(answer)));
  /** @type {ContestView} */
  const contest = answer.body;
  openDialog({
    title: () => guide.contest.ranking,
    content: () => [
      contest.closed && podium(contest.ranking),
      shareResult(code, contest),
      wholeRanking(contest),
    ],
  });
}
