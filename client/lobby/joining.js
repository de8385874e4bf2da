/** @import { Joined } from "../net/session.js" */

import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { explain } from "../net/refusals.js";
import { nameForm } from "./name.js";

/** The ways to a seat: a free one, a CPU's, or one's own from another browser. @param {Joined} session */
export function joining(session) {
  const waiting = pending(session);
  if (waiting) return [h("p", { role: "status" }, waiting), withdrawButton(session)];
  const claims = awaySeats(session).map(({ name, seat }) =>
    button(t.room.claim(isolated(name)), () => session.send({ type: "claim", seat })),
  );
  const obstacle = obstacleFor(session);
  return [
    obstacle ? h("p", null, explain({ code: obstacle })) : askName(session),
    claims.length > 0 &&
      h("div", { class: "stack tight ruled" }, h("p", { class: "note" }, t.room.claimNote), claims),
  ];
}

/** What someone without a seat can do during a match. @param {Joined} session */
export function spectatorControls(session) {
  const waiting = pending(session);
  if (waiting) return [h("p", { class: "note" }, waiting), withdrawButton(session)];
  const possible = !obstacleFor(session) || awaySeats(session).length > 0;
  const open = () =>
    openDialog({ title: () => t.room.join, content: (close) => closing(session, close) });
  return [
    h("p", { class: "note" }, t.room.watching),
    possible && button(t.room.join, open, { class: "dark" }),
  ];
}

/** The dialog's content, until a request is on its way. @param {Joined} session @param {() => void} close */
function closing(session, close) {
  if (pending(session)) queueMicrotask(close);
  return joining(session);
}

/** @param {Joined} session */
function askName(session) {
  const playing = session.view.phase === "playing";
  const type = playing ? "take_over" : "sit";
  const form = nameForm({
    action: playing ? t.room.takeOver : t.lobby.sit,
    submit: (name, onrefused) => session.send({ type, name }, onrefused),
  });
  return h("div", { class: "stack tight" }, playing && h("p", null, t.room.takeOverNote), form);
}

/** The error that asking for a seat would get, if any. @param {Joined} session */
export function obstacleFor({ view, you }) {
  if (you.access !== "invited")
    return { watch: "watch_only", locked_out: "locked", removed: "removed" }[you.access];
  return view.seats.some((seat) => seat?.kind !== "human" && !seat?.reserved) ? null : "table_full";
}

/** @param {Joined} session */
function awaySeats({ view, you }) {
  if (you.access === "watch" || you.access === "removed") return [];
  return view.seats.flatMap((seat, index) =>
    seat?.away ? [{ name: seat.name, seat: index }] : [],
  );
}

/** @param {Joined} session */
function pending({ view, you }) {
  if (view.claims.some((claim) => claim.person === you.person)) return t.room.claimed;
  return view.seats.some((seat) => seat?.reserved?.person === you.person) ? t.room.reserved : "";
}

/** @param {Joined} session */
const withdrawButton = (session) =>
  button(t.room.withdraw, () => session.send({ type: "leave" }), { class: "minor" });
