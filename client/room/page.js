/** @import { Page } from "../router.js" */
/** @import { Arrival } from "./arrival.js" */
import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { contribute } from "../fairness/contribute.js";
import { isWatchCode, roomPath } from "../net/codes.js";
import { Session } from "../net/session.js";
import { explain } from "../net/strings.js";
import { navigate, readdress } from "../router.js";
import { preferences } from "../settings/preferences.js";
import { cardFace } from "../table/hand.js";
import { arrive } from "./arrival.js";
import { keepAwake } from "./awake.js";
import { Room } from "./room.js";
import { roomScreen } from "./screen.js";
import { t } from "./strings.js";

/** In streamer mode the address never holds the invitation's code. @param {string} code */
const addressOf = (code) => (preferences.streamer && !isWatchCode(code) ? "table" : roomPath(code));

/** @param {string} code @param {Arrival} [arrival] */
export const enterRoom = (code, arrival) =>
  navigate(addressOf(code), () => roomPage(code, arrival));

/** @param {string | null} code @param {Arrival} [arrival] @returns {Page} */
export function roomPage(code, arrival) {
  if (!code) return { draw: missing };
  const clean = isWatchCode(code) && new URLSearchParams(location.search).has("clean");
  const session = new Session(code);
  /** @type {Room | undefined} */
  let room;
  contribute(session);
  const arriving = arrival ? arrive(session, arrival) : () => false;
  session.listen((frame) => {
    if (session.joined()) room ??= new Room(session, clean);
    room?.hear(frame);
  });

  let address = "";
  const keepAddress = () => {
    if (address === addressOf(code)) return;
    address = addressOf(code);
    // The history's state outlives a reload, which is how /table finds its room again.
    readdress(address + (clean ? "?clean" : ""), { code });
  };
  keepAddress();
  document.documentElement.classList.toggle("clean", clean);

  return {
    draw() {
      keepAddress();
      keepAwake(session.view?.phase === "playing");
      if (session.line.state === "closed") return missing();
      return room && !arriving() ? roomScreen(room) : waiting(session);
    },
    title: () => (room?.yourTurn ? t.yourTurn : ""),
    close() {
      session.line.close();
      room?.table.skip();
      keepAwake(false);
      document.documentElement.classList.remove("clean");
    },
  };
}

/** @param {Session} session */
function waiting({ line, refusal }) {
  const trouble = refusal
    ? explain(refusal)
    : line.state === "lost" && explain({ code: "offline" });
  return h(
    "main",
    { class: "interlude", key: "waiting" },
    h("div", { class: "turning" }, cardFace(null)),
    h("h1", null, t.connecting),
    h("p", { role: "status" }, trouble),
    trouble && button(t.home, () => navigate("")),
  );
}

function missing() {
  return h(
    "main",
    { class: "interlude", key: "missing" },
    cardFace(null),
    h("h1", null, t.notFound),
    h("p", null, explain({ code: "not_found" })),
    button(t.home, () => navigate(""), { kind: "primary" }),
  );
}
