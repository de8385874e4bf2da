/** @import { Joined } from "../net/session.js" */
/** @import { NameDraft } from "./name.js" */

import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { toast } from "../base/notify.js";
import { navigate } from "../base/router.js";
import { absorbSecondTap } from "../base/taps.js";
import { explain } from "../net/refusals.js";
import { isSetTable } from "../net/set-table.js";
import { returning } from "../returning/entry.js";
import { movedSeat } from "../returning/moved.js";
import {
  claimableSeats,
  isHopeless,
  mayBeReturning,
  ownClaim,
  unseatedNames,
} from "../returning/seats.js";
import { differenceList } from "../settings/rules.js";
import { homeButton } from "./home.js";
import { nameForm } from "./name.js";
import { askForSeat, hasFreeSeat, openRequest, withdraw } from "./requests.js";

/** What a newcomer has typed. `step` is whether they said that they are new or back.
 * @type {WeakMap<Joined, NameDraft & { step?: "new" | "back" }>} */
const drafts = new WeakMap();

/** @param {Joined} session */
function draftOf(session) {
  const draft = drafts.get(session) ?? {};
  drafts.set(session, draft);
  return draft;
}

/** Whether the way to a seat is what the viewer needs to see first. @param {Joined} session */
export const isComingBack = (session) =>
  session.lostSeats.length > 0 ||
  (!session.players.length && (hasNames(session) || Boolean(movedSeat(session))));

/** The way to a seat between matches, for someone who has none. @param {Joined} session */
export function welcome(session) {
  const { seat, access } = session.you;
  const lost = session.lostSeats.length > 0;
  if (!lost && (seat !== null || access === "watch")) return null;
  const moved = movedSeat(session);
  const waits = openRequest(session) && !stranded(session);
  /** @param {string} title @param {...import("../base/dom.js").Child} content */
  const panel = (title, ...content) =>
    h("section", { class: "paper panel stack", key: "welcome" }, h("h2", null, title), ...content);
  if (lost)
    return panel(
      t.room.comeBack,
      returning.draw((part) => part.lostSeats(session)),
    );
  if (waits) return panel(ownClaim(session) ? t.room.comeBack : t.lobby.invited, pending(session));
  return panel(
    heading(session, access === "invited" && !moved ? t.lobby.invited : t.room.watching),
    moved && returning.draw((part) => part.seatHasMoved(moved)),
    waysIn(session),
  );
}

/** What someone without a seat can do during a match. @param {Joined} session */
export function spectatorControls(session) {
  if (isSetTable(session)) return [h("p", { class: "note" }, t.room.watching), homeButton()];
  /** @param {"back"} [step] */
  const opener = (step) => () => {
    draftOf(session).step = step;
    openDialog({
      title: () => heading(session, t.room.join),
      content(close) {
        if (openRequest(session) && !stranded(session)) queueMicrotask(close);
        return [...waysIn(session), !asksWho(session) && differenceList(session.view.rules)];
      },
    });
  };
  const [lost] = session.lostSeats;
  if (lost) {
    const takeBack = () => session.sendAs(lost.person, { type: "claim", seat: lost.seat });
    return [
      h("p", { class: "note" }, t.returning.movedAway),
      button(t.returning.takeBack, () => [absorbSecondTap(), takeBack()], { kind: "primary" }),
    ];
  }
  if (stranded(session))
    return [
      h("p", { class: "note" }, t.room.noApprover),
      button(t.room.otherWays, opener("back"), { class: "dark" }),
    ];
  if (openRequest(session)) return pending(session);
  return [
    claimableSeats(session).length
      ? button(t.room.comeBack, opener("back"), { key: "come-back" })
      : h("p", { class: "note" }, movedSeat(session) ? t.returning.movedAway : t.room.watching),
    session.you.access === "invited" &&
      button(t.room.join, opener(), { class: "dark", key: "join" }),
  ];
}

/** @param {Joined} session */
const hasNames = (session) => claimableSeats(session).length + unseatedNames(session).length > 0;

/** A form that is being filled in stays, whoever goes away meanwhile. @param {Joined} session */
function asksWho(session) {
  const { step, typed } = draftOf(session);
  if (step) return step === "back" && hasNames(session);
  return typed === undefined && mayBeReturning(session);
}

/** @param {Joined} session @param {string} otherwise */
const heading = (session, otherwise) => (asksWho(session) ? t.returning.which : otherwise);

/** One question at a time: who they are, or what to call them. @param {Joined} session */
function waysIn(session) {
  /** @param {string} label @param {"new" | "back"} step */
  const turnTo = (label, step) => {
    const turn = () => {
      draftOf(session).step = step;
      absorbSecondTap();
      redraw();
    };
    return button(label, turn, { kind: "quiet", key: step });
  };
  if (!asksWho(session))
    return [newSeat(session), hasNames(session) && turnTo(t.returning.playedBefore, "back")];
  const seats = claimableSeats(session);
  /** @param {string} name */
  const sitAs = (name) => askForSeat(session, name, (refusal) => toast(explain(refusal)));
  return [
    returning.draw((part) => part.whichOfThese(session, sitAs)),
    turnTo(t.returning.none, "new"),
    seats.length > 0 &&
      seats.every(({ seat }) => isHopeless(session.view, seat)) &&
      noApprover(session),
  ];
}

/** @param {Joined} session */
function newSeat(session) {
  const { you } = session;
  if (you.access !== "invited")
    return h("p", null, explain({ code: you.access === "removed" ? "removed" : "locked" }));
  const draft = draftOf(session);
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
const noApprover = (session) =>
  h(
    "div",
    { class: "stack tight ruled", key: "no-approver" },
    h("p", { role: "status" }, t.room.noApprover, " ", t.room.noApproverNote),
    button(t.room.newTable, () => [withdraw(session), navigate("")]),
  );

/** @param {Joined} session */
function pending(session) {
  const { view } = session;
  const claim = ownClaim(session);
  const reserved = inLastRound(view) ? t.room.reservedForRematch : t.room.reserved;
  const queued = view.phase === "playing" ? t.room.queuedForRematch : t.room.queued;
  const text = openRequest(session) === "reserved" ? reserved : queued;
  return [
    claim
      ? returning.draw((part) => part.waitForClaim(session, claim))
      : h("p", { class: "note", role: "status" }, text),
    button(t.room.withdraw, () => withdraw(session), { class: "minor", key: "withdraw" }),
  ];
}

/** Whether the viewer has a claim that nobody can approve. @param {Joined} session */
function stranded(session) {
  const claim = ownClaim(session);
  return Boolean(claim && isHopeless(session.view, claim.seat));
}
