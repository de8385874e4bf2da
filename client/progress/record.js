/** @import { Level, View } from "../net/types.js" */

import { signed } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { load, save } from "../base/storage.js";
import { holdersIn } from "../net/holders.js";

const VERSION = 1;
const MATCHES_KEPT = 20;
export const SKILL_MATCHES = 5;

/** @typedef {Level | "friends"} Opponents */
/**
 * Release 1.1 kept only `decisions` and `cost`.
 * @typedef {{ decisions: number, cost: number, skill?: number, level?: Level, match?: string }} Review
 */
/**
 * A player's own record, which never leaves the browser.
 * @typedef {object} Progress
 * @property {number} version
 * @property {Partial<Record<Opponents, { matches: number, wins: number }>>} against
 * @property {number | null} best The highest final score.
 * @property {number} streak Wins since the last loss.
 * @property {number} longest
 * @property {Record<string, number>} yaku How often each was held.
 * @property {Review[]} reviews Of the latest matches, oldest first.
 * @property {string[]} counted The latest matches, so that a reload or a second tab adds nothing.
 */

/** @returns {Progress} */
const blank = () => ({
  version: VERSION,
  against: {},
  best: null,
  streak: 0,
  longest: 0,
  yaku: {},
  reviews: [],
  counted: [],
});

const stored = () => load("progress", blank());

/** The stored record, or a blank one if a later release wrote it. @returns {Progress} */
export const progress = () =>
  stored().version === VERSION ? { ...blank(), ...stored() } : blank();

/** Leaves a later release's record as it is. @param {Partial<Progress>} change */
function amend(change) {
  if (!(stored().version > VERSION)) save("progress", { ...progress(), ...change });
  redraw();
}

export function clearProgress() {
  save("progress", { ...blank(), counted: progress().counted });
  redraw();
}

/**
 * How a finished match went for a person, if it was played to the end and they were dealt its last round.
 * @param {View} view @param {string} person
 */
export function outcomeFor({ ending, holders, results }, person) {
  const seat = holdersIn(holders, results.length).findIndex((holder) => holder?.person === person);
  if (!ending || ending.early || seat < 0) return null;
  const others = holders.filter((holder) => holder.person !== person);
  /** @type {Level[]} */
  const weakestFirst = ["easy", "normal", "strong"];
  const weakest = weakestFirst.find((level) => others.some((holder) => holder.level === level));
  /** @type {Opponents} */
  const opponents = !weakest || others.some((holder) => holder.person) ? "friends" : weakest;
  return { seat, opponents, won: ending.winners.includes(seat), score: ending.scores[seat] };
}

/** @param {View} view */
export const matchKey = (view) => `${view.watch_code}/${view.match}`;

/** Adds a finished match. @param {View} view @param {string} person @returns Its outcome, the first time only. */
export function countMatch(view, person) {
  const outcome = outcomeFor(view, person);
  if (!outcome) return null;
  const { against, best, streak, longest, yaku, counted } = progress();
  const key = matchKey(view);
  if (counted.includes(key) || stored().version > VERSION) return null;
  const { opponents, won, score } = outcome;
  const { matches = 0, wins = 0 } = against[opponents] ?? {};
  for (const name of yakuHeld(view, person)) yaku[name] = (yaku[name] ?? 0) + 1;
  amend({
    against: { ...against, [opponents]: { matches: matches + 1, wins: wins + Number(won) } },
    best: Math.max(best ?? score, score),
    streak: won ? streak + 1 : 0,
    longest: Math.max(longest, won ? streak + 1 : 0),
    yaku,
    counted: [...counted, key].slice(-MATCHES_KEPT),
  });
  return outcome;
}

/** @param {Review} review */
export function countReview(review) {
  if (review.decisions) amend({ reviews: [...progress().reviews, review].slice(-MATCHES_KEPT) });
}

/** The average of the latest matches, as text. Null until one has been reviewed. @param {Review[]} reviews */
export function skillLately(reviews) {
  const skills = reviews.flatMap(({ skill }) => skill ?? []).slice(-SKILL_MATCHES);
  return skills.length ? signed(Math.round((sum(skills) / skills.length) * 10) / 10) : null;
}

/** In the hands that a person dealt or backed. @param {View} view @param {string} person */
const yakuHeld = ({ results, holders }, person) =>
  results.flatMap(({ round, dealer, stakes, hands }) => {
    const seat = holdersIn(holders, round).findIndex((holder) => holder?.person === person);
    const backed = [hands.A, hands.B, hands.C, hands.D].filter((_, index) => stakes[seat]?.[index]);
    return (seat === dealer ? [hands.dealer] : backed).flatMap((hand) => hand?.yaku ?? []);
  });

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
