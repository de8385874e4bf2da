/** @import { Refusal } from "./refusals.js" */
/** @import { Settings, View } from "./types.js" */
import { request } from "../base/http.js";
import { rememberRoom } from "./visits.js";

/** @typedef {{ phase: View["phase"], match: number, round: number | null, rounds: number, players: string[] }} Summary */

/** @type {Record<number, string>} */
const CODES = {
  0: "offline",
  404: "not_found",
  422: "bad_message",
  429: "rate_limited",
  504: "offline",
};

/** @param {Partial<Settings> & { daily?: string }} settings @returns {Promise<{ room: string } | Refusal>} */
export async function createRoom(settings) {
  const answer = await request("api/rooms", settings);
  if (!answer.ok || !answer.body) return refusalIn(answer);
  rememberRoom(answer.body.code, answer.body.token, true);
  return { room: answer.body.code };
}

/** @param {string} code @returns {Promise<Summary | Refusal>} */
export async function describeRoom(code) {
  const answer = await request(`api/rooms/${code}`);
  return answer.ok && answer.body ? answer.body : refusalIn(answer);
}

/** @param {import("../base/http.js").Answer} answer */
export const refusalIn = ({ status, body }) => ({
  code: CODES[status] ?? "unavailable",
  reason: body?.reason,
});
