/** @import { Joined } from "../net/session.js" */
/** @import { NameDraft } from "./name.js" */

import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { navigate } from "../base/router.js";
import { absorbSecondTap } from "../base/taps.js";
import { explain } from "../net/refusals.js";
import { differenceList } from "../settings/rules.js";
import { nameForm } from "./name.js";
import { askForSeat, hasFreeSeat, openRequest, withdraw } from "./requests.js";

/** @type {WeakMap<Joined, NameDraft>} */
const drafts = new WeakMap();

/** The way to a seat between matches, for someone who has none. @param {Joined} session */
export function welcome(session) {
  const { seat, access } = session.you;
  if (seat !== null || access === "watch") return null;
  return h(
    "section",
    { class: "paper panel stack", key: "welcome" },
    h("h2", null, access === "invited" ? t.lobby.invited : t.room.watching),
    openRequest(session) && !stranded(session)
      ? pending(session)
      : [stranded(session) && noApprover(session), newSeat(session), ownSeatBack(session)],
  );
}

/** What someone without a seat can do during a match. @param {Joined} session */
export function spectatorControls(session) {
  /** @param {string} title @param {() => (Node | false)[]} content */
  const opener = (title, content) => () =>
    openDialog({
      title: () => title,
      content(close) {
        if (openRequest(session) && !stranded(session)) queueMicrotask(close);
        return content();
      },
    });
  const join = opener(t.room.join, () => [
    newSeat(session),
    ownSeatBack(session),
    differenceList(session.view.rules),
  ]);
  const comeBack = opener(t.room.comeBack, () =>
    awaySeats(session).some(({ seat }) => canBeApproved(session, seat))
      ? [ownSeatBack(session)]
      : [noApprover(session), newSeat(session), ownSeatBack(session)],
  );
  if (stranded(session))
    return [
      h("p", { class: "note" }, t.room.noApprover),
      button(t.room.otherWays, comeBack, { class: "dark" }),
    ];
  if (openRequest(session)) return pending(session);
  const away = awaySeats(session).length > 0;
  return [
    away
      ? button(t.room.comeBack, comeBack, { key: "come-back" })
      : h("p", { class: "note" }, t.room.watching),
    session.you.access === "invited" && button(t.room.join, join, { class: "dark", key: "join" }),
  ];
}

/** @param {Joined} session */
function newSeat(session) {
  const { you } = session;
  if (you.access !== "invited")
    return h("p", null, explain({ code: you.access === "removed" ? "removed" : "locked" }));
  const draft = drafts.get(session) ?? {};
  drafts.set(session, draft);
  const way = wayFor(session);
  return h(
    "div",
    { class: "stack tight", key: "new-seat" },
    way.note && h("p", null, way.note),
    nameForm(draft, {
      action: way.action,
      submit: (name, onrefused) => [absorbSecondTap(), askForSeat(session, name, onrefused)],
    }),
  );
}

/** @param {Joined} session @returns {{ action: string, note?: string }} */
function wayFor({ view }) {
  if (!hasFreeSeat(view)) return view.phase === "playing" ? t.room.ways.rematch : t.room.ways.queue;
  if (view.phase !== "playing") return { action: t.lobby.sit };
  return inLastRound(view) ? t.room.ways.nextMatch : t.room.ways.nextRound;
}

/** @param {Joined["view"]} view */
const inLastRound = ({ round, rounds }) => round?.round === rounds;

/** @param {Joined} session */
function ownSeatBack(session) {
  const claims = awaySeats(session).map(({ name, seat }) =>
    button(
      t.room.claim(isolated(name)),
      () => [absorbSecondTap(), session.send({ type: "claim", seat })],
      {
        disabled: ownClaim(session)?.seat === seat,
      },
    ),
  );
  return (
    claims.length > 0 &&
    h(
      "div",
      { class: "stack tight caution", key: "claims" },
      h("p", { class: "note" }, t.room.claimNote),
      claims,
    )
  );
}

/** @param {Joined} session */
const noApprover = (session) =>
  h(
    "div",
    { class: "stack tight", key: "no-approver" },
    h("p", { role: "status" }, t.room.noApprover, " ", t.room.noApproverNote),
    button(t.room.newTable, () => [withdraw(session), navigate("")]),
  );

/** @param {Joined} session */
function pending(session) {
  const { view } = session;
  const texts = {
    claim: t.room.claimed,
    reserved: inLastRound(view) ? t.room.reservedForRematch : t.room.reserved,
    waiting: view.phase === "playing" ? t.room.queuedForRematch : t.room.queued,
  };
  return [
    h("p", { class: "note", role: "status" }, texts[openRequest(session) ?? "claim"]),
    button(t.room.withdraw, () => withdraw(session), { class: "minor", key: "withdraw" }),
  ];
}

/** @param {Joined} session */
function awaySeats({ view, you }) {
  if (you.access === "watch" || you.access === "removed") return [];
  return view.seats.flatMap((seat, index) =>
    seat?.away ? [{ name: seat.name, seat: index }] : [],
  );
}

/** @param {Joined} session */
const ownClaim = ({ view, you }) => view.claims.find((claim) => claim.person === you.person);

/** Whether the viewer's claim has nobody to answer it. @param {Joined} session */
function stranded(session) {
  const claim = ownClaim(session);
  return Boolean(claim && !canBeApproved(session, claim.seat));
}

/** The host answers a claim, or anyone seated if it is for the host's own seat.
 * @param {Joined} session @param {number} seat */
function canBeApproved({ view: { seats, host } }, seat) {
  if (seats[seat]?.person === host) return seats.some((other) => other?.person && !other.away);
  return !seats.some((other) => other?.person === host && other.away);
}
