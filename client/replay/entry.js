/** @import { View } from "../net/protocol.js" */
/** @import { Page } from "../router.js" */
import { h } from "../base/dom.js";
import { strings } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { redraw } from "../base/mount.js";
import { siteUrl } from "../base/site.js";
import { t as words } from "../base/strings.js";

// Only the ways to a replay load with the page.

export const labels = strings(
  {
    watch: "Watch the replay",
    save: "Save the record",
    open: "Replay a saved match",
    earlier: "Earlier matches",
    /** @type {(match: number) => string} */
    match: (match) => `Match ${match}`,
  },
  {
    watch: "リプレイを見る",
    save: "記録を保存",
    open: "保存した対戦を再生",
    earlier: "これまでの対戦",
    match: (match) => `第${match}戦`,
  },
);

/** @param {string} watchCode @param {number} match @param {number | null} [seat] To follow. */
export const replayPath = (watchCode, match, seat = null) =>
  `replay?room=${watchCode}&match=${match}${seat === null ? "" : `&seat=${seat}`}`;

/** @param {string} watchCode @param {number} match */
export const recordUrl = (watchCode, match) => siteUrl(`api/rooms/${watchCode}/matches/${match}`);

/** @param {string} watchCode @param {number} match */
export function saveLink(watchCode, match) {
  const file = { href: recordUrl(watchCode, match), download: `oichokabu-match-${match}.json` };
  return h("a", { class: "button", ...file }, labels.save);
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
    h("div", { class: "row" }, watch(labels.match(n), replayPath(code, n)), saveLink(code, n)),
  );
  return h(
    "div",
    { class: "stack tight", key: "replays" },
    h(
      "div",
      { class: "row" },
      watch(labels.watch, replayPath(code, match, seat)),
      saveLink(code, match),
    ),
    match > 1 &&
      h(
        "details",
        { class: "fold" },
        h("summary", null, labels.earlier),
        h("div", { class: "stack tight" }, earlier),
      ),
  );
}

export const savedMatchLink = () =>
  h("a", { class: "button quiet", href: siteUrl("replay") }, icon("play"), labels.open);

/** @returns {Page} */
export function replayPage() {
  /** @type {Page} */
  let page = { draw: () => null };
  let closed = false;
  import("./page.js")
    .then(async ({ ReplayPage, ready }) => {
      await ready;
      if (!closed) page = new ReplayPage();
    })
    .catch(() => {
      page = { draw: () => h("main", { class: "interlude" }, words.loadFailed) };
    })
    .then(redraw);
  return {
    draw: () => page.draw(),
    title: () => page.title?.() ?? "",
    close() {
      closed = true;
      page.close?.();
    },
  };
}
