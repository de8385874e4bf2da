/** @import { RoundReview, Rules } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */

import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { siteUrl } from "../base/site.js";
import { chart } from "./chart.js";
import { decisionList } from "./decisions.js";
import { summary } from "./summary.js";

/**
 * `rounds` is the match's planned length. `name` is for a seat that is not the reader's.
 * @typedef {{ rounds: number, results: import("../net/types.js").RoundSettled[], seat: number, name?: string }} Played
 */

const ANSWER_WITHIN_MS = 10_000;
const ROUNDS_AT_ONCE = 4;

let showing = false;

/** Opens one seat's review of a match. @param {Played & { rules: Rules }} played */
export const openReview = (played) => show(played, async () => played.rules);

/** Opens the review of a room's latest match. @param {Joined} session @param {number} seat */
export function openOwnReview({ code, view: { match, rounds, results } }, seat) {
  // The room's own rules may already have been changed for a rematch.
  const findRules = async () => (await ask(`api/rooms/${code}/matches/${match}`)).events[0].rules;
  return show({ rounds, results, seat }, findRules);
}

/** @param {Played} played @param {() => Promise<Rules>} findRules */
async function show(played, findRules) {
  if (showing) return;
  showing = true;
  /** @type {RoundReview[]} */
  const reviews = [];
  const filter = { faultsOnly: false };
  let [failed, closed] = [false, false];

  async function load() {
    failed = false;
    redraw();
    try {
      const { rounds, seat, results } = played;
      const asked = { rules: await findRules(), rounds, seat };
      while (!closed && reviews.length < results.length) {
        const answers = results
          .slice(reviews.length, reviews.length + ROUNDS_AT_ONCE)
          // The seal plays no part, and a full one would take up half of what a body may hold.
          .map((result) => ask("api/review", { ...asked, result: { ...result, seal: null } }));
        reviews.push(...(await Promise.all(answers)));
        redraw();
      }
    } catch {
      failed = true;
      redraw();
    }
  }

  function content() {
    const { length } = played.results;
    if (failed) {
      return [
        h("p", { class: "problem", role: "alert" }, t.coach.reviewFailed),
        button(t.coach.retry, load),
      ];
    }
    if (reviews.length < length) {
      return h("p", { class: "coach-waiting note" }, t.coach.reviewing(reviews.length + 1, length));
    }
    if (!reviews.some(({ decisions }) => decisions.length))
      return h("p", null, t.coach.nothingToReview);
    return [summary(reviews), chart(reviews), decisionList(played, reviews, filter)];
  }

  openDialog({
    title: () => (played.name ? t.coach.reviewOf(isolated(played.name)) : t.coach.review),
    content,
    onclose: () => {
      [showing, closed] = [false, true];
    },
  });
  await load();
}

/** @param {string} path @param {object} [body] Makes it a POST. */
async function ask(path, body) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ANSWER_WITHIN_MS);
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  try {
    const response = await fetch(siteUrl(path), { ...post, signal: patience.signal });
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}
