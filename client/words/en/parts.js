/** @param {number} count @param {string} noun */
const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export default {
  fairness: {
    grades: {
      passed: "Deal verified",
      partial: "Deal not fully checked",
      failed: "Deal check failed",
    },
    /** @type {(round: number, grade: string) => string} */
    title: (round, grade) => `Round ${round}: ${grade}`,
    details: "Details",
    reasons: {
      verified:
        "Your browser worked out this round’s deck for itself, from the server’s secret and your own randomness. Every card matched.",
      unmixed:
        "The cards match the server’s commitment, but this browser’s randomness had no part in them.",
      untraced:
        "The cards match and your randomness was used, but so was some whose sender this browser did not see.",
      late: "The cards match the revealed secret, but this browser has no note from before they were dealt: it came later, or has not kept it.",
      unsealed: "The server did not send what is needed to check this round.",
    },
    failures: {
      commitment: "The revealed secret is not the one that the server had committed to.",
      seal: "What fixed the deck was changed in the middle of the round.",
      cards: "A card that was shown is not the one that the shuffle gives.",
      dealer: "The deal went to the wrong seat.",
      dropped: "The server accepted your browser’s randomness, and then left it out.",
      forged: "The shuffle used randomness that no player sent.",
    },
    advice:
      "Either something went wrong or someone has tampered with it. Do not rely on this match’s result, and tell whoever runs the server.",
    method:
      "Before a match, the server commits to a secret that it can then no longer change. Each player’s browser adds randomness, and the two decide every shuffle. CPUs add none.",
    limits:
      "This cannot show that nobody looked at the cards, and whoever runs the server could still sway the shuffle from a seat of their own.",
    commitment: "The server’s commitment to the match",
    secret: "This round’s secret",
    yours: "Your randomness",
    others: "Randomness from the table",
    unavailable: "Deal not checked. Reload the page to check it.",
  },
  feedback: {
    title: "From players",
    counters: { views: "Views", ratings: "Ratings", comments: "Comments" },
    average: (/** @type {string} */ stars) => ` (★${stars})`,
    question: "How do you like the game?",
    stars: (/** @type {number} */ count) => `${count} out of 5 stars`,
    tapAStar: "Pick a star to rate it.",
    rated: "Thank you! You can change it at any time.",
    labels: { comment: "Your comment", reply: "Your reply", report: "What went wrong?" },
    submit: { comment: "Post", reply: "Post reply", report: "Send" },
    nickname: "Nickname (optional)",
    isPublic: "Anyone can read what you post. ",
    warning: "Don’t give your real name, school, address or contact details.",
    anonymous: "Anonymous",
    reply: "Reply",
    cancel: "Cancel",
    earlier: (/** @type {number} */ count) =>
      `Show ${count} earlier ${count === 1 ? "reply" : "replies"}`,
    older: "Show older comments",
    noComments: "No comments yet.",
    commentsFailed: "The comments could not be loaded.",
    retry: "Try again",
    posted: "Posted. Thank you!",
    rulesTitle: "Comment rules",
    rules: [
      "Be kind. No insults, threats or spam.",
      "Give nobody’s real name, school, address or contact details, not even your own.",
      "Links, e-mail addresses, phone numbers and abusive words are refused.",
      "This game is for points only. Don’t invite anyone to play for money.",
      "Comments are public at once, and whoever runs this site may delete them. To ask for that, send the comment’s number with “Report a bug”.",
    ],
    report: "Report a bug",
    attached: (/** @type {string} */ version) =>
      `The game’s version (${version}) and the kind of browser you use are attached automatically.`,
    handlingTitle: "How reports are handled",
    handling:
      "Only whoever runs this site can read your report, and uses it to improve the game. Your IP address is not stored with it. We cannot write back, and may not be able to fix everything.",
    reported: "Your report has been sent. Thank you!",
    inNickname: "Nickname: ",
    found: (/** @type {string} */ text) => ` Please take out “${text}”.`,
    problems: {
      empty: "Please write something first.",
      too_long: "That is too long. Please shorten it.",
      url: "Links can’t be posted.",
      email: "E-mail addresses can’t be posted.",
      phone: "Phone numbers can’t be posted.",
      abusive: "Words that may hurt someone can’t be posted.",
      comment_gone: "That comment has been deleted, so it can’t be replied to.",
      thread_full: "That comment can take no more replies. Please post a new comment.",
      rate_limited: "That is a lot in a short time. Please wait a minute and try again.",
      offline: "That could not be sent. Check your connection and try again.",
      unsure: "The server did not confirm that. Your text is kept, and sending it again is safe.",
      down: "That could not be saved just now. Please try again later.",
    },
    version: "Version",
    notes: "What’s new",
    below: "Ratings and comments",
  },
  replay: {
    replay: "Replay",
    loading: "Loading…",
    intro: "Open a record that was saved at the end of a match, or drop it on this page.",
    choose: "Open a record",
    retry: "Try again",
    problems: {
      no_record: "This file is not the record of an Oicho-Kabu match.",
      damaged: "This record is damaged or cut off. Try saving it again.",
      newer: "This record comes from a newer version of the game than this server has.",
      missing: "There is no such replay. The match may not be over, or its room has expired.",
      offline: "The replay could not be loaded. Check your connection.",
    },
    notOpened: "That file was not opened",
    verified: "The server checked every card and payment of the finished rounds.",
    flawed: "This record does not check out",
    playsUpTo: "It was changed or damaged. The replay stops just before that point.",
    /** @type {(round: number, flaw: string) => string} */
    inRound: (round, flaw) => `Round ${round}: ${flaw}`,
    flaws: {
      /** @type {(hand: string | null, position: number) => string} */
      card: (hand, position) =>
        `Card ${position} of ${hand ? `hand ${hand}` : "the dealer"} is not the one that was dealt.`,
      payment: "A payment does not follow from the cards.",
      score: "A score does not follow from the payments.",
      winner: "The winner does not follow from the scores.",
      chain: "The deal is not the one that the server had committed to.",
      cut_off: "The record stops before the end of the match.",
      other: "Something in it does not follow from the rules.",
    },
    nothingSettled: "No round was finished, so nobody won.",
    controls: {
      previousRound: "Previous round",
      back: "One step back",
      play: "Play",
      pause: "Pause",
      forward: "One step on",
      nextRound: "Next round",
    },
    speed: "Speed",
    review: "Review",
    follow: "Follow",
    nobody: "Nobody (as a spectator)",
    chooseToReview: "Follow a player to see their cards and a review of their decisions.",
    voidRound: "This round was never finished, so it has no review.",
    wholeReview: "Review the whole match",
    link: "Copy a link to this replay",
    linkNote: "It lets people watch this room, but not sit down.",
    watch: "Watch the replay",
    save: "Save the record",
    open: "Replay a saved match",
    earlier: "Earlier matches",
    /** @type {(match: number) => string} */
    match: (match) => `Match ${match}`,
  },
  coach: {
    space: " ",
    comma: ", ",
    retry: "Try again",
    best: "Best",
    /** @type {(hand: string, stake: number) => string} */
    stakeOn: (hand, stake) => `${stake}\u00a0on\u00a0${hand}`,
    /** @type {(stake: number) => string} */
    stakeOnAll: (stake) => `${stake} on every card`,
    /** @type {(hands: string) => string} */
    settleAndDraw: (hands) => `Settle ${hands}, then draw`,
    advice: {
      back_good_cards:
        "Stake as much as you may where it gains most on average, and leave the rest.",
      bet_small: "No card here gains on average, so stake just 1 on the best of them.",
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
      split_hands: "Settle with some hands now, then draw against the rest.",
    },

    thinking: "Counting the cards…",
    hintFailed: "No hint is available just now.",
    givesAway: "Streamer mode is on, and this hint would tell your viewers what you hold.",
    showAnyway: "Show it anyway",
    about: "about",
    guessed: "These figures guess that the other people play the basic strategy.",
    fieldCard: "Card",
    thirdCard: "Choice",
    win: "Win",
    tie: "Tie",
    lose: "Lose",
    average: "Average",
    betNote: "“Average” is the gain per point staked.",
    playerNote: "“Average” is the gain on your whole stake on this hand.",
    dealerNote:
      "“Average” is your gain against all hands. Bigger stakes weigh more in the chances.",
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
      `${mistakes} of ${some(decisions, "decision")} could be better, by ${cost} points in all.`,
    /** @type {(decisions: number) => string} */
    clean: (decisions) => `${some(decisions, "decision")}, and no points left on the table.`,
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
      mistake: "Could be better",
    },
    /** @type {(points: string) => string} */
    cost: (points) => `This costs ${points} points on average.`,
    /** @type {(best: number, made: number) => string} */
    chanceFell: (best, made) => `The chance of winning the match fell from ${best}% to ${made}%.`,
    forScore: "It gives up some points on average, for a better chance of winning the match.",
    hint: "Hint",
    offerReview: "Luck or skill? Review your play",
  },
};
