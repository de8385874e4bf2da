// A saved file may hold anything, so the table gets only events of the shapes that a server sends.
import { HANDS } from "../fairness/notes.js";

/** @typedef {((value: unknown) => boolean) | { [field: string]: Shape }} Shape */

/** @param {unknown} value @param {Shape | undefined} shape @returns {boolean} */
export function fits(value, shape = {}) {
  if (typeof shape === "function") return shape(value);
  if (typeof value !== "object" || !value) return false;
  return Object.entries(shape).every(([field, inner]) => fits(Reflect.get(value, field), inner));
}

/** @type {(least: number, most: number) => Shape} */
const whole = (least, most) => (value) =>
  Number.isInteger(value) && least <= Number(value) && Number(value) <= most;
/** @type {(options: unknown[]) => Shape} */
const among = (options) => (value) => options.includes(value);
/** @type {(shape: Shape) => Shape} */
const orNull = (shape) => (value) => value === null || fits(value, shape);
/** @type {(shape: Shape, least: number, most?: number) => Shape} */
const list =
  (shape, least, most = least) =>
  (value) =>
    Array.isArray(value) &&
    fits(value.length, whole(least, most)) &&
    value.every((item) => fits(item, shape));
/** @type {(shape: Shape) => Shape} */
const byHand = (shape) => (value) =>
  fits(value, {}) &&
  Object.entries(Object(value)).every(([key, item]) => fits(key, hand) && fits(item, shape));

/** @type {Shape} */
const text = (value) => typeof value === "string";
const hand = among(HANDS);
const card = whole(0, 39);
const round = whole(1, 30);
const points = whole(-9999, 9999);
const field = list(card, 4);
const stakes = list(whole(0, 3), 4);
const value = { points: whole(0, 9), yaku: among([null, "arashi", "kuppin", "shippin"]) };
const player = { name: text, kind: among(["human", "cpu"]) };

export const START = {
  match: whole(1, Infinity),
  rounds: round,
  rules: {},
  commitment: text,
  players: list(player, 2, 6),
  scores: list(points, 2, 6),
};

/** @param {number} seats @returns {Map<string, Shape>} */
export function eventShapes(seats) {
  const seat = whole(0, seats - 1);
  const scores = list(points, seats);
  const seal = { commitment: text, entropy: list({ seat, value: text }, 0, 99) };
  const hands = byHand({ ...value, cards: list(card, 2, 3) });
  /** @type {Record<string, Shape>} */
  const shapes = {
    seat_taken: { seat, score: points, ...player },
    round_started: { round, dealer: seat, field, seal },
    bet_placed: { seat, stakes },
    card_dealt: { hand, seat, position: whole(2, 3), card: orNull(card), value: orNull(value) },
    hand_stood: { hand, seat },
    dealer_revealed: { card },
    round_settled: {
      round,
      dealer: seat,
      field,
      seal,
      secret: text,
      hands: (shown) => fits(shown, hands) && fits(shown, { dealer: {} }),
      outcomes: byHand({ pays: points, reason: among(["points", "yaku", "tie"]) }),
      stakes: list(orNull(stakes), seats),
      deltas: scores,
      scores,
    },
    match_ended: { scores, winners: list(seat, 1, seats), players: list(player, seats) },
  };
  return new Map(Object.entries(shapes));
}
