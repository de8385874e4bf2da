/** @import { Joined } from "../net/session.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { guide, isolated, signed } from "../base/i18n.js";
import { nameTag } from "../table/chips.js";
import { askToMerge, openCorrections } from "./corrections.js";
import { isSeason, likelyTwins, ranked } from "./rows.js";

/** @param {Joined} session @param {boolean} [plain] Without the host's buttons. */
export function totalsPanel(session, plain) {
  const { view, you } = session;
  const words = guide.season;
  const correcting = you.host && !plain;
  const twins = correcting && likelyTwins(view);
  if (!isSeason(view.standings) && !twins) return null;
  return h(
    "section",
    { class: "season paper panel stack", key: "totals" },
    h("h2", null, words.totals),
    correcting &&
      button(words.correct, () => openCorrections(session), { kind: "quiet", class: "correct" }),
    table(session),
    twins &&
      h(
        "div",
        { class: "queue caution" },
        h("p", { class: "note" }, words.twins(isolated(twins.into.name))),
        button(words.mergeAction, () => askToMerge(session, twins.from, twins.into)),
      ),
  );
}

/** @param {Joined} session */
function table(session) {
  const { standings } = session.view;
  const names = standings.map(({ name }) => name);
  const rows = ranked(standings).map(({ name, person, matches, wins, points }) =>
    h(
      "tr",
      { class: [session.isLocal(person) && "own"] },
      h("th", { scope: "row" }, nameTag(name, names)),
      [matches, wins, signed(points)].map((figure) => h("td", null, figure)),
    ),
  );
  const heads = Object.values(guide.season.columns).map((name) => h("th", { scope: "col" }, name));
  return h(
    "table",
    { class: "totals" },
    h("thead", null, h("tr", null, heads)),
    h("tbody", null, rows),
  );
}
