/** @import { Child } from "../base/dom.js" */
/** @import { ContestView } from "../net/types.js" */

import { button, iconButton } from "../base/controls.js";
import { h } from "../base/dom.js";
import { guide, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { navigate } from "../base/router.js";
import { whereToType } from "../lobby/invitation.js";
import { copyLink } from "../lobby/share.js";
import { contestPath, linksAreHeld, linkToSend, qrOf, spelled } from "../net/codes.js";
import { languageButton } from "../settings/display.js";
import { rulesName } from "../settings/match.js";
import { legend, podium, rankingList } from "./list.js";
import { onScreen, roundsOf } from "./rows.js";

document.addEventListener("fullscreenchange", redraw);

/**
 * A contest on a TV or a projector.
 * @param {string} code @param {ContestView} contest
 * @param {{ turn: number, controls: Child, trouble: Child }} parts `turn` counts the pages shown.
 */
export function bigScreen(code, contest, { turn, controls, trouble }) {
  const words = guide.contest;
  const { closed, ranking, entries } = contest;
  const { lists, page, pages } = onScreen(ranking, turn, closed ? 1 : 2);
  const finished = ranking.filter((row) => row.finished).length;
  const fill = () => document.documentElement.requestFullscreen().catch(() => {});
  return h(
    "div",
    { class: ["screen contest-screen", closed && "closed"], key: "contest-screen" },
    h(
      "header",
      { class: "bar" },
      h("h1", null, h("span", { class: "brand" }, t.base.game), words.contest),
      h("span", { class: "bar-gap" }),
      languageButton(),
      document.fullscreenEnabled &&
        !document.fullscreenElement &&
        button(guide.screen.fill, fill, { kind: "quiet" }),
      iconButton("home", t.room.home, () => navigate("")),
    ),
    h(
      "main",
      { class: "contest-stage" },
      closed ? podium(ranking) : wayIn(code),
      h(
        "section",
        { class: "contest-board cloth panel" },
        h(
          "div",
          { class: "board-head" },
          h("h2", null, words.entries(entries)),
          !closed && entries === ranking.length && h("p", null, words.finished(finished)),
          h("span", { class: "bar-gap" }),
          pages > 1 && h("p", { class: "board-page" }, words.page(page, pages)),
        ),
        entries
          ? h(
              "div",
              { class: "board-lists" },
              lists.map((rows) => rankingList(rows, { closed, rounds: roundsOf(contest) })),
            )
          : h("p", { class: "board-empty" }, words.nobodyYet),
        trouble || legend(contest),
      ),
    ),
    h("footer", { class: "contest-foot" }, h("p", null, termsOf(contest)), controls),
  );
}

/** What every entrant plays. @param {ContestView} contest */
export const termsOf = (contest) =>
  [
    guide.contest.cardNames[contest.cards],
    guide.contest.rounds(roundsOf(contest)),
    t.settings.setTo(t.settings.rules, rulesName(contest)),
  ].join(" · ");

/** @param {string} code */
function wayIn(code) {
  const title = guide.contest.scan;
  const copy = () => copyLink(linkToSend(code, contestPath));
  return h(
    "section",
    { class: "screen-invitation paper panel" },
    linksAreHeld()
      ? h("p", { role: "status" }, t.lobby.obstacle.tunnel_opening)
      : [
          h("h2", null, title),
          h("img", { src: qrOf(code, contestPath), alt: title }),
          h("b", { translate: "no" }, spelled(code)),
          whereToType(),
          button(t.lobby.copy, copy, { icon: "copy" }),
        ],
  );
}
