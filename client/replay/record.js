/** @import { EventOf, Flaw, Replay, RoomEvent } from "../net/types.js" */
import { request } from "../base/http.js";

/**
 * A record as far as the server found it right. Without a `flaw` it has an `end`.
 * @typedef {{ start: EventOf<"match_started">, events: RoomEvent[], end?: EventOf<"match_ended">, flaw: Flaw | null }} Match
 * @typedef {"no_record" | "damaged" | "newer" | "missing" | "offline"} Problem
 */

/** @type {Record<string, Problem>} */
const PROBLEMS = { no_record: "no_record", empty: "no_record", newer: "newer" };

/** @param {string} path @returns {Promise<Match | Problem | Flaw>} */
export async function fetchRecord(path) {
  const { ok, status, body } = await request(path);
  if (ok && body) return openRecord(body);
  return status === 404 ? "missing" : "offline";
}

/** Has the server check a record. If no part of it can be shown, the result is only the flaw.
 * @param {object} saved A file, or a record. @returns {Promise<Match | Problem | Flaw>} */
export async function openRecord(saved) {
  const { ok, status, body } = await request("api/verify", saved);
  if (status === 413) return "no_record";
  if (status === 422) return PROBLEMS[body.detail[0].type] ?? "damaged";
  if (!ok || !body) return "offline";
  const { flaw, events: all } = /** @type {Replay} */ (body);
  const [start, ...events] = all;
  const end = events.find((event) => event.type === "match_ended");
  const dealt = events.some((event) => event.type === "round_started");
  if (start?.type !== "match_started" || !dealt) return flaw ?? "damaged";
  return { start, events: events.filter((event) => event !== end), end, flaw };
}
