/** @import { RoundSettled, Seal } from "../net/types.js" */
/** @import { Note } from "./notes.js" */
import { claimsOf, HANDS } from "./notes.js";
import { sha256 } from "./sha256.js";
import { isOwn } from "./values.js";

/**
 * @typedef {"commitment" | "seal" | "cards" | "dealer" | "dropped" | "forged"} Failure
 * @typedef {"unmixed" | "untraced" | "late" | "unsealed"} Doubt What the browser cannot vouch for.
 * @typedef {Failure | Doubt | "verified" | "shared"} Verdict
 */

const DECK_SIZE = 40;
const MAX_ROUNDS = 30;

/**
 * Holds a round to the method of docs/fairness.md, and to what this browser saw and sent.
 * @param {RoundSettled} result
 * @param {RoundSettled | undefined} previous
 * @param {Note | undefined} note Missing if the browser saw nothing of the match.
 * @param {boolean} [shared] Whether everyone gets the same cards, which any randomness would undo.
 * @returns {Verdict}
 */
export function checkRound(result, previous, note, shared) {
  const { seal, secret, round } = result;
  const hands = Object.fromEntries(HANDS.map((hand) => [hand, result.hands[hand]?.cards ?? []]));
  const settled = claimsOf({ ...result, hands: /** @type {never} */ (hands) });
  const field = result.field.map((card, place) => `card ${place} ${card}`);
  const claims = [...settled, ...field, ...(note?.rounds[round]?.claims ?? [])];
  /** @param {string} kind @param {string[]} truths */
  const only = (kind, truths) => claims.every((c) => !c.startsWith(kind) || truths.includes(c));

  if (!only("seal", settled)) return "seal";
  if (!seal) return "unsealed";
  if (!secret || !isChained(secret, seal, round, note)) return "commitment";
  const deck = orderedByHash("card", DECK_SIZE, secret, seal);
  const cards = deck.map((card, place) => `card ${place} ${card}`);
  if (!only("card", cards)) return "cards";
  const seats = result.scores.length;
  const dealer = previous ? (previous.dealer + 1) % seats : firstDealer(secret, seal, seats);
  if (!only("dealer", [`dealer ${dealer}`])) return "dealer";
  if (shared) return seal.entropy.length ? "forged" : "shared";
  return note ? checkRandomness(seal, round, note) : "late";
}

/** @param {string} secret @param {Seal} seal @param {number} round @param {Note | undefined} note */
function isChained(secret, seal, round, note) {
  let link = secret;
  for (let step = 0; step < Math.min(round, MAX_ROUNDS); step++) link = sha256(link);
  return sha256(secret) === seal.commitment && (!note || link === note.commitment);
}

/** @param {string} secret @param {Seal} seal @param {number} seats */
const firstDealer = (secret, seal, seats) => orderedByHash("seat", seats, secret, seal)[0];

/** @param {string} label @param {number} count @param {string} secret @param {Seal} seal */
function orderedByHash(label, count, secret, { entropy }) {
  const values = entropy.map(({ value }) => value).sort();
  const keys = Array.from({ length: count }, (_, i) => sha256(`${secret}:${values}:${label}:${i}`));
  return [...keys.keys()].sort((a, b) => (keys[a] < keys[b] ? -1 : 1));
}

/**
 * If no person can have sent a value, the server may have picked it to suit itself.
 * @param {Seal} seal @param {number} round @param {Note} note @returns {Verdict}
 */
function checkRandomness({ entropy }, round, note) {
  const { sent, rounds, inherited, after } = note;
  const sight = rounds[round];
  // The seat may have changed hands while no page of this browser was open.
  const held = sent
    .filter((own) => own.after < round && round <= (own.until ?? round))
    .filter((own) => !sight?.persons || sight.persons[own.seat] === own.person);
  const used = new Set(entropy.map(({ value }) => value));
  if (held.some(({ from, value }) => from && from <= round && !used.has(value))) return "dropped";
  const own = entropy.filter(({ value }) => isOwn(value, note));
  if (new Set(own.map(({ value }) => value)).size < own.length) return "forged";

  const others = entropy.filter((added) => !own.includes(added));
  const inOwnSeat = others.some(({ seat }) => held.some((mine) => mine.seat === seat));
  const inNobodys = others.some(({ seat }) => !sight?.people.includes(seat));
  if ((inOwnSeat && !inherited) || (inNobodys && sight?.fromStart)) return "forged";
  if (round <= after) return "late";
  if (!own.length) return "unmixed";
  return inOwnSeat || inNobodys ? "untraced" : "verified";
}
