/** @import { Joined } from "../net/session.js" */

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { preferences } from "../base/preferences.js";
import { config } from "../base/site.js";
import { isWatchCode, linksAreHeld, qrOf } from "../net/codes.js";

/** The watch link's code gives no seat, so it is safe on a stream. @param {string} code */
const withheld = (code) => preferences.streamer && !isWatchCode(code);

/** @param {string} code */
const spaced = (code) => h("b", { translate: "no" }, code.match(/.{4}/g)?.join("-"));

/** @param {string} code @param {string} alt */
const qr = (code, alt) => h("img", { src: qrOf(code), alt });

/** The way in, large enough to use from the sofa. @param {Joined} session */
export function invitation({ code, view }) {
  const title = isWatchCode(code) || view.locked ? t.screen.scanToWatch : t.screen.scanToPlay;
  return h(
    "section",
    { class: "screen-invitation paper panel" },
    withheld(code)
      ? h("h2", null, t.screen.hidden)
      : linksAreHeld()
        ? h("p", { role: "status" }, t.lobby.obstacle.tunnel_opening)
        : [h("h2", null, title), qr(code, title), spaced(code), whereToType()],
  );
}

function whereToType() {
  const { obstacle, reach, share_root } = config;
  const trouble = obstacle
    ? t.lobby.obstacle[obstacle]
    : reach === "machine" && t.screen.unreachable;
  return trouble
    ? h("p", { class: "loss" }, trouble)
    : h("p", null, t.screen.orType(share_root.replace(/^https?:\/\/|\/$/g, "")));
}

/** For latecomers. @param {Joined} session */
export const codeLine = ({ code }) =>
  !withheld(code) && h("p", { class: "screen-code" }, spaced(code));

/** The crowd's way in. @param {Joined} session */
export const watchCode = ({ view }) =>
  !linksAreHeld() &&
  h("figure", null, qr(view.watch_code, ""), h("figcaption", null, t.screen.playAlong));
