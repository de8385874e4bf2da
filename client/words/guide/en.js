/** @import { Rules } from "../../net/types.js" */

import { some } from "../grammar/en.js";

/** @param {number} times */
const wins = (times) => (times === 1 ? "It wins the bet." : `It wins ${times} times the bet.`);

export default {
  lead: "Get closer to 9 than the dealer does. Add up two or three cards, and only the last digit counts. That is enough to start: the table guides you through the rest.",
  contents: "Contents",
  toContents: "Back to contents",
  /** @param {number[]} ranks */
  cards: (ranks) => `${ranks.length > 1 ? "Cards" : "Card"} ${ranks.join(", ")}`,
  faceDown: "A face-down card",
  /** @param {number} points */
  stake: (points) => `Bet ${points}`,
  titles: {
    table: "The table",
    counting: "Counting",
    months: "Months as numbers",
    round: "A round in six steps",
    third: "The third card",
    payment: "Payment",
    yaku: "Special hands (yaku)",
    sets: "Rule sets",
    tips: "Tips",
    questions: "Questions",
    origin: "Origin",
    streams: "Streams and videos",
  },
  table: {
    field: "Field cards",
    roles:
      "One seat is the dealer, and everyone else plays against the dealer. You are not dealt a hand of your own. Instead you bet on the four field cards, and each card with a bet on it grows into a hand.",
    match:
      "Two to ten play, starting on 30 points each. The first dealer is picked at random, and the deal moves on by one seat every round. Once everyone has dealt the agreed number of times, the top score wins, jointly if level. We play for points, never for money.",
  },
  counting: {
    text: "There are 40 cards: 1 to 10, four times over. Add up your hand and drop the tens. The best you can have is 9 and the worst is 0, so a 10 adds nothing.",
    names: "Every count has a traditional name.",
  },
  months: {
    text: "With hanafuda, each plant stands for a month, and the month is the card's number. Birds and ribbons earn nothing extra. No need to memorise them: the number is in the corner.",
    names: ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct"],
    plants: [
      "Pine",
      "Plum",
      "Cherry",
      "Wisteria",
      "Iris",
      "Peony",
      "Bush clover",
      "Pampas",
      "Chrysan\u00adthemum",
      "Maple",
    ],
    /** Furigana for `plants`. @type {string[]} */
    readings: [],
    decks: "Here is a 9 in each of the three decks.",
    deckNames: ["Playing cards", "Hanafuda", "Kabufuda"],
  },
  round: {
    othersSee: "Others see",
    youSee: "You see",
    /** @param {Rules} rules */
    steps: ({ max_stake = 3, one_card, table_limit, split_showdown }) => [
      [
        "The deal",
        "All 40 cards are shuffled. Four go face up on the field, and one goes face down to the dealer, who may not look at it either.",
      ],
      [
        "The bets",
        `Each player puts up to ${max_stake} points on ${one_card ? "one" : "each"} field card. You must bet something, and you may join a card that someone else has backed. Everyone chooses at once, and the bets go down in turn from the dealer.${table_limit ? ` Together they may come to ${table_limit} at most.` : ""}`,
      ],
      [
        "The second card",
        "Every field card with a bet on it gets a face-down card. Only those who backed that hand can see it. Cards that nobody backed sit the round out.",
      ],
      ["Draw or stand", "From A to D, each hand takes one more card, face up, or stays as it is."],
      [
        "The dealer's turn",
        `The dealer turns the hidden card over and adds a second, face up. Then the dealer draws or stands too.${split_showdown ? " Before choosing to draw, the dealer may settle some hands against these two cards." : ""}`,
      ],
      [
        "The showdown",
        "Everything is turned over, and each hand is measured against the dealer's. Here 8 beats 6, so your bet of 2 wins 2.",
      ],
    ],
  },
  third: {
    text: "Your first two cards settle whether you have a choice. It is the same for the dealer.",
    draws: "A card is dealt automatically.",
    choice: "You choose: draw or stand.",
    stands: "You stand automatically.",
    pairs: "4-4 or 9-9",
    yaku: ["Special hand", "You choose, whatever the count. Drawing breaks it."],
  },
  payment: {
    text: "Win, and the dealer pays you as much as you bet. Lose, and you pay that to the dealer. Each hand you backed is settled separately. With a bet of 2:",
    higher: "Higher: you win",
    lower: "Lower: you lose",
    push: "Level: nobody pays",
    dealer: "Level: the dealer wins",
    arashi: "Arashi: triple",
  },
  yaku: {
    text: "A special hand, or yaku, never loses to an ordinary hand, even a 9. The order of its cards does not matter. From the strongest down:",
    none: "These rules have no special hands. Only the count matters.",
    /** @param {number} times */
    doshippin: (times) => `Two 10s and a 1, for the dealer or a player. ${wins(times)}`,
    arashi:
      "Three of the same number, for the dealer or a player. It wins 3 times the bet, and three 3s win 5 times. When two meet, the higher count wins: 2-2-2 (6) beats 7-7-7 (1).",
    /** @param {number} times */
    kuppin: (times) =>
      `A 9 and a 1 with no third card, for the dealer only. ${wins(times)} For a player it is just 0.`,
    /** @type {(times: number, dealers: boolean) => string} */
    shippin: (times, dealers) =>
      `A 4 and a 1 with no third card, for ${dealers ? "the dealer" : "players"} only. ${wins(times)} For ${dealers ? "a player" : "the dealer"} it is just 5.`,
    retreat:
      "A 4 and a 6 with no third card, for the dealer or a player. Nobody pays, whatever the other hand is.",
  },
  sets: {
    text: "Every household has its own way to play. The host picks one of these sets, or chooses Your own and sets each rule separately.",
    rule: "Rule",
    all: "All the rules that can be changed",
  },
  tips: {
    draw: [
      "Draw on 4, stand on 6.",
      "5 is the close call, and drawing is usually a little better.",
    ],
    threes: ["Draw on a pair of 3s.", "They make 6, but one more 3 is the top arashi."],
    shippin: ["Look for a 1 or a 4 on the field.", "Either is one card away from shippin."],
    tens: [
      "A 10 is worth a look.",
      "Like a 1, it can become doshippin, which pays for many losses.",
    ],
    kuppin: ["As dealer, keep a 9 and a 1.", "It looks like 0, but it is kuppin."],
    heavily: [
      "Back good cards heavily.",
      "Small bets all over the field tend to cancel each other out.",
    ],
    score: [
      "Watch the score near the end.",
      "Protect a lead with small bets. If you are behind, bet big.",
    ],
    read: [
      "As dealer, read the table.",
      "Third cards lie face up for you to see, and a hand that stood has 4 or more.",
    ],
    split: [
      "As dealer, settle the weak hands first.",
      "Take on those that your two cards probably beat, then draw against the rest.",
    ],
  },
  questions: [
    [
      "What if my score drops below zero?",
      "You play on and bet as usual. Nobody is knocked out, so you can still come back.",
    ],
    [
      "Two of us backed the same card. Who decides?",
      "Whoever bet on it first, which is the backer nearest after the dealer. The others see the face-down card too, and share the hand's fate.",
    ],
    [
      "Which CPU level should I choose?",
      "Easy while you learn, Normal for a fair game, and Strong for an opponent that works out the odds and plays to the score. No CPU sees hidden cards. Luck counts for a lot, so any level can win a match.",
    ],
    [
      "Does the card art change the game?",
      "No. Playing cards, hanafuda and kabufuda play exactly alike. Your choice shows on your screen only, and you can change it in the middle of a round.",
    ],
    [
      "Can I stop and carry on later?",
      "Yes. In the same browser, choose Continue on the start page or open the invitation again. If friends are still playing, a CPU looks after your seat until you return.",
    ],
    [
      "I am in another browser, or the link has changed. Is my seat lost?",
      "No. Open the invitation and pick your name. Someone at the table approves you. If nobody is there, the first one back gets in after 20 seconds, provided that the room has finished a match and is not locked.",
    ],
    [
      "A stranger has our link. What can we do?",
      "The host can remove them and make a new invitation, under People in the menu. Everyone who has a seat keeps it.",
    ],
    [
      "Why is there no sound?",
      "Sound starts switched off. Turn it on in the menu, or under Settings on the start page, and this browser will remember. If it stays quiet, check your phone's silent mode.",
    ],
  ],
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
    givesAway:
      "Your cards are hidden for streaming, and this hint would tell your viewers what you hold.",
    showAnyway: "Show it anyway",
    about: "about",
    guessed: "These figures guess that the other people play the basic strategy.",
    fieldCard: "Card",
    thirdCard: "Choice",
    win: "Win",
    tie: "Tie",
    lose: "Lose",
    average: "Average",
    betNote:
      "“Average” is how many points a bet of 1 wins or loses in the long run. At −0.03, a hundred such bets lose about 3 points.",
    playerNote:
      "“Average” is how many points your stake on this hand wins or loses in the long run. At −0.03, a hundred such hands lose about 3 points.",
    dealerNote:
      "“Average” is how many points you win or lose against all hands in the long run. At −0.03, a hundred such rounds lose about 3 points. Bigger stakes weigh more in the chances.",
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
      `${mistakes} of ${some(decisions, "decision")} could be better, by ${cost} points.`,
    /** @type {(small: string, all: string) => string} */
    smallLosses: (small, all) => `Small losses add ${small}, which makes ${all} in all.`,
    /** @type {(decisions: number, all: string) => string} */
    nearlyClean: (decisions, all) =>
      `${some(decisions, "decision")}, with only small losses: ${all} points in all.`,
    /** @type {Record<"bet" | "third", (points: string) => string>} */
    leeway: {
      bet: (points) => `Few bets are the very best, so up to ${points} is fine for a bet.`,
      third: (points) => `For a third card, up to ${points} is fine.`,
    },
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
    avg: "on average",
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
  },
  returning: {
    whichNote: "Pick your name to get your seat and your totals back.",
    /** @type {(name: string) => string} */
    iAm: (name) => `I am ${name}`,
    /** @type {(name: string) => string} */
    waiting: (tag) => `Waiting for approval… Your request is ${tag}.`,
    /** @type {(name: string) => string} */
    granting: (name) => `Nobody is here yet, so you get ${name}'s seat after a short wait.`,
    /** @type {(name: string) => string} */
    queued: (name) => `${name} gets in first, and can then let you in.`,
    /** @type {(name: string) => string} */
    lost: (name) =>
      `While nobody was here, another browser took your seat${name && ` (${name})`}. If that was not you, take it back with your totals.`,
    /** @type {(name: string) => string} */
    moved: (name) => `Your seat (${name}) has moved to another browser. Play on there.`,
    wasMe: "That was me",
    requests: "Who is coming back?",
    answerNote:
      "Tick only those you expect: they get the seat and its totals. If in doubt, ask them which request their screen shows.",
    /** @type {(name: string) => string} */
    request: (tag) => `Request ${tag}`,
    contested: "Asked for twice",
    stillOpen: "Still open in another browser",
    /** @type {(name: string, tag: string) => string} */
    asker: (name, tag) => `“${name}” (request ${tag})`,
    /** @type {(count: number) => string} */
    approve: (count) => (count > 1 ? `Approve these ${count}` : "Approve"),
    decline: "Decline",
    remove: "Remove",
  },
  season: {
    totals: "Totals",
    columns: { player: "Player", matches: "Played", wins: "Wins", points: "Points" },
    /** @type {(count: number) => string} */
    wins: (count) => some(count, "win"),
    replay: "Watch the replay:",
    correct: "Correct…",
    correctTitle: "Correct the totals",
    /** @type {(name: string) => string} */
    twins: (name) => `${name} seems to have an earlier row.`,
    /** @type {(name: string, matches: number, points: string) => string} */
    row: (name, matches, points) => `${name} (${matches} played, ${points})`,
    merge: "Join two rows",
    mergeNote: "For someone who came back in another browser, and sat down as new.",
    nothingToMerge: "Only the row of someone who has no seat can be joined to another.",
    mergeFrom: "Which is the old row?",
    mergeInto: "Whose is it?",
    /** @type {(from: string, into: string) => string} */
    mergeText: (from, into) =>
      `${from} is added to ${into}. Everyone is told, and it cannot be undone.`,
    mergeAction: "Join them",
    discard: "Leave the last match out",
    discardNote: "For a practice match, or one that was cut short.",
    nothingToDiscard: "The last match is not in the totals.",
    discardText:
      "It no longer counts for anyone, and its replay stays. Everyone is told, and it cannot be undone.",
    reset: "Begin a new season",
    resetNote: "Everyone starts again from nothing.",
    resetText:
      "The totals are emptied, and the replays stay. Everyone is told, and it cannot be undone.",
  },
  sharing: {
    share: "Share the result",
    copied: "The result is copied. Paste it into your chat.",
    notCopied: "This browser did not allow copying.",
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
    /** @type {(round: number, flaw: string) => string} */
    afterRound: (round, flaw) => `After round ${round}: ${flaw}`,
    forDevelopers: "Technical details",
    /** @type {Record<"payment" | "score" | "winner" | "other", (name: string) => string>} */
    flawsOf: {
      payment: (name) => `What ${name} won or lost does not follow from the cards.`,
      score: (name) => `The score of ${name} does not follow from the payments.`,
      winner: (names) => `The wrong winner is named. By the scores, ${names} won.`,
      other: (name) => `A move by ${name} does not follow from the rules.`,
    },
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
    earlier: "Earlier matches",
    /** @type {(match: number) => string} */
    match: (match) => `Match ${match}`,
  },
  fairness: {
    grades: {
      shared: "The same cards for everyone",
      passed: "Deal verified",
      partial: "Deal not fully checked",
      failed: "Deal check failed",
    },
    /** @type {(round: number, grade: string) => string} */
    title: (round, grade) => `Round ${round}: ${grade}`,
    /** @type {(grade: string, rounds: number) => string} */
    count: (grade, rounds) => `${grade}: ${some(rounds, "round")}. `,
    details: "Details",
    sharedLimits:
      "Whoever has played these cards knows them, so a score is only as honest as its player.",
    reasons: {
      shared:
        "Everyone who plays this deal gets these cards, so no browser adds randomness. Your browser worked out the deck from the server’s secret, and every card matched.",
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
  },
  feedback: {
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
  },
  contest: {
    contest: "Contest",
    hold: "Hold a contest",
    lead: "Any number can enter. Each plays a match of their own against CPUs, in about two minutes, and all share one ranking. Put it on a big screen, or send the link as a challenge.",
    cards: "Cards",
    cardNames: { same: "Same cards for all", own: "Own cards for each" },
    cardNotes: {
      same: "Whoever has finished knows the cards, and a second browser gets a second try. If people sit side by side or play for a prize, choose own cards.",
      own: "Nobody can pass the cards on, but luck counts for more. A second browser still gets a second try, so check the names before you give a prize.",
    },
    open: "Open the contest",
    earlier: "Your earlier contests",
    invite: "Invite entrants",
    onlyHere: "Only this browser can run the contest. Open its link here to come back.",
    scan: "Scan to enter",
    welcome: "Enter the contest",
    howItGoes: "Play one match against CPUs. Your final score goes into the ranking.",
    nameNote: "Anyone with the contest's link can see your name and score.",
    enter: "Enter and play",
    enterAgain: "Enter again",
    playToo: "Play too",
    toControls: "Back to your controls",
    yourTable: "Your table",
    ranking: "Ranking",
    wholeRanking: "The whole ranking",
    challenge: "Challenge a friend",
    result: "Final result",
    nobodyYet: "Nobody has entered yet.",
    noFinisher: "Nobody finished before the contest closed.",
    unfinished: "Did not finish",
    legend: "Those still playing show their rounds, and get a rank when they finish.",
    legendClosed: "A dash marks those who did not finish.",
    mayChange: "Ranks can change until the contest closes.",
    final: "The contest has closed. This ranking is final.",
    stale: "No answer from the server. Trying again…",
    leader: "Top:",
    /** @param {number} count */
    entries: (count) => some(count, "entrant"),
    /** @param {number} count */
    finished: (count) => `${count} finished`,
    /** @param {number} count */
    others: (count) => `and ${count} more`,
    /** @param {number} count */
    rounds: (count) => some(count, "round"),
    /** @param {string} score */
    points: (score) => `${score} pts`,
    /** @type {(round: number, rounds: number) => string} */
    played: (round, rounds) => `${round} of ${rounds} rounds played`,
    /** @type {(page: number, pages: number) => string} */
    page: (page, pages) => `Page ${page} of ${pages}`,
    /** @type {(place: string, entries: number) => string} */
    yourRank: (place, entries) => `You are ${place} of ${entries}`,
    /** @type {(place: string, entries: number) => string} */
    yourPlace: (place, entries) => `Now ${place} of ${entries}`,
    lapses: {
      closed: "The contest closed before you finished, so this match gets no rank.",
      dropped: "The organiser has dropped your entry, so this match does not count.",
    },
    lapseMarks: { closed: "Contest closed", dropped: "Entry dropped" },
    manage: "Entrants",
    drop: "Drop",
    /** @param {string} name */
    dropName: (name) => `Drop ${name}`,
    /** @param {string} name */
    dropTitle: (name) => `Drop ${name}?`,
    dropText: "Their name and score leave the ranking for good, and they are told so.",
    close: "Close the contest",
    closeTitle: "Close the contest?",
    /** @param {number} playing */
    closeText: (playing) =>
      `The ranking becomes final, and nobody else can enter.${playing ? ` ${some(playing, "entrant")} still playing will get no rank.` : ""}`,
    /** @param {number} entries */
    sharedAs: (entries) => `Contest · ${some(entries, "entrant")}`,
    saveCsv: "Save as CSV",
    csv: { heads: ["Rank", "Name", "Score", "Rounds played", "Finished"], yes: "Yes", no: "No" },
    notFound: "Contest not found",
    refusals: {
      not_found: "There is no such contest. The code may be mistyped, or the contest has expired.",
      closed: "This contest has closed, and takes no more entries.",
      full: "This contest is full.",
      filtered: "That name has a word or a link that cannot be shown here. Please choose another.",
    },
  },
  screen: {
    leave: "Leave the big screen",
    fill: "Full screen",
    scanToPlay: "Scan to take a seat",
    scanToWatch: "Scan with your phone to watch",
    scanToPick: "Viewers: scan to guess the winning card",
    playersOnly: "Players only: this code takes a seat",
    seatCode: "Code for a seat",
    watchCode: "Code to watch",
    /** @type {(site: string) => string} */
    orType: (site) => `Or enter the code at ${site}`,
    unreachable: "Phones cannot reach this computer.\nStart it with --share or --host 0.0.0.0.",
    hidden: "The invitation is hidden for streaming.",
    empty: "Empty",
    firstHosts: "The first to sit down runs the room.",
    /** @type {(name: string) => string} */
    hostStarts: (name) => `${name} starts the match from their phone.`,
    /** @type {(count: number) => string} */
    waiting: (count) => `${count} waiting for a seat. `,
  },
  // What each release brings for players, newest first.
  releases: {
    "1.2.0": [
      "Large text is one switch, and the start page, the lobby and the menu have fewer things in sight.",
      "Today’s deal gives everyone the same cards. See how you do against the Strong CPU, and send your score to friends.",
      "Hold a contest for a class or a party: any number play at once, with one ranking on a big screen.",
      "Come back another day, even in another browser. Pick your name, and your seat and totals are there.",
      "Totals last for a season, the host can correct them, and one tap shares a result.",
      "If a stranger has your link, the host can make a new invitation.",
      "If a message or a tap did not arrive, the page tells you and gives your text back.",
    ],
    "1.1.0": [
      "Up to ten seats, and everyone bets at once.",
      "Put the table on a TV, or pass one phone round.",
      "House rules: the dō-mae, higher stakes, retreat, doshippin, a split showdown and more.",
      "Spectators can pick a card each round, for a ranking of their own.",
      "Matches against CPUs are quicker, tips teach the first one, and your browser keeps your record.",
      "A host who walks off no longer holds everyone up.",
    ],
    "1.0.0": [
      "The first release. Play Oicho-Kabu with friends by sending them a link, with no account.",
      "CPUs of three strengths fill empty seats, and anyone can watch.",
      "Play with hanafuda, kabufuda or playing cards, by standard, Kansai or your own rules.",
      "Ask for a hint, and see afterwards what was luck and what was skill.",
      "Replay a finished match, and check that its deals were fair.",
      "If your connection drops, come back and carry on from your seat.",
    ],
  },
  progress: {
    /** @type {(matches: number, wins: number) => string} */
    wins: (matches, wins) => `${wins} won of ${matches}`,
    friends: "With friends",
    best: "Best score",
    streak: "Wins in a row",
    /** @type {(streak: number, longest: number) => string} */
    streaks: (streak, longest) => `${streak} (your best: ${longest})`,
    /** @type {(matches: number) => string} */
    skillMeans: (matches) =>
      `The points that your choices gain in a match, compared with a Normal CPU’s, over your last ${matches} matches at most. Luck is left out.`,
    learn: "Next step: see what to do better",
    /** @type {(count: number) => string} */
    tooEarly: (matches) => `Play ${matches} more against CPUs to see how you are doing.`,
    trends: { better: "Improving.", steady: "Steady.", worse: "Less sharp lately." },
    /** @type {(lately: string, before: string) => string} */
    cost: (lately, before) =>
      `Each decision gave up ${lately} points lately, and ${before} before.`,
    yaku: "Special hands collected",
    note: "Kept in this browser only. A match counts if it is played to the end.",
    clear: "Clear my record",
    clearText: "Your wins, best score and special hands are erased for good.",
  },
  par: {
    strong: "Strong CPU",
    /** @type {(lead: number) => string} */
    verdict: (lead) =>
      lead
        ? `${some(Math.abs(lead), "point")} ${lead > 0 ? "ahead of" : "behind"} the Strong CPU, on the very same cards.`
        : "Level with the Strong CPU, on the very same cards.",
  },
  daily: {
    /** @type {(name: string, date: string) => string} */
    title: (name, date) => `${name}, ${date}`,
    rounds: ["lost", "even", "won"],
    send: "Send to friends",
    tomorrow: "There are new cards tomorrow.",
    nextIsOut: "Today’s deal is waiting on the start page.",
    /** @type {(score?: string) => string} */
    practice: (score) =>
      `This was practice. Only the first try of a day counts${score ? `, and yours scored ${score}` : ""}.`,
    results: "Today’s results",
    practise: "Practise it again",
    streak: "Days in a row",
    /** @type {(streak: number, longest: number) => string} */
    streaks: (streak, longest) => `${streak} (your best: ${longest})`,
    level: "Matched or beat Strong",
    /** @type {(some: number, all: number) => string} */
    outOf: (count, all) => `${count} of ${some(all, "day")}`,
    date: "Date",
    byRound: "Rounds",
    note: "Only the first try of a day counts. Your days are kept in this browser only.",
    lines: {
      /** @type {(date: string) => string} */
      title: (date) => `🎴 Oicho-Kabu daily deal ${date}`,
      /** @type {(score: number, par: number) => string} */
      score: (score, par) => `${some(score, "point")} (Strong CPU: ${par})`,
      /** @type {(days: number) => string} */
      run: (days) => `${days}-day streak`,
    },
  },
  privacy: {
    titles: {
      rooms: "Rooms",
      contests: "Contests",
      feedback: "Ratings, comments and reports",
      address: "Your IP address",
      browser: "In this browser",
      notice: "From whoever runs this server",
    },
    lead: "There are no accounts, cookies or advertisements. This is what the server stores. Whoever runs it can read all of it.",
    rooms:
      "Names, chat, moves, scores and the crowd's picks. Anyone with one of a room's links can see its names and matches. Chat needs the invitation.",
    /** @param {string} time */
    kept: (time) =>
      `A room is deleted ${time} after its last use, though copies can stay longer on the server's disk and in backups.`,
    /** @param {string} time */
    group: (time) => ` If two or more people have finished a match in it, it is kept for ${time}.`,
    /** @param {string} time */
    lobby: (time) => ` If no match was started, it goes after ${time}.`,
    contests:
      "Each entrant's name and score, which anyone with the contest's link can see and its organiser can save as a file. An entrant's table is a room. A contest that nobody uses is deleted as a room is.",
    feedback:
      "Comments and their nicknames are public. Bug reports are private, and note the kind of browser. Ratings and visits are counted by a random ID that your browser makes. These have no time limit: the oldest make way for new ones, and whoever runs the server can delete comments and reports.",
    address:
      "It is held in memory only, to limit abuse. The game writes it neither to its data nor to its log.",
    tunnel: " Visits from elsewhere pass through Cloudflare, which can see them.",
    browser:
      "Your name, settings, results and the keys to your seats stay until you clear this site's data.",
  },
  origin: [
    "Oicho is 8 and kabu is 9, so the game is named after its two best counts. The story goes that oicho is the Portuguese oito, eight, and that kabu comes from a word meaning “end”. Both would be traces of the karuta, the playing cards that Portuguese ships brought to Japan in the 16th century.",
    "For a long time it was a gambler's game. Today families play it too, and children practise their sums with it.",
  ],
  streams: [
    "You are welcome to stream this game and to post videos of it, monetised ones included. There is no need to ask.",
    "Turn on “Hide secrets for streaming” before you go live. It is under “TV and streaming” in the menu, and under Settings on the start page. It hides anything that would let a viewer take a seat, and shows your face-down cards only while you hold the Peek button. Give your audience the watch link, or lay the overlay link over your video in OBS. If you let the crowd play along, they each back a card too.",
  ],
};
