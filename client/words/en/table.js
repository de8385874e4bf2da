/** @param {number} count @param {string} noun */
const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** @param {number} count */
const points = (count) => some(count, "point");

export default {
  table: {
    felt: "Cards",
    seats: "Seats and scores",
    dealerSeal: "親",
    /** @type {(hand: string, count: string) => string} */
    hand: (hand, count) => `${hand}: ${count}`,
    /** @type {(name: string) => string} */
    dealerNamed: (name) => `${name} (dealer)`,
    /** @type {(round: number, dealer: string) => string} */
    roundOpens: (round, dealer) => `Round ${round}. Dealer: ${dealer}`,
    aim: "A sum's last digit counts. Closest to 9 wins.",
    youDeal: "You deal, and play against all. Closest to 9 wins.",
    yourBet: "Your turn: tap a card to bet on it",
    prepare: "You can already tap cards to prepare your bet.",
    /** @type {(name: string) => string} */
    isBetting: (name) => `${name} is betting…`,
    /** @type {(stake: number, hand: string) => string} */
    stakeOn: (stake, hand) => `${stake} on ${hand}`,
    /** @type {(name: string, bets: string[]) => string} */
    placed: (name, bets) => `${name} bet ${bets.join(", ")}`,
    secondCards: "Second cards are dealt face down",
    backersSee: "Only those who bet on a hand see its card.",
    drawOrStand: "Your turn: take a third card to get nearer 9?",
    drawForAll: "Take a third card? You decide for all its backers.",
    keepYaku: "A special hand! A third card would break it.",
    /** @type {(name: string, hand: string) => string} */
    decides: (name, hand) => `${name} is deciding for ${hand}…`,
    /** @type {(name: string) => string} */
    dealerDecides: (name) => `${name} is deciding as dealer…`,
    riding: "The first to bet on a hand decides. You ride along.",
    mustDraw: "Two cards that make 3 or less must take a third.",
    mustStand: "Two cards that make 7 or more take no third.",
    /** @type {(name: string) => string} */
    drew: (name) => `${name} drew a third card.`,
    /** @type {(name: string) => string} */
    stood: (name) => `${name} stood.`,
    timedOut: "Time ran out, so a CPU made this move.",
    covered: "A CPU is covering, and made this move.",
    dealerTurns: "The dealer's card is turned up",
    toBeat: "Showdown! This is the hand to beat.",
    yakuIs: {
      arashi: "Three of a kind, the strongest special hand.",
      kuppin: "The dealer's 9 and 1, beaten only by Arashi.",
      shippin: "A 4 and a 1, which beats any plain hand.",
      retreat: "A 4 and a 6, which calls the bet off.",
      doshippin: "Two 10s and a 1, the strongest hand of all.",
    },
    retreated: "A retreat: no points move.",
    /** @type {Record<"points" | "yaku", (dealers: string) => string>} */
    wins: {
      points: (dealers) => `Wins: higher than the dealer's ${dealers}.`,
      yaku: (dealers) => `Wins: it outranks the dealer's ${dealers}.`,
    },
    /** @type {Record<"points" | "yaku", (dealers: string) => string>} */
    loses: {
      points: (dealers) => `Loses: lower than the dealer's ${dealers}.`,
      yaku: (dealers) => `Loses to the dealer's special hand, ${dealers}.`,
    },
    /** @type {(count: number) => string} */
    arashiOf: (count) => `Arashi of ${count}`,
    /** @type {(why: string, times: number) => string} */
    multiplied: (why, times) => `${why} Stakes ×${times}!`,
    tiePushed: "A tie with the dealer: no points move.",
    tieLost: "A tie, and in this room ties go to the dealer.",
    /** @type {(who: string, delta: number) => string} */
    netted: (who, delta) =>
      delta
        ? `${who} ${delta > 0 ? "won" : "lost"} ${points(Math.abs(delta))}`
        : `${who} broke even`,
    tapToRetell: "Tap a hand to see how it was decided.",
    /** @type {(hand: string) => string} */
    retell: (hand) => `Explain: ${hand}`,
    /** @type {(hand: string, rank: number, stake: number) => string} */
    addTo: (hand, rank, stake) => `Bet 1 more on ${hand}, a ${rank}. Now ${stake}.`,
    faceDown: "face down",
    /** @type {(name: string, stake: number) => string} */
    backedBy: (name, stake) => `${name} bet ${stake}`,
    marks: {
      onlyYou: "Only you see",
      backers: "Backers only",
      mustDraw: "0–3: draws",
      mustStand: "7–9: stands",
      drew: "Drew",
      stood: "Stood",
    },
    stamps: { win: "Win", lose: "Lose", tie: "Tie" },
    states: {
      away: "Away",
      covered: "CPU covers",
      ready: "Ready",
      reserved: "Joining",
      turn: "To play",
    },
    /** @type {(score: string) => string} */
    score: (score) => `Score ${score}`,
  },
};
