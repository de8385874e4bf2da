/** @import { View } from "../net/types.js" */

import { h } from "../base/dom.js";
import { guide } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { siteUrl } from "../base/site.js";

/** @param {string} watchCode @param {number} match @param {number | null} [seat] To follow. */
export const replayPath = (watchCode, match, seat = null) =>
  `replay?room=${watchCode}&match=${match}${seat === null ? "" : `&seat=${seat}`}`;

/** @param {string} watchCode @param {number} match */
export const recordPath = (watchCode, match) => `api/rooms/${watchCode}/matches/${match}`;

/** @param {string} watchCode @param {number} match */
export function saveLink(watchCode, match) {
  const file = {
    href: siteUrl(recordPath(watchCode, match)),
    download: `oichokabu-match-${match}.json`,
  };
  return h("a", { class: "button", ...file }, guide.replay.save);
}

/**
 * For the end screen. A replay opens in a tab of its own, so that the seat stays attended.
 * @param {View} view @param {number | null} seat
 */
export function replayLinks({ watch_code: code, match }, seat) {
  /** @param {string} label @param {string} path */
  const watch = (label, path) =>
    h("a", { class: "button", href: siteUrl(path), target: "_blank" }, icon("play"), label);
  const earlier = Array.from({ length: match - 1 }, (_, index) => match - 1 - index).map((n) =>
    h(
      "div",
      { class: "row" },
      watch(guide.replay.match(n), replayPath(code, n)),
      saveLink(code, n),
    ),
  );
  return h(
    "div",
    { class: "stack tight", key: "replays" },
    h(
      "div",
      { class: "row" },
      watch(guide.replay.watch, replayPath(code, match, seat)),
      saveLink(code, match),
    ),
    match > 1 &&
      h(
        "details",
        { class: "fold" },
        h("summary", null, guide.replay.earlier),
        h("div", { class: "stack tight" }, earlier),
      ),
  );
}
