/** @import { Holder, Level, RoundReview, RoundSettled, Rules } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */

import { request } from "../base/http.js";
import { holdersIn } from "../net/holders.js";
import { totals } from "./summary.js";

/**
 * One seat's part in a match. `rounds` is its planned length, `levels` has the CPUs of a round, and
 * `name` is for a seat that is not the reader's.
 * @typedef {object} Played
 * @property {Rules} rules
 * @property {number} rounds
 * @property {RoundSettled[]} results
 * @property {number} seat
 * @property {(round: number) => (Level | null)[]} levels
 * @property {string} [name]
 */

const ROUNDS_AT_ONCE = 4;

/** The reviews that have been fetched for each round, by seat. @type {WeakMap<RoundSettled, RoundReview[]>} */
const known = new WeakMap();

/** @param {RoundSettled} result @param {number} seat */
export const knownReview = (result, seat) => known.get(result)?.[seat];

/** Fetches each round's review, and rejects if any fails. @param {Played} played @param {() => unknown} [onprogress] */
export async function loadReviews({ rules, rounds, results, seat, levels }, onprogress) {
  /** @param {RoundSettled} result */
  async function review(result) {
    const bySeat = known.get(result) ?? [];
    known.set(result, bySeat);
    // The seal plays no part, and a full one would take up half of what a body may hold.
    const asked = { rules, rounds, seat, result: { ...result, seal: null } };
    const table = levels(result.round);
    bySeat[seat] ??= await ask("api/review", { ...asked, levels: table.length ? table : null });
    return bySeat[seat];
  }
  /** @type {RoundReview[]} */
  const reviews = [];
  while (reviews.length < results.length) {
    const next = results.slice(reviews.length, reviews.length + ROUNDS_AT_ONCE);
    reviews.push(...(await Promise.all(next.map(review))));
    onprogress?.();
  }
  return reviews;
}

/** The viewer's own rounds of a room's finished match. @param {Joined} session @param {number} seat
 * @returns {Promise<Played>} */
export async function ownMatch({ you, view }, seat) {
  const { watch_code, match, rounds, results, holders } = view;
  // The room's own rules may already have been changed for a rematch.
  const { rules } = (await ask(`api/rooms/${watch_code}/matches/${match}`)).events[0];
  return { rules, rounds, ...partOf(results, holders, seat, you.person) };
}

/** The rounds that `person` was dealt in a seat, or with null those of its CPUs.
 * @param {RoundSettled[]} results @param {Holder[]} holders @param {number} seat @param {string | null} person */
export function partOf(results, holders, seat, person) {
  const own = results.filter(({ round }) => {
    const holder = holdersIn(holders, round)[seat];
    return !holder || holder.person === person;
  });
  /** @param {number} round */
  const levels = (round) => holdersIn(holders, round).map((holder) => holder?.level ?? null);
  return { results: own, seat, levels };
}

/** Reviews are kept under the match's ending, so that all who want one share its requests.
 * @type {WeakMap<object, Promise<RoundReview[]>>} */
const own = new WeakMap();

/** The reviews of the viewer's finished match. @param {Joined} session @param {number} seat */
export function ownReviews(session, seat) {
  const key = session.view.ending ?? {};
  const reviews = own.get(key) ?? ownMatch(session, seat).then(loadReviews);
  own.set(key, reviews);
  reviews.catch(() => own.delete(key));
  return reviews;
}

/** How many decisions the viewer made, the expected points that the weak ones gave up, and their skill.
 * @param {Joined} session @param {number} seat */
export async function assessPlay(session, seat) {
  const reviews = await ownReviews(session, seat);
  const made = reviews.flatMap((review) => review.decisions);
  const cost = made.reduce((sum, decision) => sum + decision.cost, 0);
  return { decisions: made.length, cost, skill: totals(reviews).skill };
}

/** @param {string} path @param {object} [body] */
async function ask(path, body) {
  const answer = await request(path, body);
  if (!answer.ok || !answer.body) throw new Error(`${path} answered ${answer.status}.`);
  return answer.body;
}
