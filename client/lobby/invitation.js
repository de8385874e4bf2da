/** @import { Joined } from "../net/session.js" */

import { button, fold, toggle } from "../base/controls.js";
import { h } from "../base/dom.js";
import { guide, t } from "../base/i18n.js";
import { preferences } from "../base/preferences.js";
import { config } from "../base/site.js";
import { linksAreHeld, linkTo, linkToSend, qrOf, roomPath, spelled } from "../net/codes.js";
import { isSetTable } from "../net/set-table.js";
import { canShare, copyLink, shareLink } from "./share.js";

/** Every way to bring someone to the table, or to a contest. @param {{ code: string }} place */
export function invitation({ code }, pathOf = roomPath) {
  if (linksAreHeld()) return [held()];
  const sent = linkToSend(code, pathOf);
  const { obstacle, reach } = config;
  // A share sheet would put the link on the stream.
  const sharing = canShare() && !preferences.streamer;
  return [
    preferences.streamer ? h("p", { class: "withheld" }, t.lobby.hidden) : ticket(code, pathOf),
    h(
      "div",
      { class: "row" },
      sharing && button(t.lobby.share, () => shareLink(sent), { icon: "share", class: "dark" }),
      button(t.lobby.copy, () => copyLink(sent), { icon: "copy", class: sharing ? "" : "dark" }),
    ),
    h(
      "p",
      { class: ["note", (obstacle || reach !== "public") && "caution"] },
      (obstacle ? t.lobby.obstacle[obstacle] : t.lobby.reach[reach])
        .split(/(--[a-z-]+(?: [\d.]{7})?)/)
        .map((part, index) => (index % 2 ? h("code", null, part) : part)),
    ),
  ];
}

/** For a big screen, which has loaded the guide's words. */
export function whereToType() {
  const { obstacle, reach, share_root } = config;
  const trouble = obstacle
    ? t.lobby.obstacle[obstacle]
    : reach === "machine" && guide.screen.unreachable;
  return trouble
    ? h("p", { class: "loss" }, trouble)
    : h("p", null, guide.screen.orType(share_root.replace(/^https?:\/\/|\/$/g, "")));
}

const held = () => h("p", { class: "withheld", role: "status" }, t.lobby.obstacle.tunnel_opening);

/** @param {string} code @param {typeof roomPath} pathOf */
function ticket(code, pathOf) {
  const link = linkTo(code, pathOf);
  return h(
    "div",
    { class: "ticket" },
    h("img", { src: qrOf(code, pathOf), alt: t.lobby.qr, width: 120, height: 120 }),
    h(
      "div",
      null,
      h("p", { class: "note" }, pathOf === roomPath ? t.lobby.code : t.lobby.contestCode),
      h("p", { class: "code", translate: "no" }, spelled(code)),
      h("p", { class: "link note", translate: "no" }, link),
    ),
  );
}

/** All that a streamer needs. It is open for one. @param {Joined} session */
export function watchLinks(session) {
  const { view, you } = session;
  const { crowd } = view.settings;
  const link = linkTo(view.watch_code);
  const between = view.phase !== "playing";
  const crowdSwitch =
    you.host &&
    between &&
    !isSetTable(session) &&
    toggle({
      label: t.lobby.crowd,
      note: t.lobby.crowdNote,
      on: crowd,
      onchange: (crowd) => session.send({ type: "configure", settings: { crowd } }),
    });
  const links = [
    crowd &&
      h(
        "div",
        { class: "ticket" },
        h("img", {
          src: qrOf(view.watch_code),
          alt: t.lobby.watchQr,
          width: 120,
          height: 120,
        }),
        h(
          "div",
          null,
          h("p", null, t.lobby.safeOnStream),
          h("p", { class: "link note", translate: "no" }, link),
        ),
      ),
    h("p", { class: "note" }, t.lobby.watchNote),
    button(t.lobby.copyWatch, () => copyLink(linkToSend(view.watch_code)), { icon: "eye" }),
    h("p", { class: "note" }, t.lobby.screenNote),
    button(t.lobby.copyScreen, () => copyLink(`${link}?screen`), { icon: "screen" }),
    h("p", { class: "note" }, t.lobby.cleanNote),
    button(t.lobby.copyClean, () => copyLink(`${link}?clean`), { icon: "copy" }),
  ];
  const content = [crowdSwitch, ...(linksAreHeld() ? [held()] : links)];
  return fold("watching", t.lobby.watching, content, you.host && between && preferences.streamer);
}
