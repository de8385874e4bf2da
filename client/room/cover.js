/** @import { Offer } from "../moves/controls.js" */
/** @import { Joined } from "../net/session.js" */
/** @import { Room } from "./room.js" */

import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";

// Taking a seat back from the CPU that covers it.

/** @param {Joined} session @param {boolean} covered */
const seatedHere = ({ view, players }, covered) =>
  players.filter(({ seat }) => seat !== null && Boolean(view.seats[seat]?.covered) === covered);

/** Those on this device who play their own seats. @param {Joined} session */
export const playersPresent = (session) => seatedHere(session, false);

/** What the dock offers when CPUs cover everyone on this device. @param {Room} room @returns {Offer} */
export function takeBackOffer({ session, moves }) {
  const covered = seatedHere(session, true);
  const takeBack = () => covered.map(({ person }) => session.sendAs(person, { type: "take_back" }));
  const words = covered.length > 1 ? t.room.allCovered : t.room;
  return {
    line: words.coveredLine,
    detail: "",
    controls: button(words.takeBack, () => moves.guarded(takeBack), {
      kind: "primary",
      class: "large",
      key: "back",
      "data-first-move": true,
    }),
  };
}

/** A small button to come back with, which leaves the others on this device their controls. @param {Room} room */
export function returnButton({ session }) {
  if (!seatedHere(session, true).length) return null;
  /** @param {() => void} close */
  const content = (close) =>
    seatedHere(session, true).map(({ person, name }) =>
      h(
        "div",
        { class: "stack tight", key: person },
        h("p", null, t.room.coveredFor(isolated(name))),
        button(
          t.room.isBack(isolated(name)),
          () => [close(), session.sendAs(person, { type: "take_back" })],
          { kind: "primary" },
        ),
      ),
    );
  return button(t.room.rejoin, () => openDialog({ title: () => t.room.rejoin, content }), {
    class: "minor",
    key: "rejoin",
  });
}
