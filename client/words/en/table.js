/** @param {number} count @param {string} noun */
const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** @param {number} count */
const points = (count) => some(count, "point");

export default {
  table: {
    felt: "Cards",
    seats: "Seats and scores",
    dealerSeal: "親",
    dealerCaption: "Dealer",
    /** Of the words that a child cannot read yet. @type {Record<string, string>} */
    readings: {},
    /** @type {(hand: string, count: string) => string} */
    hand: (hand, count) => `${hand}: ${count}`,
    /** @type {(name: string) => string} */
    dealerNamed: (name) => `${name} (dealer)`,
    /** @type {(round: number, dealer: string) => string} */
    roundOpens: (round, dealer) => `Round ${round}. Dealer: ${dealer}`,
    aim: "A sum's last digit counts. Closest to 9 wins.",
    youDeal: "You deal, and play against all. Closest to 9 wins.",
    yourBet: "Tap a card to bet on it",
    /** @type {(name: string, others: number) => string} */
    waitingFor: (name, others) => `Waiting for ${name}${others ? ` and ${others} more` : ""}…`,
    betsReady: "The bets are coming in",
    domae: "Dō-mae",
    /** @type {(left: number) => string} */
    domaeLeft: (left) => `${left} left`,
    /** @type {(stake: number, hand: string) => string} */
    stakeOn: (stake, hand) => `${stake} on ${hand}`,
    /** @type {(name: string, bets: string[]) => string} */
    placed: (name, bets) => `${name} bet ${bets.join(", ")}`,
    secondCards: "Second cards are dealt face down",
    backersSee: "Only those who bet on a hand see its card.",
    drawOrStand: "Your turn: take a third card to get nearer 9?",
    drawForAll: "Take a third card? You decide for all its backers.",
    mayRetreat: "If you retreat, no points move.",
    /** @type {(name: string) => string} */
    retreats: (name) => `${name} retreated: no points will move.`,
    /** @type {(hands: string[]) => string} */
    wasSplit: (hands) => `Only the first two cards count against ${hands.join(", ")}.`,
    /** @type {(hand: string) => string} */
    settleNow: (hand) => `Settle ${hand} before drawing`,
    keepYaku: "A special hand! A third card would break it.",
    /** @type {(name: string, hand: string) => string} */
    decides: (name, hand) => `${name} is deciding for ${hand}…`,
    /** @type {(name: string) => string} */
    dealerDecides: (name) => `${name} is deciding as dealer…`,
    riding: "The first to bet on a hand decides. You ride along.",
    mustDraw: "Two cards that make 3 or less must take a third.",
    mustStand: "With 7 or more, this hand takes no third card.",
    /** @type {(name: string) => string} */
    drew: (name) => `${name} drew a third card.`,
    /** @type {(name: string) => string} */
    stood: (name) => `${name} stood.`,
    timedOut: "Time ran out, so a CPU made this move.",
    covered: "A CPU is covering, and made this move.",
    dealerTurns: "The dealer's card is turned up",
    toBeat: "Showdown! This is the hand to beat.",
    yakuIs: {
      arashi: "Three of a kind, which multiplies the stakes.",
      kuppin: "The dealer's 9 and 1, which beats any plain hand.",
      shippin: "A 4 and a 1, which beats any plain hand.",
      retreat: "A 4 and a 6, which calls every bet off.",
      doshippin: "Two 10s and a 1, the strongest hand of all.",
    },
    retreated: "A retreat, with 4 and 6: no points move.",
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
      now: "Settle now",
      later: "After drawing",
      /** @type {(cards: number) => string} */
      meets: (cards) => `vs ${cards} cards`,
    },
    stamps: { win: "Win", lose: "Lose", tie: "Tie" },
    states: {
      away: "Away",
      covered: "CPU covers",
      ready: "Ready",
      reserved: "Joining",
      turn: "To play",
      choosing: "Betting",
    },
    /** @type {(score: string) => string} */
    score: (score) => `Score ${score}`,
  },

  moves: {
    course: ["Bets", "2nd card", "3rd card", "Dealer", "Showdown"],
    undo: "Undo",
    /** @type {(total: number) => string} */
    bet: (total) => (total ? `Bet ${total}` : "Bet"),
    /** @type {(stake: number) => string} */
    setStake: (stake) => `Make it ${stake} on this card`,
    confirmBet: "Confirm your bet, or tap for more",
    /** @type {(card: number) => string} */
    onEach: (card) => `Up to ${points(card)} on each card.`,
    /** @type {(card: number) => string} */
    oneCard: (card) => `Up to ${points(card)}, on one card only.`,
    /** @type {(card: number, total: number) => string} */
    inAll: (card, total) => `Up to ${card} on a card. The dō-mae leaves you ${total} in all.`,
    /** @type {(card: number) => string} */
    fullCard: (card) => `The most on one card is ${points(card)}.`,
    /** @type {(total: number) => string} */
    fullTotal: (total) => `The dō-mae, the table's limit, leaves you ${points(total)} in all.`,
    squeezed: "Your bet no longer fits: bet again",
    /** @type {(bets: string[]) => string} */
    held: (bets) => `Your bet is ready: ${bets.join(", ")}.`,
    reconsider: "Change my bet",
    retreat: "Retreat",
    maySplit: "Before you draw, you may tap hands to settle now.",
    /** @type {(hands: string[]) => string} */
    willSplit: (hands) => `Two cards for ${hands.join(", ")}; three for the rest.`,
    splitAndDraw: "Settle, draw",
    settleAll: "To settle every hand now, do not draw.",
    breakYaku: "Draw on a special hand?",
    /** @type {(yaku: string) => string} */
    breakYakuText: (yaku) =>
      `You hold ${yaku}, which beats every plain hand. A third card turns it into a plain hand.`,
    drawAnyway: "Draw anyway",
    /** @type {(name: string) => string} */
    passTo: (name) => `${name}'s turn: pass the device`,
    lookAway: "Everyone else, look away: a face-down card will show.",
    /** @type {(name: string) => string} */
    iAm: (name) => `I am ${name}`,
  },

  tips: {
    tips: "Tips for beginners",
    off: "No tips",
    nine: "A 9 is no head start: every card that is bet on gets a second.",
    /** @type {(hand: string) => string} */
    forced: (hand) => `${hand} drew without asking: two cards worth 3 or less must draw.`,
    /** @type {(name: string, hand: string) => string} */
    riding: (name, hand) =>
      `The first to bet on a hand plays it for all. On ${hand}, that is ${name}.`,
    /** @type {(cards: string, sum: number, count: number) => string} */
    lastDigit: (cards, sum, count) =>
      `${cards} is ${sum}, so ${count}: only the last digit counts.`,
    dealing: "As dealer you face everyone's bets at once, so your score can swing most.",
  },

  crowd: {
    crowd: "The crowd:",
    youAndCrowd: "Your pick. The crowd:",
    invite: "Tap a card to play along",
    picking: "The crowd is picking its cards too.",
    /** @type {(hand: string, rank: number) => string} */
    back: (hand, rank) => `Pick ${hand}, a ${rank}`,
    /** @type {(hand: string) => string} */
    backing: (hand) => `You picked ${hand}`,
    mayChange: "You can change until the last bet is placed.",
    tooLate: "Too late for this round. Pick in the next!",
    /** @type {(hand: string, gain: number) => string} */
    outcome: (hand, gain) =>
      `Your pick, ${hand}, ${gain ? (gain > 0 ? "won" : "lost") : "broke even"}`,
    /** @type {(right: number, all: number) => string} */
    wereRight: (right, all) => `${right} of ${all} in the crowd picked a winner.`,
    /** @type {(score: string, rank: number, players: number) => string} */
    standing: (score, rank, players) => `${score} · No. ${rank} of ${players}`,
    /** @type {(players: number) => string} */
    top: (players) => `The crowd's best, of ${players}`,
  },

  screen: {
    leave: "Leave the big screen",
    fill: "Full screen",
    standUp: "Give up this seat?",
    standUpText: "The big screen has no seat, so a CPU takes over yours.",
    become: "Become the big screen",
    scanToPlay: "Scan with your phone to play",
    scanToWatch: "Scan with your phone to watch",
    playAlong: "Scan to play along",
    /** @type {(site: string) => string} */
    orType: (site) => `Or enter the code at ${site}`,
    unreachable: "Phones cannot reach this computer.\nStart it with --share or --host 0.0.0.0.",
    hidden: "Streamer mode hides the invitation.",
    empty: "Empty",
    firstHosts: "The first to sit down runs the room.",
    /** @type {(name: string) => string} */
    hostStarts: (name) => `${name} starts the match from their phone.`,
    /** @type {(count: number) => string} */
    waiting: (count) => `${count} waiting for a seat. `,
  },
};
