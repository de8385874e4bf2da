import { load, save } from "../base/storage.js";

const CONTESTS_KEPT = 50;

/** @typedef {{ entry: string, name: string, code: string, token: string }} Entry `code` and `token` are its table's. */
/** What this browser holds of a contest. `token` is the organiser's.
 * @typedef {{ code: string, at: number, token?: string, entry?: Entry }} Held */

/** Latest first. */
export const heldContests = () =>
  load("contests", /** @type {Held[]} */ ([])).filter((held) => held?.code);

/** @param {string} code */
export const heldOf = (code) => heldContests().find((held) => held.code === code);

/** @param {string} code @param {Partial<Held>} change */
export function hold(code, change) {
  const held = { code, at: Date.now(), ...heldOf(code), ...change };
  save("contests", [held, ...others(code)].slice(0, CONTESTS_KEPT));
}

/** @param {string} code */
export const forgetContest = (code) => save("contests", others(code));

/** @param {string} code */
const others = (code) => heldContests().filter((held) => held.code !== code);
