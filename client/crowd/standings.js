/** @import { Crowd } from "./crowd.js" */

import { h } from "../base/dom.js";
import { signed, t } from "../base/i18n.js";
import { backersOf, FIELD_HANDS, totalOf, yetToBet } from "../table/hands.js";

/** What the dock tells someone without a seat, in place of the table's own story.
 * @param {Crowd} crowd @param {boolean} playing Whether the viewer is one of the crowd.
 * @returns {{ line?: string, detail?: string, gain?: number }} */
export function crowdStory(crowd, playing) {
  const { picked, picks, result, table } = crowd;
  if (crowd.open && !playing) return { detail: t.crowd.picking };
  if (crowd.open && picked) return { line: t.crowd.backing(picked), detail: t.crowd.mayChange };
  if (crowd.open) return { line: t.crowd.invite, detail: t.crowd.stake };
  const { round } = table.stage.view;
  const closed = round && !yetToBet(round).length;
  const unbacked = playing && picked && closed && !backersOf(round, picked).length;
  const played = unbacked ? t.crowd.unbacked(picked) : "";
  if (played && !table.stage.result) return { detail: played };
  if (!result || table.stage.focus || !totalOf(picks)) return {};
  const right = totalOf(picks.filter((_, index) => result.pays[index] > 0));
  const detail = t.crowd.wereRight(right, totalOf(picks));
  if (!playing || !picked) return { detail };
  const gain = result.pays[FIELD_HANDS.indexOf(picked)];
  return { line: t.crowd.outcome(picked, gain), detail: played || detail, gain };
}

/** The viewer's generated name, score and rank, once they have picked. @param {Crowd} crowd */
export function ownStanding({ standings, session }) {
  const you = standings?.you;
  const name = you?.name ?? session.crowd.picked?.name;
  if (!name) return null;
  return h(
    "p",
    { class: "crowd-you", key: "crowd-you" },
    h("span", null, t.crowd.yourName, h("b", null, name)),
    you && h("span", null, t.crowd.standing(signed(you.score), you.rank, standings.players)),
  );
}

/** The crowd's best. Nothing, if nobody played along. @param {Crowd} crowd @param {number} [most] */
export function crowdStandings(crowd, most) {
  const { top = [], players = 0, you } = crowd.standings ?? {};
  if (!top.length) return null;
  const rows = top
    .slice(0, most)
    .map(({ name, score }) =>
      h(
        "li",
        { class: [name === you?.name && "own"] },
        h("span", null, top.findIndex((first) => first.score === score) + 1),
        h("span", { class: "clipped" }, name),
        h("b", null, signed(score)),
      ),
    );
  return h(
    "section",
    { class: "crowd-top paper panel stack tight", key: "crowd-top" },
    h("h2", null, t.crowd.top(players)),
    h("ol", { class: "plain-list" }, rows),
    ownStanding(crowd),
  );
}
