import { load, save } from "../base/storage.js";

const VISITS_KEPT = 50;

/** @typedef {{ code: string, token: string, playing: boolean }} Visit `playing`: has a seat or the host's role. */

/** The rooms that this browser has been in, latest first. @returns {Visit[]} */
export const visits = () => load("rooms", /** @type {Visit[]} */ ([])).filter((v) => v?.code);

/** @param {string} code */
export const tokenFor = (code) => visits().find((visit) => visit.code === code)?.token;

/** @param {string} code @param {string} token @param {boolean} playing */
export function rememberRoom(code, token, playing) {
  const known = visits().find((visit) => visit.code === code);
  // Two tabs opened at once get two tokens. The one with the seat is the one to keep.
  if (known?.playing && known.token !== token && !playing) return;
  save("rooms", [{ code, token, playing }, ...others(code)].slice(0, VISITS_KEPT));
}

/** @param {string} code */
export const forgetRoom = (code) => save("rooms", others(code));

/** @param {string} code */
const others = (code) => visits().filter((visit) => visit.code !== code);
