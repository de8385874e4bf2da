import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { guide, t } from "../base/i18n.js";
import { preferences } from "../base/preferences.js";
import { config } from "../base/site.js";
import { linksAreHeld, linkTo, linkToSend, qrOf, roomPath, spelled } from "../net/codes.js";
import { canShare, copyLink, shareLink } from "./share.js";

/** Every way to bring someone to the table, or to a contest. @param {{ code: string }} place */
export function invitation({ code }, pathOf = roomPath) {
  if (linksAreHeld()) return [linkComing()];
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

/** Tells a big screen's viewers where to type the code. It needs the guide's words. */
export function whereToType() {
  const { obstacle, reach, share_root } = config;
  const trouble = obstacle
    ? t.lobby.obstacle[obstacle]
    : reach === "machine" && guide.screen.unreachable;
  return trouble
    ? h("p", { class: "loss" }, trouble)
    : h("p", null, guide.screen.orType(share_root.replace(/^https?:\/\/|\/$/g, "")));
}

/** Stands in place of a link that would not work yet. */
export const linkComing = () =>
  h("p", { class: "withheld", role: "status" }, t.lobby.obstacle.tunnel_opening);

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
