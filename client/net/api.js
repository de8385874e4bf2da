/** @import { Refusal } from "./refusals.js" */
/** @import { Settings, View } from "./types.js" */
import { siteUrl } from "../base/site.js";
import { rememberRoom } from "./visits.js";

/** @typedef {{ phase: View["phase"], match: number, round: number | null, rounds: number, players: string[] }} Summary */

const ANSWER_WITHIN_MS = 10_000;

/** @type {Record<number, string>} */
const CODES = { 404: "not_found", 422: "bad_message", 429: "rate_limited" };

/** @param {Partial<Settings>} settings @returns {Promise<{ room: string } | Refusal>} */
export async function createRoom(settings) {
  const headers = { "Content-Type": "application/json" };
  const answer = await ask("api/rooms", {
    method: "POST",
    headers,
    body: JSON.stringify(settings),
  });
  if (!("body" in answer)) return answer;
  rememberRoom(answer.body.code, answer.body.token, true);
  return { room: answer.body.code };
}

/** @param {string} code @returns {Promise<Summary | Refusal>} */
export async function describeRoom(code) {
  const answer = await ask(`api/rooms/${code}`, { cache: "no-store" });
  return "body" in answer ? answer.body : answer;
}

/** @param {string} path @param {RequestInit} options */
async function ask(path, options) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ANSWER_WITHIN_MS);
  try {
    const response = await fetch(siteUrl(path), { ...options, signal: patience.signal });
    if (response.ok) return { body: await response.json() };
    return { code: CODES[response.status] ?? "unavailable" };
  } catch {
    return { code: "offline" };
  } finally {
    clearTimeout(timer);
  }
}
