/** @import { RoomEvent } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */

import { isolated, t, withGuide } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { Part } from "../base/part.js";

// Nothing of a season is needed before a match has ended.

export const season = new Part(() => withGuide(lazy("season/part", () => import("./part.js"))));

/** @param {Joined} session @param {boolean} [plain] Without the host's buttons. */
export const totalsPanel = (session, plain) =>
  session.view.standings.length > 0 && season.draw((part) => part.totalsPanel(session, plain));

/** @param {RoomEvent[]} events */
export const newsOfSeason = (events) =>
  events.flatMap((event) =>
    event.type === "standings_corrected"
      ? t.season.news[event.how]((event.names ?? []).map(isolated))
      : [],
  );
