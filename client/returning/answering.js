/** @import { Claim } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */

import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { guide, isolated, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { toast } from "../base/notify.js";
import { absorbSecondTap } from "../base/taps.js";
import { offerNewInvitation, removePerson } from "../company/keeping-out.js";
import { tagOf } from "../company/people.js";
import { explain } from "../net/refusals.js";
import { nameTag } from "../table/chips.js";
import { claimsToAnswer, inOrderOfApproval } from "./seats.js";

/** How many claims the host has declined, by invitation. @type {Map<string, number>} */
const declined = new Map();
let isOpen = false;

/** One sheet for all who ask. Nobody is let in without being ticked first, so a row that appears
 * under the finger gives no seat away. @param {Joined} session */
export function openClaims(session) {
  if (isOpen) return;
  isOpen = true;
  /** Who is ticked, by seat. @type {Map<number, string>} */
  const ticked = new Map();
  /** @param {Claim} claim */
  const isTicked = ({ seat, person }) => ticked.get(seat) === person;

  /** @param {Claim} claim */
  function tick(claim) {
    if (isTicked(claim)) ticked.delete(claim.seat);
    else ticked.set(claim.seat, claim.person);
    redraw();
  }

  /** @param {() => void} close */
  function content(close) {
    const claims = claimsToAnswer(session);
    if (!claims.length) queueMicrotask(close);
    const chosen = inOrderOfApproval(session.view, claims.filter(isTicked));
    const approve = () => {
      absorbSecondTap();
      ticked.clear();
      for (const claim of chosen) answer(session, claim, true);
    };
    return [
      h("p", { class: "note" }, guide.returning.answerNote),
      h(
        "ul",
        { class: "plain-list" },
        claims.map((claim) => row(session, claim, isTicked(claim), () => tick(claim))),
      ),
      button(guide.returning.approve(chosen.length), approve, {
        class: "dark",
        key: "approve",
        disabled: !chosen.length,
      }),
    ];
  }

  const onclose = () => {
    isOpen = false;
  };
  openDialog({ title: () => guide.returning.requests, content, onclose });
}

/** @param {Joined} session @param {Claim} claim @param {boolean} checked @param {() => void} onchange */
function row(session, claim, checked, onchange) {
  const { view, you } = session;
  const words = guide.returning;
  const seat = view.seats[claim.seat];
  const name = seat?.name ?? "";
  const tag = tagOf(claim.person);
  const notes = [
    words.request(tag),
    view.claims.some((other) => other !== claim && other.seat === claim.seat) && words.contested,
    !seat?.away && words.stillOpen,
  ];
  const remove = () => removePerson(session, claim.person, words.asker(isolated(name), tag));
  return h(
    "li",
    { class: "claim", key: `${claim.person}-${claim.seat}` },
    h(
      "label",
      null,
      h("span", { class: "tick" }, h("input", { type: "checkbox", checked, onchange })),
      h(
        "span",
        { class: "place-text" },
        nameTag(
          name,
          view.seats.flatMap((each) => each?.name ?? []),
        ),
        h("small", { class: "note" }, notes.filter(Boolean).join(" · ")),
      ),
    ),
    button(words.decline, () => decline(session, claim), { kind: "quiet" }),
    you.host && button(words.remove, remove, { kind: "quiet", class: "danger" }),
  );
}

/** @param {Joined} session @param {Claim} claim */
function decline(session, claim) {
  absorbSecondTap(true);
  if (!answer(session, claim, false) || !session.you.host) return;
  const count = (declined.get(session.code) ?? 0) + 1;
  declined.set(session.code, count);
  if (count % 2 === 0) offerNewInvitation(session, t.company.keepsAsking);
}

/** @param {Joined} session @param {Claim} claim @param {boolean} approve */
const answer = (session, { person }, approve) =>
  session.send({ type: "answer_claim", person, approve }, (refusal) => {
    // If the claim has gone, an earlier tap or another person has answered it.
    if (session.view.claims.some((claim) => claim.person === person)) toast(explain(refusal));
  });
