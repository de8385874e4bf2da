/** @import { Room } from "./room.js" */
import { h } from "../base/dom.js";
import { t as words } from "../base/strings.js";
import { t as companyWords } from "../company/strings.js";
import { scoreChart } from "../ending/chart.js";
import { roundHistory } from "../ending/history.js";
import { t as endingWords } from "../ending/strings.js";
import { t } from "./strings.js";

/** What a wide screen shows beside the table. @param {Room} room */
export function side(room) {
  const { chat } = room;
  const names = words.points.map((name, points) => h("li", null, h("b", null, points), name));
  return h(
    "aside",
    { class: "side" },
    h(
      "section",
      { class: "side-history", tabindex: 0 },
      h("h2", null, endingWords.history),
      historyOf(room),
    ),
    chat.offered
      ? h("section", { class: "side-chat" }, h("h2", null, companyWords.chat), chat.panel())
      : h(
          "section",
          { class: "side-points" },
          h("h2", null, t.pointNames),
          h("ul", { class: "point-names plain-list" }, names),
        ),
  );
}

/** The rounds that the table has finished showing, latest first. @param {Room} room */
export function historyOf({ table: { stage, seat } }) {
  const { seats, results } = stage.view;
  const players = seats.flatMap((taken) => taken ?? []);
  return [
    results.length > 1 && scoreChart(results, players, seat),
    roundHistory([...results].reverse(), players, seat),
  ];
}
