/** @import { Child } from "../base/dom.js" */
/** @import { Joined } from "../net/session.js" */

import { h } from "../base/dom.js";
import { guide, t } from "../base/i18n.js";
import { preferences } from "../base/preferences.js";
import { whereToType } from "../lobby/invitation.js";
import { isWatchCode, linksAreHeld, qrOf } from "../net/codes.js";

/** The watch link's code gives no seat, so it is safe on a stream. @param {string} code */
const withheld = (code) => preferences.streamer && !isWatchCode(code);

/** @param {string} code */
const spaced = (code) =>
  h("b", { translate: "no", class: [isWatchCode(code) && "long"] }, code.match(/.{4}/g)?.join("-"));

/** @param {string} code @param {string} alt */
const qr = (code, alt) => h("img", { src: qrOf(code), alt });

/** Whether this page knows a code that gives a seat, and may show it. @param {Joined} session */
const offersSeats = ({ code, view }) => !isWatchCode(code) && !view.locked && !withheld(code);

/** The way in, large enough to use from the sofa. With a crowd, that is the crowd's.
 * @param {Joined} session */
export function invitation(session) {
  const { settings, watch_code } = session.view;
  const code = settings.crowd ? watch_code : session.code;
  const title = settings.crowd
    ? guide.screen.scanToPick
    : offersSeats(session)
      ? guide.screen.scanToPlay
      : guide.screen.scanToWatch;
  return h(
    "section",
    { class: "screen-invitation paper panel" },
    withheld(code)
      ? h("h2", null, guide.screen.hidden)
      : linksAreHeld()
        ? h("p", { role: "status" }, t.lobby.obstacle.tunnel_opening)
        : [h("h2", null, title), qr(code, title), spaced(code), whereToType()],
  );
}

/** The code in the top bar, for latecomers. A crowd is shown only its own code. @param {Joined} session */
export const codeLine = (session) =>
  !session.view.settings.crowd &&
  !withheld(session.code) &&
  h(
    "p",
    { class: "screen-code" },
    h("small", null, offersSeats(session) ? guide.screen.seatCode : guide.screen.watchCode),
    spaced(session.code),
  );

/** @param {string} code @param {Child} caption */
const smallCode = (code, caption) =>
  !linksAreHeld() && h("figure", null, qr(code, ""), h("figcaption", null, caption));

/** The crowd's way in, beside the table. @param {Joined} session */
export const crowdCode = ({ view }) => smallCode(view.watch_code, guide.screen.scanToPick);

/** The players' code, for when the crowd's code has the main place. @param {Joined} session */
export const seatCode = (session) =>
  offersSeats(session) &&
  smallCode(session.code, [h("p", null, guide.screen.playersOnly), spaced(session.code)]);
