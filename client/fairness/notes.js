/** @import { Hand, View } from "../net/types.js" */
import { load, save } from "../base/storage.js";
import { holdersIn } from "../net/holders.js";

const MATCHES_KEPT = 8;

/** The hands, in the order of their places in the deck. @type {Hand[]} */
export const HANDS = ["A", "B", "C", "D", "dealer"];

/**
 * @typedef {object} Sent Randomness that this browser added.
 * @property {string} value
 * @property {string} person
 * @property {number} seat
 * @property {number} after The round that had been dealt by then.
 * @property {number} [from] The first round that must use it, once the server has taken it.
 * @property {number} [until] The last one, once the seat has been given up.
 *
 * @typedef {object} Sight What was shown of a round.
 * @property {string[]} claims Each seal, dealer and card, as `claimsOf` words them.
 * @property {number[]} people The seats of people in the round.
 * @property {(string | null)[]} [persons] Who they were, by seat. Release 1.0 did not note it.
 * @property {boolean} fromStart Whether it was seen as it was dealt.
 *
 * @typedef {object} Note What this browser witnessed of one match.
 * @property {string} key
 * @property {string} commitment The first that the server gave for it.
 * @property {number} after The round that had been dealt by then.
 * @property {number} latest The latest round seen.
 * @property {boolean} inherited Whether the seat was held before this note began.
 * @property {Sent[]} sent
 * @property {Record<number, Sight>} rounds
 * @property {boolean} [warned]
 */

const notes = () => load("deals", /** @type {Note[]} */ ([])).filter((note) => note?.rounds);

/** @param {string} key */
export const findNote = (key) => notes().find((note) => note.key === key);

/** @param {Note} note */
export function keepNote(note) {
  const kept = notes();
  if (kept.some((other) => JSON.stringify(other) === JSON.stringify(note))) return;
  const all = [note, ...kept.filter(({ key }) => key !== note.key)];
  // Each room has a note on its next match too, which must not push out one that was played.
  const played = all.filter(({ latest }) => latest > 0).slice(0, MATCHES_KEPT);
  const coming = all.filter(({ latest }) => !latest).slice(0, MATCHES_KEPT);
  save(
    "deals",
    all.filter((each) => played.includes(each) || coming.includes(each)),
  );
}

/** @param {string} key @param {View} view @param {boolean} inherited @returns {Note} */
export function newNote(key, { commitment, round }, inherited) {
  const after = round?.round ?? 0;
  return { key, commitment, after, latest: after, inherited, sent: [], rounds: {} };
}

/** Adds to `note` what another tab has seen, and takes nothing away.
 * @param {Note} other @param {Note} note */
export function learnFrom(other, note) {
  // `from` is left out, since a tab that lags may not have seen that the seat was given up.
  for (const { from, ...sent } of other.sent) {
    const known = note.sent.find(({ value }) => value === sent.value);
    if (known) known.until ??= sent.until;
    else note.sent.push(sent);
  }
  note.rounds = { ...other.rounds, ...note.rounds };
  note.warned ||= other.warned;
}

/** Notes what is on the table. @param {Note} note @param {View} view @param {boolean} justDealt */
export function witness(note, { round, results, seats, holders }, justDealt) {
  for (const shown of [...results, ...(round ? [round] : [])]) {
    const fromStart = justDealt && shown === round;
    const dealtTo = fromStart || !holders.length ? seats : holdersIn(holders, shown.round);
    const persons = dealtTo.map((each) => each?.person ?? null);
    const people = persons.flatMap((person, index) => (person ? index : []));
    note.rounds[shown.round] ??= { claims: [], people, persons, fromStart };
  }
  if (!round) return;
  const sight = note.rounds[round.round];
  sight.claims = [...new Set([...sight.claims, ...claimsOf(round)])];
}

/** @param {Pick<NonNullable<View["round"]>, "seal" | "dealer" | "hands">} round */
export function claimsOf({ seal, dealer, hands }) {
  const cards = HANDS.flatMap((hand, place) =>
    hands[hand].flatMap((card, i) => (card === null ? [] : `card ${place + 5 * i} ${card}`)),
  );
  const added = seal?.entropy.map(({ seat, value }) => `${seat}:${value}`);
  return [`seal ${seal?.commitment} ${added}`, `dealer ${dealer}`, ...cards];
}
