/** @import { MatchEnded, View } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */
/** @import { Row } from "../sharing/card.js" */

import { request } from "../base/http.js";
import { guide, language, numeral, signed, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { config } from "../base/site.js";
import { castOf } from "../history/cast.js";
import { linksAreHeld, withoutCodes } from "../net/codes.js";
import { shareButton } from "../sharing/share.js";
import { isSeason, placeOf, ranked } from "./rows.js";

/** When matches ended, by the path of their record. @type {Map<string, Date | undefined>} */
const dates = new Map();

/**
 * The button that shares a finished match.
 * @param {Joined} session @param {MatchEnded} ended
 * @param {{ replay: string, record: string, endedAt?: Date }} match Its paths, which hold only the
 *   watch code, and its end if this page saw it.
 */
export function shareResult({ view }, ended, { replay, record, endedAt }) {
  const words = guide.season;
  const date = endedAt ?? dateInRecord(record);
  return shareButton({
    title: t.base.game,
    subtitle: date?.toLocaleDateString(language(), { dateStyle: "long" }),
    rows: places(view, ended),
    more: isSeason(view.standings) ? { title: words.totals, rows: totals(view) } : undefined,
    link: linksAreHeld() ? undefined : { label: words.replay, url: config.share_root + replay },
  });
}

/** A result may be shared weeks later, and only the record has its day. @param {string} path */
function dateInRecord(path) {
  if (!dates.has(path)) {
    dates.set(path, undefined);
    request(path).then(({ ok, body }) => {
      if (ok && body) dates.set(path, new Date(body.ended_at));
      redraw();
    });
  }
  return dates.get(path);
}

/** @param {View} view @param {MatchEnded} ended @returns {Row[]} */
function places({ holders, results }, { players, scores }) {
  return castOf(players, null, { holders }, results.length)
    .map(({ name }, seat) => ({
      place: 1 + scores.filter((score) => score > scores[seat]).length,
      name: withoutCodes(name),
      figure: numeral(scores[seat]),
    }))
    .sort((a, b) => a.place - b.place);
}

/** @param {View} view @returns {Row[]} */
const totals = ({ standings }) =>
  ranked(standings).map((row) => ({
    place: placeOf(row, standings),
    name: withoutCodes(row.name),
    note: guide.season.wins(row.wins),
    figure: signed(row.points),
  }));
