/** @import { Claim } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { guide, isolated, t } from "../base/i18n.js";
import { absorbSecondTap } from "../base/taps.js";
import { tagOf } from "../company/people.js";
import { chip, crest, nameTag } from "../table/chips.js";
import { clock } from "../table/clock.js";
import { claimableSeats, ownClaim, unseatedNames } from "./seats.js";

// What someone sees who wants their seat back.

/** @param {Joined} session @param {(name: string) => unknown} sitAs For one who has totals but no seat. */
export function whichOfThese(session, sitAs) {
  const [seats, unseated] = [claimableSeats(session), unseatedNames(session)];
  const names = [...seats.map(({ name }) => name), ...unseated];
  /** @param {string} name @param {Node} mark @param {() => unknown} choose @param {boolean} [asked] */
  const option = (name, mark, choose, asked) =>
    h(
      "button",
      {
        type: "button",
        class: "button name-choice",
        key: name,
        disabled: asked,
        "aria-label": guide.returning.iAm(isolated(name)),
        onclick: () => [absorbSecondTap(), choose()],
      },
      mark,
      nameTag(name, names),
    );
  return h(
    "div",
    { class: "stack tight", key: "which" },
    h("p", { class: "note" }, guide.returning.whichNote),
    h(
      "div",
      { class: "name-choices" },
      seats.map(({ name, seat }) =>
        option(
          name,
          crest(seat, { name, kind: "human" }),
          () => session.send({ type: "claim", seat }),
          ownClaim(session)?.seat === seat,
        ),
      ),
      unseated.map((name) => option(name, chip(0, "", "vacant"), () => sitAs(name))),
    ),
  );
}

/** @param {Joined} session @param {Claim} claim The viewer's own. */
export function waitForClaim({ view, claimDeadline }, claim) {
  const words = guide.returning;
  const [oldest] = view.claims;
  /** @param {Claim} claim */
  const nameFor = ({ seat }) => isolated(view.seats[seat]?.name ?? "");
  let text = words.waiting(tagOf(claim.person));
  if (claimDeadline !== null)
    text = oldest === claim ? words.granting(nameFor(claim)) : words.queued(nameFor(oldest));
  return h(
    "div",
    { class: "claim-wait", key: "claim-wait" },
    claimDeadline !== null && clock(claimDeadline, Infinity, false),
    h("p", { role: "status" }, text),
  );
}

/** The seats that people on this device lost while nobody was there. @param {Joined} session */
export function lostSeats(session) {
  const { seats } = session.view;
  return session.lostSeats.map(({ person, seat }) =>
    h(
      "div",
      { class: "stack tight", key: `lost-${person}` },
      h("p", null, guide.returning.lost(seats[seat]?.person ? isolated(seats[seat].name) : "")),
      h(
        "div",
        { class: "row" },
        button(guide.returning.wasMe, () => [absorbSecondTap(), session.letGo(person)]),
        button(
          t.returning.takeBack,
          () => [absorbSecondTap(), session.sendAs(person, { type: "claim", seat })],
          { kind: "primary" },
        ),
      ),
    ),
  );
}

/** @param {string} name */
export const seatHasMoved = (name) =>
  h("p", { class: "caution", role: "status", key: "moved" }, guide.returning.moved(isolated(name)));
