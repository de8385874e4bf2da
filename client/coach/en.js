/** @param {number} count @param {string} noun */
const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const en = {
  space: " ",
  comma: ", ",
  retry: "Try again",
  best: "Best",
  /** @type {(hand: string, stake: number) => string} */
  stakeOn: (hand, stake) => `${stake}\u00a0on\u00a0${hand}`,
  /** @type {(stake: number) => string} */
  stakeOnAll: (stake) => `${stake} on every card`,
  advice: {
    back_good_cards: "Stake the most on each card that gains on average, and leave the rest.",
    bet_small: "Every card here loses a little on average, so stake just 1 on the best of them.",
    protect_lead: "You are ahead, so keep the bet small and protect your lead.",
    catch_up: "You are behind, and it takes a bigger bet to catch up.",
    bet_for_score: "At this point in the match, this bet is your best chance of finishing first.",
    keep_yaku: "Stand: this is a special hand, and a third card would destroy it.",
    chase_arashi: "Draw: one more of the same number makes Arashi, which is worth the risk.",
    draw: "Draw: this hand does better on average with a third card.",
    stand: "Stand: a third card is more likely to hurt this hand than to help it.",
    close_draw: "It is close, but drawing is slightly better.",
    close_stand: "It is close, but standing is slightly better.",
    read_draw: "Draw: from what the table shows, the players’ hands are likely to be strong.",
    read_stand: "Stand: from what the table shows, your hand may well be good enough.",
    draw_for_score: "Draw: with these scores, it is your best chance of finishing first.",
    stand_for_score: "Stand: with these scores, it is your best chance of finishing first.",
  },

  thinking: "Counting the cards…",
  hintFailed: "No hint is available just now.",
  fieldCard: "Card",
  thirdCard: "Choice",
  win: "Win",
  tie: "Tie",
  lose: "Lose",
  average: "Average",
  betNote: "“Average” is the gain per point staked.",
  playerNote: "“Average” is the gain on your whole stake on this hand.",
  dealerNote: "“Average” is your gain against all hands. Bigger stakes weigh more in the chances.",
  /** @type {(percent: number) => string} */
  matchChance: (percent) => `Your chance of winning the match is about ${percent}%.`,
  /** @type {(stakes: string) => string} */
  betThis: (stakes) => `Bet ${stakes}`,

  review: "Your review",
  /** @type {(name: string) => string} */
  reviewOf: (name) => `Review: ${name}`,
  /** @type {(round: number, rounds: number) => string} */
  reviewing: (round, rounds) => `Looking at round ${round} of ${rounds}…`,
  reviewFailed: "The review could not be loaded. Check your connection, or wait a moment.",
  nothingToReview: "No person made a choice in this seat, so there is nothing to review.",
  luck: "Luck",
  skill: "Skill",
  result: "Result",
  cardsWere: {
    good: "The cards were kind.",
    even: "Luck was about even.",
    bad: "The cards were unkind.",
  },
  choicesWere: {
    good: "The play was better than a Normal CPU’s.",
    even: "The play was on a par with a Normal CPU’s.",
    bad: "The play has room to improve.",
  },
  skillMeans: "What these choices gain on average, compared with a Normal CPU’s.",
  luckMeans: "All the rest: how the cards fell. In one match it is usually the larger part.",
  chartTitle: "Points, round by round",
  /** @type {(luck: string, skill: string, result: string) => string} */
  chartSays: (luck, skill, result) =>
    `Running totals by round, ending at luck ${luck}, skill ${skill} and a result of ${result}.`,
  decisions: "Decisions",
  /** @type {(decisions: number, mistakes: number, cost: string) => string} */
  tally: (decisions, mistakes, cost) =>
    `${some(mistakes, "mistake")} in ${some(decisions, "decision")}, costing ${cost} points in all.`,
  /** @type {(decisions: number) => string} */
  clean: (decisions) => `No mistakes in ${some(decisions, "decision")}.`,
  judgedFairly:
    "Each is judged by what could be seen at the time, and by how it does on average, not by how it turned out.",
  faultsOnly: "Show only what to improve",
  /** @type {(round: number) => string} */
  round: (round) => `Round ${round}`,
  noChoice: "There was no choice to make.",
  movedByCpu: "Moves that a CPU made in this seat are not judged.",
  theBet: "The bet",
  /** @type {(hand: string, cards: string) => string} */
  onHand: (hand, cards) => `${hand}: ${cards}`,
  /** @type {(cards: string) => string} */
  asDealer: (cards) => `Dealer: ${cards}`,
  youPlayed: "You",
  played: "Played",
  avg: "avg.",
  verdicts: {
    best: "Best",
    fine: "Fine",
    for_score: "Right for the score",
    against_score: "Mind the score",
    mistake: "Mistake",
  },
  /** @type {(points: string) => string} */
  cost: (points) => `This costs ${points} points on average.`,
  /** @type {(best: number, made: number) => string} */
  chanceFell: (best, made) => `The chance of winning the match fell from ${best}% to ${made}%.`,
  forScore: "It gives up some points on average, for a better chance of winning the match.",
};
