/** @import { Session } from "../net/session.js" */
import { load, save } from "../base/storage.js";

const KEPT = 50;

/** @typedef {{ commitment: string, value: string }} Contribution */

/** What this browser has added to recent deals, latest first. */
const contributions = () => load("entropy", /** @type {Contribution[]} */ ([]));

/**
 * Adds this browser's randomness once to each commitment, as soon as it has a seat or a
 * reservation. Call it before adding a listener that may send `start`.
 * @param {Session} session
 */
export function contribute(session) {
  session.listen(() => {
    if (!session.joined()) return;
    const { view, you } = session;
    const { commitment } = view;
    const reserved = view.seats.some((seat) => seat?.reserved?.person === you.person);
    if (you.seat === null && !reserved) return;
    if (contributions().some((sent) => sent.commitment === commitment)) return;
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    const value = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    if (session.line.send({ type: "entropy", commitment, value })) {
      save("entropy", [{ commitment, value }, ...contributions()].slice(0, KEPT));
    }
  });
}
