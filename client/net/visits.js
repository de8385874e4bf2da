/** @import { You } from "./types.js" */
import { randomHex } from "../base/random.js";
import { load, save } from "../base/storage.js";

const VISITS_KEPT = 50;
const CODES_KEPT = 50;

/**
 * @typedef {object} Visit
 * @property {string} code
 * @property {string} token
 * @property {boolean} playing Whether it has a seat, one to take back, or the host's role.
 * @property {string[]} [companions] The tokens of the other players on this device.
 * @property {string} [watch] The room's watch code, which a new invitation does not change.
 * @property {string[]} [earlier] The invitations that it had before, oldest first.
 * @property {string} [seatName] The name of the seat that it has, or had until it moved.
 * @property {number} [at] When it was last opened, by `Date.now()`.
 * @property {boolean} [dismissed] Taken off the start page. The seat is kept.
 */

/** The rooms that this browser has been in, latest first. @returns {Visit[]} */
export const visits = () => load("rooms", /** @type {Visit[]} */ ([])).filter((v) => v?.code);

/** These are stored apart from the visits, so that watching streams never pushes a seat out. */
const crowdTokens = () => load("crowd", /** @type {string[][]} */ ([])).filter(Array.isArray);

/** @param {string} code */
const visitTo = (code) => visits().find((visit) => visit.code === code);

/** @param {string} code */
export const secretsFor = (code) => ({
  token: visitTo(code)?.token,
  crowd_token: crowdTokens().find(([room]) => room === code)?.[1],
});

/** @param {string} code */
export const companionsIn = (code) => visitTo(code)?.companions ?? [];

/** @param {string} code @param {string} watchCode The same room's. @param {You} you */
export function rememberVisit(code, watchCode, you) {
  const { token, crowd_token, access, host, seat, lost_seat } = you;
  if (access !== "watch") {
    rememberRoom(code, token, host || (seat ?? lost_seat ?? null) !== null);
    amend(code, { watch: watchCode });
  }
  if (!crowd_token) return;
  const links = [...new Set([code, watchCode])];
  const earlier = crowdTokens().filter(([link]) => !links.includes(link));
  save("crowd", [...links.map((link) => [link, crowd_token]), ...earlier].slice(0, VISITS_KEPT));
}

/** @param {string} code @param {string} token @param {boolean} playing */
export function rememberRoom(code, token, playing) {
  const known = visitTo(code);
  // Two tabs opened at once get two tokens. The one with the seat is the one to keep.
  if (known?.playing && known.token !== token && !playing) return;
  const visit = { ...known, code, token, playing, dismissed: undefined, at: Date.now() };
  save("rooms", [visit, ...others(code)].slice(0, VISITS_KEPT));
}

/** Files a visit under the room's new invitation. @param {string} from @param {string} code */
export function moveRoom(from, code) {
  const [old, newer] = [visitTo(from), visitTo(code)];
  if (!old || from === code) return;
  // A browser that came by the new link first may have been given a seat under a second token.
  const kept = newer?.playing ? newer : old;
  const [first, ...later] = [...(kept.earlier ?? []), from];
  const moved = { ...kept, code, earlier: [first, ...later.slice(-CODES_KEPT)] };
  save(
    "rooms",
    others(code).map((visit) => (visit.code === from ? moved : visit)),
  );
}

/** The latest invitation that this browser knows for the room of a link. @param {string} code */
export const latestCode = (code) =>
  visits().find((visit) => visit.earlier?.includes(code))?.code ?? code;

/** The first invitation that this browser knew for a room. @param {string} code */
export const firstCode = (code) => visitTo(latestCode(code))?.earlier?.[0] ?? code;

/** @param {string} code */
export const seatNameIn = (code) => visitTo(code)?.seatName;

/** @param {string} code @param {string} [seatName] */
export const rememberSeatName = (code, seatName) => amend(code, { seatName });

/** @param {string} code @param {string[]} companions */
export const rememberCompanions = (code, companions) => amend(code, { companions });

/** @param {string} code */
export const dismissRoom = (code) => amend(code, { dismissed: true });

/** @param {string} code */
export const forgetRoom = (code) => save("rooms", others(code));

/** The random name by which this device's players tell the server that they share it. */
export function deviceId() {
  if (!load("device", "")) save("device", randomHex());
  return load("device", "");
}

/** @param {string} code @param {Partial<Visit>} change */
function amend(code, change) {
  save(
    "rooms",
    visits().map((visit) => (visit.code === code ? { ...visit, ...change } : visit)),
  );
}

/** @param {string} code */
const others = (code) => visits().filter((visit) => visit.code !== code);
