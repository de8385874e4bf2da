// Points, yaku and payment under the standard rules. Hands 0 to 3 are A to D.

export const DEALER = 4;

/** @param {number} card */
const rank = (card) => (card >> 2) + 1;

/** @param {number[]} cards */
export const points = (cards) => cards.reduce((sum, card) => sum + rank(card), 0) % 10;

/** @param {number[]} cards @param {boolean} dealers whether the hand is the dealer's */
export function yaku(cards, dealers) {
  const [first, second, third] = cards.map(rank);
  if (cards.length === 3) return first === second && second === third ? "arashi" : null;
  if (Math.min(first, second) !== 1) return null;
  if (dealers) return Math.max(first, second) === 9 ? "kuppin" : null;
  return Math.max(first, second) === 4 ? "shippin" : null;
}

/** @param {number[]} cards @param {boolean} dealers */
function strength(cards, dealers) {
  const name = yaku(cards, dealers);
  if (name === "arashi") return { order: 30 + points(cards), pays: rank(cards[0]) === 3 ? 5 : 3 };
  return { order: name ? { kuppin: 20, shippin: 10 }[name] : points(cards), pays: 1 };
}

/**
 * What each seat gains.
 * @param {number[][]} hands @param {(number[] | null)[]} stakes by seat @param {number} dealer
 */
export function deltasOf(hands, stakes, dealer) {
  const bank = strength(hands[DEALER], true);
  const deltas = stakes.map(() => 0);
  for (let hand = 0; hand < DEALER; hand++) {
    if (hands[hand].length < 2) continue;
    const own = strength(hands[hand], false);
    if (own.order === bank.order) continue;
    const pays = own.order > bank.order ? own.pays : -bank.pays;
    stakes.forEach((bet, seat) => {
      deltas[seat] += pays * (bet?.[hand] ?? 0);
      deltas[dealer] -= pays * (bet?.[hand] ?? 0);
    });
  }
  return deltas;
}
