/** @import { Joined } from "../net/session.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { preferences } from "../base/preferences.js";
import { config, siteUrl } from "../base/site.js";
import { linkTo } from "../net/codes.js";
import { canShare, copyLink, shareLink } from "./share.js";

/** Every way to bring someone to the table. @param {Joined} session */
export function invitation({ code }) {
  const link = linkTo(code);
  // A share sheet would put the link on the stream.
  const sharing = canShare() && !preferences.streamer;
  return [
    preferences.streamer ? h("p", { class: "withheld" }, t.lobby.hidden) : ticket(code, link),
    h(
      "div",
      { class: "row" },
      sharing && button(t.lobby.share, () => shareLink(link), { icon: "share", class: "dark" }),
      button(t.lobby.copy, () => copyLink(link), { icon: "copy", class: sharing ? "" : "dark" }),
    ),
    h(
      "p",
      { class: ["note", config.reach !== "public" && "caution"] },
      t.lobby.reach[config.reach]
        .split(/(--[a-z-]+(?: [\d.]{7})?)/)
        .map((part, index) => (index % 2 ? h("code", null, part) : part)),
    ),
  ];
}

/** @param {string} code @param {string} link */
function ticket(code, link) {
  return h(
    "div",
    { class: "ticket" },
    h("img", { src: siteUrl(`r/${code}/qr.svg`), alt: t.lobby.qr, width: 120, height: 120 }),
    h(
      "div",
      null,
      h("p", { class: "note" }, t.lobby.code),
      h("p", { class: "code", translate: "no" }, `${code.slice(0, 4)}-${code.slice(4)}`),
      h("p", { class: "link note", translate: "no" }, link),
    ),
  );
}

/** @param {Joined} session */
export function watchLinks({ view }) {
  const link = linkTo(view.watch_code);
  return h(
    "details",
    { class: "fold ruled" },
    h("summary", null, t.lobby.watching),
    h(
      "div",
      { class: "stack tight" },
      h("p", { class: "note" }, t.lobby.watchNote),
      button(t.lobby.copyWatch, () => copyLink(link), { icon: "eye" }),
      h("p", { class: "note" }, t.lobby.cleanNote),
      button(t.lobby.copyClean, () => copyLink(`${link}?clean`), { icon: "copy" }),
    ),
  );
}
