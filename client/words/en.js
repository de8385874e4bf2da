// Every other language must have the shape of this one. An entry is text, a function that makes
// text, or a table of either.

import { ordinal, some } from "./grammar/en.js";

/** @param {number} count */
const points = (count) => some(count, "point");
/** @param {number} seconds */
const span = (seconds) => (seconds % 60 ? `${seconds}\u00a0s` : some(seconds / 60, "minute"));

export default {
  // The build copies these into the page and the server's link previews.
  site: {
    name: "English",
    tooOld:
      "This browser is too old for the game. Please use Safari on iOS 15 or later, or a recent Chrome, Edge or Firefox.",
    noScript: "Please turn on JavaScript to play Oicho-Kabu.",
    failed: "The game could not be loaded. Please check your connection.",
    retry: "Try again",
    previews: {
      start: {
        title: "Oicho-Kabu",
        description:
          "The Japanese card game of getting closest to nine. Play with friends or CPUs in your browser, with no account.",
      },
      invitation: {
        title: "You're invited to play Oicho-Kabu",
        description: "Open the link, type a name and take a seat. No account needed.",
      },
      contest: {
        title: "An Oicho-Kabu contest",
        description: "Type a name, play one short match and see where you rank. No account needed.",
      },
      watch: { title: "Watch Oicho-Kabu", description: "Follow this table live." },
      replay: { title: "An Oicho-Kabu replay", description: "Step through a match, move by move." },
    },
  },

  base: {
    game: "Oicho-Kabu",
    close: "Close",
    cancel: "Cancel",
    you: "You",
    dealer: "Dealer",
    draw: "Draw",
    stand: "Stand",
    privacy: "Privacy",
    loadFailed: "That could not be loaded. Check your connection, or reload the page.",
    points: [
      "Buta",
      "Pin",
      "Nizō",
      "Santa",
      "Yotsuya",
      "Goke",
      "Roppō",
      "Shichiken",
      "Oicho",
      "Kabu",
    ],
    yaku: {
      arashi: "Arashi",
      kuppin: "Kuppin",
      shippin: "Shippin",
      retreat: "Retreat",
      doshippin: "Doshippin",
    },
    levels: { easy: "Easy", normal: "Normal", strong: "Strong" },
    ruleSets: {
      standard: "Standard",
      kansai: "Kansai",
      strong_dealer: "Strong dealer",
      video_game: "Video game",
      custom: "Your own",
    },
  },

  net: {
    unknown: "That did not work. Please try again.",
    refusals: {
      offline: "The server cannot be reached. Please check your connection.",
      unconfirmed: "The connection dropped, so that may not have arrived. Please try again.",
      bad_message: "The server could not read that. Please reload the page.",
      not_found: "There is no such room. The code may be mistyped, or the room has expired.",
      watch_only: "This link is for watching only.",
      not_seated: "You need a seat for that.",
      not_host: "Only the host can do that.",
      table_full: "Every seat is taken. You are welcome to watch.",
      wrong_phase: "That is not possible just now.",
      stale_turn: "That turn has already been played.",
      not_your_turn: "It is not your turn yet.",
      illegal_move: "The rules do not allow that.",
      rate_limited: "Too much at once. Please wait a moment.",
      unavailable: "The server cannot save games just now. Please try again shortly.",
      locked: "The host has locked this room. You can still watch.",
      removed: "The host has removed you from this room. You can still watch.",
      name_empty: "Please enter a name.",
      name_too_long: "A name can have up to 20 characters.",
      text_empty: "Please write a message first.",
      text_too_long: "A message can have up to 140 characters.",
      seat_in_use: "Someone is using that seat.",
      seat_not_away: "The player in that seat is here.",
      paused: "The match is paused.",
      hints_off: "Hints are off in this room.",
      too_many_matches: "This room has played its last match. Please open a new one.",
      room_crowded: "This room is too crowded just now.",
      server_full: "The server is full just now. Please try again shortly.",
      origin:
        "This server is set up for another address. Whoever runs it should check its proxy and --public-url.",
      filtered: "That contains a word or a link that this room does not allow.",
      room_unreadable: "The server cannot read this room's saved game.",
    },
  },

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
    stamps: { win: "Win", lose: "Lose", tie: "Tie", retreat: "Retreat" },
    states: {
      away: "Away",
      covered: "CPU covers",
      ready: "Ready",
      reserved: "Joining",
      turn: "To play",
      choosing: "Betting",
    },
    /** For the states that last, where only four letters fit. @type {Record<string, string>} */
    shortStates: { away: "Away", covered: "CPU", reserved: "Next" },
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
    look: "My card",
    whoLooks: "Whose card?",
    looking: "Your face-down cards",
    hide: "Hide them again",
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
    stake: "A pick stakes 1 point of your own score. Closest to 9 wins.",
    /** @type {(hand: string) => string} */
    unbacked: (hand) => `No player bet on ${hand}, so the basic strategy plays it for you.`,
    yourName: "You are ",
    picking: "The crowd is picking its cards too.",
    /** @type {(hand: string, rank: number) => string} */
    back: (hand, rank) => `Pick ${hand}, a ${rank}`,
    /** @type {(hand: string) => string} */
    backing: (hand) => `You picked ${hand}, for 1 point`,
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
    standUp: "Give up this seat?",
    standUpText: "The big screen has no seat, so a CPU takes over yours.",
    become: "Become the big screen",
    becomeNote: "This device shows the table to everyone, and has no seat.",
  },

  settings: {
    level: "CPU level",
    levelNotes: {
      easy: "Hesitates and slips like a beginner. Good for a first match.",
      normal: "Plays the basic strategy, steadily.",
      strong: "Counts the cards and bets to win the match.",
      mixed: "Set seat by seat.",
    },
    seats: "Seats",
    seatsNote: "CPUs take the seats that stay empty.",
    /** @param {number} seats */
    seatCount: (seats) => `${seats} seats`,
    rounds: "Rounds",
    /** @param {number} rounds */
    roundCount: (rounds) => `${rounds} rounds`,
    /** @param {number} times */
    dealsEach: (times) =>
      `Everyone is the dealer ${["once", "twice"][times - 1] ?? `${times} times`}.`,
    rules: "Rules",
    rulesNotes: {
      standard: "The usual game: 7 or more takes no third card, and nobody pays on a tie.",
      kansai: "A hand of 7 or more may take a third card too.",
      strong_dealer: "The dealer wins ties, and a 4 and a 1 (Shippin) counts only for the dealer.",
      video_game:
        "You bet on one card only. The dealer wins ties, and may settle some hands early. There are more special hands, and they pay more.",
    },
    hostsOwn: "The host's own",
    groups: {
      drawing: "Drawing",
      showdown: "The showdown",
      yaku: "Special hands",
      betting: "Betting",
    },
    /** @type {(count: number) => string} */
    changed: (count) => `${count} changed`,
    changeRules: "Change the rules one by one",
    noChanges: "The same as Standard.",
    differs: "What differs from Standard",
    /** @type {(setting: string, value: string) => string} */
    setTo: (setting, value) => `${setting}: ${value}`,
    bySeat: "Seat by seat",
    /** @type {(count: number) => string} */
    levelAt: (seat) => `Seat ${seat}`,
    timeLimit: "Time per turn",
    timeLimitNote: "When it runs out, a CPU makes that move. Alone, you are never timed.",
    /** @type {(seconds: number) => string} */
    seconds: (seconds) => `${seconds} s`,
    noLimit: "None",
    pace: "Pace",
    paces: { manual: "Relaxed", normal: "Normal", fast: "Fast", instant: "Instant" },
    paceNotes: {
      manual: "Each result stays up until everyone taps Next.",
      normal: "Each result stays up for 6 seconds.",
      fast: "Twice as quick, for those who know the game.",
      instant: "No animation and no waiting.",
    },
    hints: "Hints",
    hintsNote: "Lets every player ask the coach on their turn.",
    on: "On",
    off: "Off",
    deck: "Cards",
    deckNote: "Only the pictures change, and only for you.",
    decks: { playing: "Playing cards", hanafuda: "Hanafuda", kabufuda: "Kabufuda" },
    sound: "Sound",
    language: "Language",
    largeText: "Large text",
    streamer: "Hide secrets for streaming",
    streamerNote:
      "For showing your screen to viewers. The invitation is hidden, and your face-down cards show only while you press Peek.",
    settings: "Settings",
    howToPlay: "How to play",
  },

  // One entry for each of the game's switches. The note of one that is on or off says what "on" means.
  switches: {
    must_draw_low: {
      label: "3 or less must draw",
      note: "Such a hand gets its third card without being asked.",
    },
    may_draw_high: { label: "7 or more may draw", note: "Even a good hand may risk a third card." },
    pair_may_draw: {
      label: "4-4 and 9-9 may draw",
      note: "They may try for three of a kind, although they make 8.",
    },
    ties: {
      label: "Ties",
      note: "When a hand is as good as the dealer's.",
      values: { push: "Nobody pays", dealer: "The dealer wins" },
    },
    split_showdown: {
      label: "Split showdown",
      note: "Before drawing, the dealer may settle some hands against two cards.",
    },
    kuppin: { label: "Kuppin", note: "The dealer's 9 and 1 beats any plain hand." },
    shippin: {
      label: "Shippin",
      note: "Whose 4 and 1 beats any plain hand.",
      values: { player: "Players", dealer: "The dealer", off: "Nobody" },
    },
    arashi: { label: "Arashi", note: "Three of a kind wins three times the stake." },
    yaku_pay: {
      label: "Kuppin and Shippin pay",
      note: "How many times the stake they win.",
      values: { 1: "×1", 2: "×2" },
    },
    retreat: {
      label: "Retreat on 4 and 6",
      note: "Either side may keep a 4 and a 6, and then nobody pays.",
    },
    doshippin: {
      label: "Doshippin",
      note: "10, 10 and 1 is the best hand, and wins 20 times the stake.",
    },
    table_limit: {
      label: "Table limit (dō-mae)",
      note: "The most that all players together may bet in a round.",
      values: { null: "None" },
    },
    max_stake: { label: "Most on one card", note: "How many points a player may put on a card." },
    one_card: {
      label: "One card each",
      note: "Each player backs exactly one card. Several may back the same.",
    },
  },

  progress: {
    title: "Your record",
    /** @type {(matches: number, wins: number, streak: number, skill: string | null) => string} */
    line: (matches, wins, streak, skill) =>
      `Your record: ${skill ? `skill ${skill}, ` : ""}${some(wins, "win")} in ${matches}${streak > 1 ? `, ${streak} in a row` : ""}`,
    /** @type {Record<"beaten" | "skilled" | "unbeaten", (level: string, next: string) => string>} */
    steps: {
      beaten: (level, next) => `You beat ${level}: try ${next}`,
      skilled: (_, next) => `You played well: try ${next}`,
      unbeaten: (level) => `Next step: beat ${level}`,
    },
    /** @type {(name: string) => string} */
    otherRules: (rules) => `the ${rules} rules`,
  },
  daily: {
    name: "The daily deal",
    today: "Today’s deal",
    note: "the same cards for everyone",
    open: "go on where you left off",
    /** @type {(score: string, par: string) => string} */
    done: (score, par) => `✓ You ${score}, Strong ${par}`,
    /** @type {(days: number) => string} */
    streak: (days) => `${days}-day streak`,
    wrongDate: "That day has not begun yet. Please check this device’s date.",
  },

  company: {
    chat: "Chat",
    unread: "Chat, with new messages",
    message: "Message",
    send: "Send",
    sending: "Sending…",
    /** @type {(why: string) => string} */
    notSent: (why) => `${why} Your message is back in the box.`,
    quiet: "Nothing said yet.",
    mute: "Mute chat",
    muted: "Chat and reactions are hidden for you.",
    spectator: "Spectator",
    reactions: {
      clap: "Well played",
      laugh: "Ha ha",
      wow: "Wow",
      cry: "Oh no",
      think: "Hmm",
      thanks: "Thank you",
    },
    /** @type {(name: string, text: string) => string} */
    said: (name, text) => `${name}: ${text}`,
    /** @type {(count: number) => string} */
    watching: (count) => `${count} watching`,
    people: "People",
    lock: "Lock the room",
    lockNote: "People without a seat can then only watch.",
    locked: "The room is locked",
    filter: "Filter names and chat",
    filterNote: "Refuses abuse, links and phone numbers. For tables with strangers.",
    ownHints: "Hints for this player",
    ownHintsNote: "For a child or a beginner. The others get none.",
    makeHost: "Make host",
    /** @type {(name: string) => string} */
    makeHostText: (name) => `${name} will run the room. Only they can give the role back.`,
    cannotHost: "They are not at the table just now, so they cannot be made host.",
    newer: "New messages ↓",
    /** @type {(name: string) => string} */
    remove: (name) => `Remove ${name}`,
    removeText: "They lose their seat and their chat in this room, for good.",
    removeAction: "Remove",
    newInvitation: "Make a new invitation",
    newInvitationText:
      "A new invitation stops the old link and code from working. Everyone who has a seat keeps it, and the watch link stays.",
    mayReturn: "They still have the link, and could come back in another browser.",
    keepsAsking: "A stranger may have the link.",
    invitationChanged: "The room has a new invitation. The old link lets nobody new in.",
  },

  lobby: {
    lobby: "Lobby",
    yourName: "Your name",
    nameNote: "A nickname is fine. Everyone in the room sees it.",
    invited: "You are invited to the table",
    sit: "Sit down",
    rename: "Change name",
    seats: "At the table",
    emptySeat: "Empty",
    thisDevice: "This device",
    addPlayer: "Add a player on this device",
    addPlayerNote:
      "You pass this device round. Face-down cards stay hidden until their player taps.",
    addPlayerLater: "They take over a CPU's seat after this round, or else join the next match.",
    theirName: "Their name",
    add: "Add",
    /** @type {(name: string) => string} */
    waiting: (names) => `Waiting for a seat: ${names}`,
    /** @type {(count: number) => string} */
    waitingCount: (count) => `${count} waiting for a seat.`,
    makeRoom: "Make room",
    /** @type {(count: number) => string} */
    mostSeats: (seats) => `A table has at most ${seats} seats.`,
    /** @type {(level: string) => string} */
    cpu: (level) => `CPU: ${level}`,
    host: "Host",
    away: "Away",
    start: "Start",
    /** @type {(cpus: number) => string} */
    startNote: (cpus) =>
      cpus === 1 ? "1 CPU will join." : cpus ? `${cpus} CPUs will join.` : "Everyone is here.",
    waitingForHost: "Waiting for the host to start…",
    backToResults: "Back to the results",
    settings: "Match settings",
    invite: "Invite friends",
    code: "Room code",
    contestCode: "Contest code",
    qr: "QR code of the invitation",
    copy: "Copy link",
    share: "Share",
    shareText: "Come and play Oicho-Kabu with me!",
    copied: "Link copied.",
    notCopied: "The link could not be copied. Please select it and copy it yourself.",
    hidden: "The code and the link are hidden for streaming. You can still copy the link.",
    reach: {
      machine:
        "This link works on this computer only. To let friends in, start the server with --share.",
      network: "This link works only for friends on the same Wi-Fi.",
      public: "Anyone with the link can take a free seat.",
    },
    obstacle: {
      tunnel_opening:
        "The link will appear here, usually in about 20 seconds. A new link that is opened too early can stay broken for half an hour. You can play on this device meanwhile.",
      tunnel_down: "This link is down just now. The server is trying to bring it back.",
      wsl: "Phones cannot reach a server in WSL 2. To let friends in, start it with --share.",
      container:
        "Phones cannot open this link, as the server is in a container. Open the game at this computer's Wi-Fi address, or set that as --public-url.",
    },
    watching: "TV and streaming",
    onTv: "On a TV",
    viewers: "For spectators",
    streaming: "For a stream",
    crowd: "Let the crowd play along",
    crowdNote: "Viewers pick a card each round, for a score of their own.",
    watchQr: "QR code of the watch link",
    safeOnStream: "Safe to show on a stream.",
    watchNote:
      "The watch link shows the table without face-down cards or chat, and never gives a seat.",
    copyWatch: "Copy watch link",
    screenNote: "On a screen that strangers see, use this link: it shows no code for a seat.",
    copyScreen: "Copy big-screen link",
    cleanNote:
      "It shows only the table, with a transparent background, to lay over your video in a program such as OBS.",
    copyClean: "Copy overlay link",
  },

  room: {
    yourTurn: "● Your turn",
    /** @type {(round: number, rounds: number) => string} */
    round: (round, rounds) => `Round ${round}/${rounds}`,
    menu: "Menu",
    more: "Cards, language and more",
    leaving: "Leave",
    pointNames: "The points, from worst to best",
    home: "Start page",
    homeNotes: {
      waits: "The match waits for you. You can go on with it later, in this browser.",
      covered: "You keep your seat and your score. A CPU plays for you until you are back.",
      kept: "You keep your seat, and can come back with Continue.",
      watching: "The same link brings you back.",
    },
    connecting: "Connecting…",
    reconnecting: "Connection lost. Reconnecting…",
    unavailable: "The server cannot save moves just now. Play resumes by itself.",
    shutOut: "The server closed the connection",
    notFound: "Room not found",
    askForNewLink: "If the host has made a new invitation, ask for the new link.",
    controls: "Commentary and controls",
    peek: "Peek",
    peekLabel: "Peek: hold to see your face-down cards",
    skip: "Skip",
    next: "Next",
    toResults: "See the results",
    waitingForOthers: "Waiting for the others…",
    /** @type {(seconds: number) => string} */
    secondsLeft: (seconds) => `${seconds} seconds left`,
    coveredLine: "A CPU is playing for you",
    takeBack: "Take my seat back",
    allCovered: { coveredLine: "CPUs are playing for you all", takeBack: "Take our seats back" },
    rejoin: "Rejoin",
    /** @type {(name: string) => string} */
    coveredFor: (name) => `A CPU is playing for ${name}.`,
    /** @type {(name: string) => string} */
    isBack: (name) => `${name} is back`,
    hostAway: "The host is away.",
    /** @type {(seconds: number) => string} */
    startLater: (seconds) =>
      `Waiting for the host. After ${span(seconds)} of silence, you can start.`,
    /** @type {(seconds: number) => string} */
    startSoon: (seconds) => `The host is away. You can start after ${span(seconds)}.`,
    /** @type {(seconds: number) => string} */
    resumeLater: (seconds) => `If they are silent for ${span(seconds)}, you can resume.`,
    /** @type {(seconds: number) => string} */
    resumeSoon: (seconds) => `The host is away. You can resume after ${span(seconds)}.`,
    paused: { host: "The host has paused the match", away: "Paused until a player is back" },
    pause: "Pause",
    resume: "Resume",
    end: "End the match",
    endText: "It ends now, with the scores as they stand. An unfinished round does not count.",
    leave: "Give up my seat",
    /** @param {string} name */
    leaveFor: (name) => `Give up ${name}'s seat`,
    leaveText: "A CPU takes over the seat and its score for good.",
    leaveBetween: "The seat becomes free for someone else.",
    watching: "You are watching",
    join: "Join the game",
    leaveAsHost: "Another player becomes the host.",
    leaveLocked: "The room is locked, so you cannot sit down again until the host unlocks it.",
    ways: {
      nextRound: {
        action: "Join from the next round",
        note: "You take over a CPU's seat and its score.",
      },
      nextMatch: { action: "Join the next match", note: "This is the last round of this match." },
      rematch: { action: "Join the next match", note: "Every seat is taken in this match." },
      queue: {
        action: "Ask for a seat",
        note: "Every seat is taken, but the host can add one, up to ten.",
      },
    },
    reserved: "You join at the next round. Keep this page open.",
    reservedForRematch: "You join the next match. Keep this page open.",
    queued: "You are waiting for a seat. The host can see that.",
    queuedForRematch: "You are waiting for a seat in the next match.",
    lapsed: "Your request for a seat lapsed while you were away. Please ask again.",
    comeBack: "Get my seat back",
    noApprover: "Nobody is here to approve a request for a seat.",
    noApproverNote:
      "The browser that you played in still has it. Or take another seat, or start afresh.",
    otherWays: "Other ways in",
    newTable: "Open a new table",
    unattended: "The host is not answering, so any player can carry on.",
    /** @type {(count: number) => string} */
    setLimit: (seconds) => `Limit turns to ${seconds} s`,
    locked: "The host has locked the room.",
    unlocked: "The host has unlocked the room.",
    givenHints: "You can now ask for hints on your turn.",
    /** @type {(name: string) => string} */
    playingBy: (rules) => `Rules: ${rules}. Tap ? to read them.`,
    /** @type {(name: string) => string} */
    newHost: (name) => `${name} is now the host.`,
    /** @type {(name: string) => string} */
    left: (name) => `${name} left the table.`,
    /** @type {(name: string) => string} */
    gone: (name) => `${name} is no longer at the table.`,
    /** @type {(name: string) => string} */
    removed: (name) => `${name} was removed by the host.`,
    /** @type {(earlier: string, name: string) => string} */
    renamed: (earlier, name) => `${earlier} is now called ${name}.`,
    withdraw: "Cancel",
    declined: "Your request for the seat was not approved.",
    nowHost: "You are now the host.",
    /** @type {(name: string) => string} */
    sat: (name) => `${name} sat down.`,
  },

  returning: {
    which: "Which of these are you?",
    none: "None of these: I am new",
    playedBefore: "I have played here before",
    takeBack: "Take it back",
    movedAway: "Your seat has moved to another browser.",
    /** @type {(count: number) => string} */
    asking: (count) =>
      count === 1 ? "Someone asks for their seat back" : `${count} people ask for their seats back`,
    /** @type {(name: string) => string} */
    asks: (name) => `Someone asks for ${name}'s seat.`,
    seeWho: "See who",
    /** @type {Record<"own" | "moved" | "approved" | "unanswered" | "returned", (name: string) => string>} */
    news: {
      own: (name) => `Welcome back, ${name}.`,
      moved: (name) => `${name}'s seat has moved to another browser.`,
      approved: (name) => `${name} is back, in another browser.`,
      unanswered: (name) => `Nobody was here to approve, so ${name} came back in after a wait.`,
      returned: (name) => `${name} took their seat back from another browser.`,
    },
  },
  season: {
    absent: "Not everyone is here",
    /** @type {(name: string) => string} */
    away: (names) => `Away: ${names}`,
    allHere: "Everyone is back.",
    without: "Play without them",
    withoutNote: "CPUs take their seats. Their totals stay, and they can sit down again.",
    withoutLocked: "CPUs take their seats. Their totals stay. Unlock the room to let them back in.",
    keep: "Keep their seats",
    keepNote: "A CPU plays for them until they come. If they never do, it counts for nothing.",
    /** @type {Record<"merged" | "discarded" | "reset", (names: string[]) => string>} */
    news: {
      merged: ([from, into]) => `The host added ${from}'s earlier totals to ${into}'s.`,
      discarded: () => "The host left the last match out of the totals.",
      reset: () => "The host began a new season.",
    },
  },
  ending: {
    results: "Results",
    youWin: "You win!",
    /** @type {(names: string[]) => string} */
    winners: (names) =>
      names.length > 1 ? `${names.join(" and ")} share the win` : `${names[0]} wins`,
    /** @type {(count: number) => string} */
    manyWinners: (count) => `${count} players share the win`,
    victory: "勝",
    noResult: "No round was finished",
    /** @type {(count: number) => string} */
    since: (round) => `from round ${round}`,
    /** @type {(name: string, round: number, gain: string) => string} */
    left: (name, round, gain) => `${name} played until round ${round} (${gain}).`,
    details: "Rounds, replay and saving",
    early: "The host ended the match early.",
    /** @type {(place: number) => string} */
    place: (place) => ordinal(place),
    chart: "Scores by round",
    /** @type {(name: string, scores: string[]) => string} */
    series: (name, scores) => `${name}: ${scores.join(", ")}.`,
    history: "Round history",
    noRounds: "Finished rounds appear here.",
    /** @type {(round: number) => string} */
    round: (round) => `Round ${round}`,
    dealtBy: "Dealer: ",
    playAgain: "Play again",
    change: "To the lobby",
    waiting: "The host can start another match.",
  },

  start: {
    otherName: "おいちょかぶ",
    tagline: "Pick a card, add up, get closest to nine.",
    promise: "Japan's classic card game. No account, no money.",
    playNow: "Play now",
    playNowNote: "against CPUs",
    invite: "Invite friends",
    inviteNote: "by link or QR code",
    bigScreen: "Play on a TV",
    contest: "Hold a contest",
    openRoom: "Open the room",
    playSettings: "For Play now",
    deviceSettings: "On this device",
    guest: "Guest",
    haveCode: "Have a code or a link?",
    join: "Join",
    badCode: "A code has 8 letters and digits. You can also paste the whole link.",
    continue: "Continue",
    waiting: "Waiting to start",
    finished: "Match finished",
    unknown: "No answer just now",
    dismiss: "Take off this list",
    yourRooms: "Your rooms",
    /** @param {number} count */
    moreRooms: (count) => `${count} more`,
    /** @type {(round: number, rounds: number) => string} */
    progress: (round, rounds) => `Round ${round} of ${rounds}`,
    /** @type {(names: string[]) => string} */
    names: (names) => names.join(", "),
  },

  fairness: {
    check: "Check the deals",
    unavailable: "The deals could not be checked. Reload the page to check them.",
  },
  feedback: {
    report: "Report a bug",
    version: "Version",
    notes: "What’s new",
    below: "Ratings and comments",
  },
  replay: {
    open: "Replay a saved match",
  },
  coach: {
    hint: "Hint",
    offerReview: "Review your play",
  },
};
