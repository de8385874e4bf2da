/** @import { EventOf, RoomEvent } from "../net/types.js" */
import { eventShapes, fits, START } from "./shapes.js";

const FORMAT = "oichokabu-record";
const VERSION = 1;
const MAX_BYTES = 20_000_000;
const ANSWER_WITHIN_MS = 15_000;

/**
 * @typedef {{ start: EventOf<"match_started">, events: RoomEvent[], end: EventOf<"match_ended"> }} Match
 *   `events` has those in between that a table shows.
 * @typedef {"notRecord" | "damaged" | "newer" | "missing" | "offline"} Problem
 */

/** @param {string} url @returns {Promise<Match | Problem>} */
export async function fetchRecord(url) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ANSWER_WITHIN_MS);
  try {
    const response = await fetch(url, { signal: patience.signal });
    if (response.ok) return parse(await response.text());
    return response.status === 404 ? "missing" : "offline";
  } catch {
    return "offline";
  } finally {
    clearTimeout(timer);
  }
}

/** @param {File} file @returns {Promise<Match | Problem>} */
export async function openRecord(file) {
  const saved = file.size <= MAX_BYTES && (await file.arrayBuffer().catch(() => null));
  return saved ? parse(decode(new Uint8Array(saved))) : "notRecord";
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("shift_jis").decode(bytes);
  }
}

/** @param {string} text @returns {Match | Problem} */
function parse(text) {
  let record;
  try {
    record = JSON.parse(text.trim());
  } catch {
    return text.includes(FORMAT) ? "damaged" : "notRecord";
  }
  if (record?.format !== FORMAT) return "notRecord";
  if (record.version > VERSION) return "newer";
  return (
    (record.version === VERSION && Array.isArray(record.events) && sift(record.events)) || "damaged"
  );
}

/** Unknown events are a later release's, and are left out. @param {RoomEvent[]} all @returns {Match | null} */
function sift(all) {
  const start = all.find((event) => event?.type === "match_started");
  if (!start || !fits(start, START) || start.scores.length !== start.players.length) return null;
  const shapes = eventShapes(start.players.length);
  const events = all.filter((event) => shapes.has(event?.type));
  if (!events.every((event) => fits(event, shapes.get(event.type)))) return null;
  const end = events.pop();
  const whole = events[0]?.type === "round_started" && !events.some((e) => e.type === end?.type);
  return whole && end?.type === "match_ended" ? { start, events, end } : null;
}
