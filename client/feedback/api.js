import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { randomHex } from "../base/random.js";
import { siteUrl } from "../base/site.js";
import { load, save } from "../base/storage.js";

/**
 * @typedef {{ views: number, ratings: number, stars: number[], comments: number }} Summary
 * @typedef {{ reason: string, field?: string, found?: string }} Problem
 * @typedef {{ body: any, problem?: undefined } | { body?: undefined, problem: Problem }} Answer
 */

const ANSWER_WITHIN_MS = 10_000;

/** @type {Record<number, string>} */
const REASONS = { 413: "too_long", 429: "rate_limited" };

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
export const get = (path) => ask(path, {});

/** @param {string} path @param {object} [fields] */
export function post(path, fields) {
  const body = JSON.stringify({ browser: browserId(), ...fields });
  return ask(path, { method: "POST", headers: { "Content-Type": "application/json" }, body });
}

function browserId() {
  const kept = load("feedback.browser", "");
  if (/^[0-9a-f]{32}$/.test(kept)) return kept;
  const made = randomHex();
  save("feedback.browser", made);
  return made;
}

/** @param {string} path @param {RequestInit} options @returns {Promise<Answer>} */
async function ask(path, options) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ANSWER_WITHIN_MS);
  try {
    const url = siteUrl(`api/feedback${path}`);
    const response = await fetch(url, { ...options, signal: patience.signal });
    if (response.ok) return { body: await response.json() };
    if (response.status !== 422) return { problem: { reason: REASONS[response.status] ?? "down" } };
    const [{ type, loc, input }] = (await response.json()).detail;
    return { problem: { reason: type, field: loc[1], found: input } };
  } catch {
    return { problem: { reason: "offline" } };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Problem} problem */
export function explain({ reason, field, found }) {
  const sentence = Reflect.get(t.feedback.problems, reason) ?? t.feedback.problems.down;
  return (
    (field === "name" ? t.feedback.inNickname : "") +
    sentence +
    (found ? t.feedback.found(found) : "")
  );
}
