/** @import { Room } from "./room.js" */

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { contestViews } from "../contest/entry.js";
import { historyOf } from "../ending/entry.js";

/** What a wide screen shows beside the table. @param {Room} room */
export function side(room) {
  const { chat } = room;
  const names = t.base.points.map((name, points) => h("li", null, h("b", null, points), name));
  return h(
    "aside",
    { class: "side" },
    contestViews(room.session)?.standingPanel(room),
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
