/** @import { Refusal } from "../net/refusals.js" */
/** @import { Page } from "../base/router.js" */

import { keepAwake } from "../base/awake.js";
import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { preferences } from "../base/preferences.js";
import { navigate, readdress } from "../base/router.js";
import { contribute } from "../fairness/contribute.js";
import { ownName } from "../lobby/name.js";
import { isWatchCode, roomPath } from "../net/codes.js";
import { explain, wasLost } from "../net/refusals.js";
import { Session } from "../net/session.js";
import { isSetTable } from "../net/set-table.js";
import { privacyFoot } from "../privacy/entry.js";
import { cardFace } from "../table/hand.js";
import { showNotices } from "./notices.js";
import { Room } from "./room.js";
import { roomScreen } from "./screen.js";

/** While streaming, the address never holds the invitation's code. @param {string} code */
const addressOf = (code) => (preferences.streamer && !isWatchCode(code) ? "table" : roomPath(code));

/** @param {string} code @param {Arrival} [arrival] */
export const enterRoom = (code, arrival) =>
  navigate(addressOf(code), () => roomPage(code, arrival));

/** @param {string | null} code @param {Arrival} [arrival] @returns {Page} */
export function roomPage(code, arrival) {
  if (!code) return { draw: missing };
  const query = new URLSearchParams(location.search);
  const clean = isWatchCode(code) && query.has("clean");
  const opensAsScreen = query.has("screen") || Boolean(arrival && "screen" in arrival);
  const session = new Session(code);
  /** @type {Room | undefined} */
  let room;
  /** @type {Refusal | undefined} */
  let refusal;
  const hideNotices = showNotices(session);
  contribute(session);
  const arriving = arrive(session, arrival && "name" in arrival ? arrival : undefined);
  session.listen((frame) => {
    if (session.joined() && !room) {
      room = new Room(session, clean);
      // A big screen invites people, and a set table has no seat for them.
      room.screen = opensAsScreen && !(isSetTable(session) && session.you.access !== "watch");
    }
    if (frame.type === "error") refusal = frame;
    room?.hear(frame);
  });

  let kept = "";
  const keepAddress = () => {
    if (arrival && "keepsAddress" in arrival) return;
    const screen = room?.screen ?? opensAsScreen;
    const { code } = session;
    const address = addressOf(code) + (screen ? "?screen" : clean ? "?clean" : "");
    if (kept === address + code) return;
    kept = address + code;
    document.documentElement.classList.toggle("big-screen", screen);
    // The history's state outlives a reload, which is how /table finds its room again.
    readdress(address, { code });
  };
  const keepWatching = () => room && enterRoom(room.session.view.watch_code, { screen: true });
  keepAddress();
  document.documentElement.classList.toggle("clean", clean);

  return {
    draw() {
      keepAddress();
      keepAwake(room?.screen || session.view?.phase === "playing");
      // A TV has no seat, so it is not told a new invitation. It goes on by the watch link.
      if (session.missing && room?.screen && !isWatchCode(session.code))
        queueMicrotask(keepWatching);
      if (session.missing) return missing();
      if (session.connection.state === "closed") return shutOut();
      return room && !arriving() ? roomScreen(room) : waiting(session, refusal);
    },
    title: () => (room?.yourTurn ? t.room.yourTurn : ""),
    close() {
      session.close();
      hideNotices();
      room?.table.skip();
      keepAwake(false);
      document.documentElement.classList.remove("clean", "big-screen");
    },
  };
}

/** @param {Session} session @param {Refusal} [refusal] */
function waiting({ connection }, refusal) {
  const trouble = refusal
    ? explain(refusal)
    : connection.state === "lost" && explain({ code: "offline" });
  return h(
    "main",
    { class: "interlude", key: "waiting" },
    h("div", { class: "turning" }, cardFace(null)),
    h("h1", null, t.room.connecting),
    h("p", { role: "status" }, trouble),
    trouble && button(t.room.home, () => navigate("")),
  );
}

function shutOut() {
  return h(
    "main",
    { class: "interlude", key: "shut-out" },
    cardFace(null),
    h("h1", null, t.room.shutOut),
    button(t.site.retry, () => location.reload(), { kind: "primary" }),
    privacyFoot(),
  );
}

function missing() {
  return h(
    "main",
    { class: "interlude", key: "missing" },
    cardFace(null),
    h("h1", null, t.room.notFound),
    h("p", null, explain({ code: "not_found" })),
    h("p", { class: "note" }, t.room.askForNewLink),
    button(t.room.home, () => navigate(""), { kind: "primary" }),
    privacyFoot(),
  );
}

/** @typedef {{ name: string, start?: boolean, keepsAddress?: true } | { screen: true }} Arrival
 * What a room's creator does on getting there. A contest's table keeps the contest's address. */

/**
 * Sits down and perhaps starts. Each step answers a snapshot, so a dropped connection loses neither.
 * @param {Session} session
 * @param {{ name: string, start?: boolean }} [arrival] A set table's player needs none, as it has no lobby.
 * @returns {() => boolean} Whether it is still under way.
 */
function arrive(session, arrival) {
  let over = false;
  const plan = () =>
    isSetTable(session)
      ? session.you?.host && { name: arrival?.name ?? ownName(), start: true }
      : arrival;
  session.listen((frame) => {
    const wanted = !over && plan();
    if (!wanted) return;
    const seated = session.joined() && session.you.seat !== null;
    const refused = frame.type === "error" && frame.code !== "unavailable" && !wasLost(frame);
    if (refused || (wanted.start ? session.joined() && session.view.phase !== "lobby" : seated))
      over = true;
    else if (frame.type === "snapshot")
      session.send(seated ? { type: "start" } : { type: "sit", name: wanted.name });
  });
  return () => !over && Boolean(plan());
}
