import { request } from "../base/http.js";
import { redraw } from "../base/mount.js";
import { randomHex } from "../base/random.js";
import { load, save } from "../base/storage.js";

/**
 * @typedef {{ views: number, ratings: number, stars: number[], comments: number }} Summary
 * @typedef {{ reason: string, field?: string, found?: string }} Problem
 * @typedef {{ body: any, problem?: undefined } | { body?: undefined, problem: Problem }} Answer
 */

/** @type {Record<number, string>} */
const REASONS = {
  0: "offline",
  413: "too_long",
  429: "rate_limited",
  // A server that is slow to answer may still have stored it.
  503: "unsure",
  504: "unsure",
};

/** @type {Summary | undefined} */
export let summary;

// The server knows a reload by the browser's id, but with storage blocked each load has a new one.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let counted = arrival?.type === "reload" || arrival?.type === "back_forward";

/** Fetches the counters, and the first time counts a view. */
export function countVisit() {
  (counted ? get("") : post("/views")).then(showSummary);
  counted = true;
}

/** Takes the counters from an answer that carries them. @param {Answer} answer */
export function showSummary(answer) {
  summary = answer.body ?? summary;
  redraw();
}

/** @param {string} path */
export const get = (path) => ask(path);

/** @param {string} path @param {object} [fields] */
export const post = (path, fields) => ask(path, { browser: browserId(), ...fields });

function browserId() {
  const kept = load("feedback.browser", "");
  if (/^[0-9a-f]{32}$/.test(kept)) return kept;
  const made = randomHex();
  save("feedback.browser", made);
  return made;
}

/** @param {string} path @param {object} [fields] @returns {Promise<Answer>} */
async function ask(path, fields) {
  const { ok, status, body } = await request(`api/feedback${path}`, fields);
  if (ok && body) return { body };
  // A full server has certainly not stored it.
  if (body?.reason === "server_full") return { problem: { reason: "down" } };
  if (status !== 422) return { problem: { reason: REASONS[status] ?? "down" } };
  const [{ type, loc, input }] = body.detail;
  return { problem: { reason: type, field: loc[1], found: input } };
}
