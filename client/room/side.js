/** @import { Room } from "./room.js" */

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { tenureIn } from "../history/cast.js";
import { scoreChart } from "../history/chart.js";
import { roundHistory } from "../history/rounds.js";

/** What a wide screen shows beside the table. @param {Room} room */
export function side(room) {
  const { chat } = room;
  const names = t.base.points.map((name, points) => h("li", null, h("b", null, points), name));
  return h(
    "aside",
    { class: "side" },
    h(
      "section",
      { class: "side-history", tabindex: 0 },
      h("h2", null, t.ending.history),
      historyOf(room),
    ),
    chat.offered
      ? h("section", { class: "side-chat" }, h("h2", null, t.company.chat), chat.panel())
      : h(
          "section",
          { class: "side-points" },
          h("h2", null, t.room.pointNames),
          h("ul", { class: "point-names plain-list" }, names),
        ),
  );
}

/** The rounds that the table has finished showing, latest first. @param {Room} room */
export function historyOf({ session, table: { stage, seat } }) {
  const { seats, results } = stage.view;
  const players = seats.flatMap((taken) => taken ?? []);
  return [
    results.length > 1 && scoreChart(results, players, seat, tenureIn(session)),
    roundHistory([...results].reverse(), players, seat, tenureIn(session)),
  ];
}
