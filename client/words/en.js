import parts from "./en/parts.js";
import table from "./en/table.js";

// Every other language must have the shape of this one. An entry is text, a function that makes
// text, or a table of either.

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

  ...table,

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
    laps: "Length",
    /** @type {(laps: number, rounds: number) => string} */
    lapsNote: (laps, rounds) =>
      `Everyone deals ${["once", "twice"][laps - 1] ?? `${laps} times`}: ${rounds} rounds in all.`,
    rules: "Rules",
    rulesNotes: {
      standard: "As most guides teach it. Start here.",
      kansai: "If you learned that 7 or more may draw too.",
      strong_dealer: "If ties and Shippin went to the dealer at home.",
      video_game: "If you met it in a video game: one card each, bigger payouts.",
      custom: "If your family had its own way.",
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
    startFrom: "Start again from a named set",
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
    streamer: "Streamer mode",
    streamerNote: "Hides the invitation, and shows your face-down cards only while you press Peek.",
    settings: "Settings",
    howToPlay: "How to play",
    roomRules: "This room's rules",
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
    /** @type {(matches: number, wins: number, streak: number) => string} */
    line: (matches, wins, streak) =>
      `Your record: ${wins} ${wins === 1 ? "win" : "wins"} in ${matches}${streak > 1 ? `, ${streak} in a row` : ""}`,
    /** @type {(matches: number, wins: number) => string} */
    wins: (matches, wins) => `${wins} won of ${matches}`,
    friends: "With friends",
    best: "Best score",
    streak: "Wins in a row",
    /** @type {(streak: number, longest: number) => string} */
    streaks: (streak, longest) => `${streak} (your best: ${longest})`,
    decisions: "Decisions",
    /** @type {(count: number) => string} */
    tooEarly: (matches) => `Play ${matches} more against CPUs to see how you are doing.`,
    trends: { better: "Improving.", steady: "Steady.", worse: "Less sharp lately." },
    /** @type {(lately: string, before: string) => string} */
    cost: (lately, before) => `Each gave up ${lately} points lately, and ${before} before.`,
    yaku: "Special hands collected",
    note: "Kept in this browser only. A match counts if it is played to the end.",
    clear: "Clear my record",
    clearText: "Your wins, best score and special hands are erased for good.",
  },

  company: {
    chat: "Chat",
    unread: "Chat, with new messages",
    message: "Message",
    send: "Send",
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
    nobodyElse: "Nobody else has sat down or spoken.",
    lock: "Lock the room",
    lockNote: "People without a seat can then only watch.",
    locked: "The room is locked",
    filter: "Filter names and chat",
    filterNote: "Refuses abuse, links and phone numbers. For tables with strangers.",
    ownHints: "Hints for this player",
    ownHintsNote: "For a child or a beginner. The others get none.",
    makeHost: "Make host",
    newer: "New messages ↓",
    /** @type {(name: string) => string} */
    remove: (name) => `Remove ${name}`,
    removeText: "They lose their seat and their chat in this room, for good.",
    removeAction: "Remove",
  },

  lobby: {
    lobby: "Lobby",
    yourName: "Your name",
    nameNote: "A nickname is fine. Everyone in the room sees it.",
    invited: "You are invited to the table",
    sit: "Sit down",
    rename: "Change name",
    standUp: "Stand up",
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
    /** @type {(rounds: number, rules: string) => string} */
    brief: (rounds, rules) => `${rules}, ${rounds} rounds`,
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
    qr: "QR code of the invitation",
    copy: "Copy link",
    share: "Share",
    shareText: "Come and play Oicho-Kabu with me!",
    copied: "Link copied.",
    notCopied: "The link could not be copied. Please select it and copy it yourself.",
    hidden: "Streamer mode hides the code and the link. You can still copy the link.",
    reach: {
      machine:
        "This link works on this computer only. To let friends in, start the server with --share.",
      network: "This link works only for friends on the same Wi-Fi.",
      public: "Anyone with the link can take a free seat.",
    },
    watching: "Spectators and streaming",
    crowd: "Let the crowd play along",
    crowdNote: "Viewers pick a card each round, for a score of their own.",
    watchQr: "QR code of the watch link",
    safeOnStream: "Safe to show on a stream.",
    watchNote:
      "The watch link shows the table without face-down cards or chat, and never gives a seat.",
    copyWatch: "Copy watch link",
    cleanNote:
      "The clean view has no buttons and a transparent background, for a browser source in OBS.",
    copyClean: "Copy clean view link",
  },

  room: {
    yourTurn: "● Your turn",
    /** @type {(round: number, rounds: number) => string} */
    round: (round, rounds) => `Round ${round}/${rounds}`,
    menu: "Menu",
    pointNames: "The points, from worst to best",
    home: "Start page",
    connecting: "Connecting…",
    reconnecting: "Connection lost. Reconnecting…",
    unavailable: "The server cannot save moves just now. Play resumes by itself.",
    shutOut: "The server closed the connection",
    notFound: "Room not found",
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
    paused: { host: "The host has paused the match", away: "Paused until a player is back" },
    pause: "Pause",
    resume: "Resume",
    end: "End the match",
    endText: "The scores stand as they are, and an unfinished round does not count.",
    leave: "Give up my seat",
    leaveText:
      "A CPU takes over your seat and your score. To come back later instead, just close the page.",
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
    removed: (name) => `${name} was removed by the host.`,
    /** @type {(earlier: string, name: string) => string} */
    renamed: (earlier, name) => `${earlier} is now called ${name}.`,
    withdraw: "Cancel",
    claimNote: "Were you playing in another browser or app? Ask for your seat back.",
    /** @type {(name: string) => string} */
    claim: (name) => `I am ${name}`,
    claimed: "Waiting for approval…",
    /** @type {(name: string) => string} */
    claimAsks: (name) => `Someone says they are ${name}, and asks for that seat back.`,
    approve: "Approve",
    decline: "Decline",
    declined: "Your request for the seat was not approved.",
    nowHost: "You are now the host.",
    /** @type {(name: string) => string} */
    sat: (name) => `${name} sat down.`,
  },

  ending: {
    results: "Results",
    youWin: "You win!",
    /** @type {(names: string[]) => string} */
    winners: (names) =>
      names.length > 1 ? `${names.join(" and ")} share the win` : `${names[0]} wins`,
    victory: "勝",
    noResult: "No round was finished",
    /** @type {(count: number) => string} */
    since: (round) => `from round ${round}`,
    /** @type {(name: string, round: number, gain: string) => string} */
    left: (name, round, gain) => `${name} left after round ${round}, on ${gain}.`,
    details: "Rounds, deal check, replay and saving",
    /** @type {(beaten: string, next: string) => string} */
    nextStep: (beaten, next) => `You beat ${beaten}: try ${next}`,
    /** @type {(name: string) => string} */
    otherRules: (rules) => `the ${rules} rules`,
    early: "The host ended the match early.",
    /** @type {(place: number) => string} */
    place: (place) => ["1st", "2nd", "3rd"][place - 1] ?? `${place}th`,
    chart: "Scores by round",
    /** @type {(name: string, scores: string[]) => string} */
    series: (name, scores) => `${name}: ${scores.join(", ")}.`,
    history: "Round history",
    noRounds: "Finished rounds appear here.",
    /** @type {(round: number) => string} */
    round: (round) => `Round ${round}`,
    /** @type {(name: string) => string} */
    dealtBy: (name) => `Dealer: ${name}`,
    /** @type {(matches: number) => string} */
    totals: (matches) => `All ${matches} matches in this room`,
    columns: { player: "Player", matches: "Played", wins: "Wins", points: "Points" },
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
    bigScreen: "Use this as the big screen, for a TV",
    openRoom: "Open the room",
    playSettings: "Settings for Play now",
    guest: "Guest",
    haveCode: "Have a code or a link?",
    join: "Join",
    badCode: "A code has 8 letters and digits. You can also paste the whole link.",
    continue: "Continue",
    waiting: "Waiting to start",
    finished: "Match finished",
    unknown: "No answer just now",
    dismiss: "Take off this list",
    /** @type {(round: number, rounds: number) => string} */
    progress: (round, rounds) => `Round ${round} of ${rounds}`,
    /** @type {(names: string[]) => string} */
    names: (names) => names.join(", "),
  },

  ...parts,

  // What each release brings for players, newest first.
  releases: {
    "1.0.0": [
      "The first release. Play Oicho-Kabu with friends by sending them a link, with no account.",
      "CPUs of three strengths fill empty seats, and anyone can watch.",
      "Play with hanafuda, kabufuda or playing cards, by standard, Kansai or your own rules.",
      "Ask for a hint, and see afterwards what was luck and what was skill.",
      "Replay a finished match, and check that its deals were fair.",
      "If your connection drops, come back and carry on from your seat.",
    ],
  },
};
