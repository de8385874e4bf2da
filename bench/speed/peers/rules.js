// Standard Oicho-Kabu for both peers, on a plain state that moves change in place.

import { DEALER, deltasOf, points, yaku } from "./showdown.js";

/**
 * @typedef {{seat: number, ask: "bet" | "decide", hand: number}} Turn
 * @typedef {{cards: number[], points: number, yaku: string | null}} ShownHand
 * @typedef {{round: number, dealer: number, hands: ShownHand[], stakes: (number[] | null)[],
 *   deltas: number[]}} Result
 * @typedef {ReturnType<typeof newGame>} Game
 * @typedef {(cards: number[]) => number[]} Shuffle
 */

export const SEATS = 4;
const CARDS = Array.from({ length: 40 }, (_, card) => card);

/** @param {number} laps */
export const newGame = (laps) => ({
  rounds: laps * SEATS,
  round: 0,
  dealer: 0,
  scores: /** @type {number[]} */ ([]),
  stakes: /** @type {(number[] | null)[]} */ ([]),
  hands: /** @type {number[][]} */ ([]),
  deck: /** @type {number[]} */ ([]),
  /** Null outside a match. */
  turn: /** @type {Turn | null} */ (null),
  result: /** @type {Result | null} */ (null),
});

/** @param {Game} game @param {Shuffle} shuffle @returns {boolean} whether the move was legal */
export function start(game, shuffle) {
  if (game.turn) return false;
  Object.assign(game, { round: 0, result: null, scores: Array(SEATS).fill(30) });
  deal(game, shuffle([0, 1, 2, 3])[0], shuffle);
  return true;
}

/** @param {Game} game @param {number} seat @param {number[]} stakes @param {Shuffle} shuffle */
export function bet(game, seat, stakes, shuffle) {
  if (game.turn?.seat !== seat || game.turn.ask !== "bet" || !isBet(stakes)) return false;
  game.stakes[seat] = stakes;
  if (after(seat) !== game.dealer) {
    game.turn = { seat: after(seat), ask: "bet", hand: 0 };
    return true;
  }
  for (let hand = 0; hand < DEALER; hand++) {
    if (game.stakes.some((each) => each?.[hand])) draw(game, hand);
  }
  playFrom(game, 0, shuffle);
  return true;
}

/** @param {Game} game @param {number} seat @param {boolean} draws @param {Shuffle} shuffle */
export function decide(game, seat, draws, shuffle) {
  if (game.turn?.seat !== seat || game.turn.ask !== "decide") return false;
  if (typeof draws !== "boolean") return false;
  if (draws) draw(game, game.turn.hand);
  playFrom(game, game.turn.hand + 1, shuffle);
  return true;
}

/** @param {Game} game */
export const dealerIsShown = (game) => game.hands[DEALER].length > 1;

/** @param {number} seat */
const after = (seat) => (seat + 1) % SEATS;

/** @param {number[]} stakes */
const isBet = (stakes) =>
  Array.isArray(stakes) &&
  stakes.length === DEALER &&
  stakes.every((stake) => Number.isInteger(stake) && stake >= 0 && stake <= 3) &&
  stakes.some(Boolean);

/** @param {Game} game @param {number} hand */
function draw(game, hand) {
  const cards = game.hands[hand];
  cards.push(game.deck[hand + 5 * cards.length]);
}

/** @param {Game} game @param {number} dealer @param {Shuffle} shuffle */
function deal(game, dealer, shuffle) {
  const deck = shuffle(CARDS);
  game.round += 1;
  game.dealer = dealer;
  game.deck = deck;
  game.hands = deck.slice(0, 5).map((card) => [card]);
  game.stakes = Array(SEATS).fill(null);
  game.turn = { seat: after(dealer), ask: "bet", hand: 0 };
}

/** Deals third cards up to the next choice. @param {Game} game @param {number} first @param {Shuffle} shuffle */
function playFrom(game, first, shuffle) {
  for (let hand = first; hand <= DEALER; hand++) {
    if (hand === DEALER) draw(game, hand);
    const cards = game.hands[hand];
    if (cards.length < 2) continue;
    const total = points(cards);
    if (yaku(cards, hand === DEALER) || (total > 3 && total < 7)) {
      game.turn = { seat: decider(game, hand), ask: "decide", hand };
      return;
    }
    if (total <= 3) draw(game, hand);
  }
  settle(game);
  if (game.round < game.rounds) deal(game, after(game.dealer), shuffle);
  else game.turn = null;
}

/** @param {Game} game @param {number} hand */
function decider(game, hand) {
  let seat = game.dealer;
  while (hand !== DEALER && !game.stakes[seat]?.[hand]) seat = after(seat);
  return seat;
}

/** @param {Game} game */
function settle(game) {
  const { round, dealer, stakes } = game;
  const deltas = deltasOf(game.hands, stakes, dealer);
  const hands = game.hands.map((cards, hand) => ({
    cards: [...cards],
    points: points(cards),
    yaku: cards.length > 1 ? yaku(cards, hand === DEALER) : null,
  }));
  game.scores = game.scores.map((score, seat) => score + deltas[seat]);
  game.result = { round, dealer, hands, stakes, deltas };
}
