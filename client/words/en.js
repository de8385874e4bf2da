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
      custom: "Custom",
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
      standard: "3 or less must draw, 7 or more must stand.",
      kansai: "As standard, but 7 or more may draw too.",
      strong_dealer: "Ties and Shippin go to the dealer.",
      video_game: "As many video games play it: one card each, and special hands pay more.",
      custom: "Set each rule yourself.",
    },
    switches: {
      must_draw_low: "3 or less must draw",
      may_draw_high: "7 or more may draw",
      ties: "The dealer wins ties",
      kuppin: "Kuppin (the dealer's 9 and 1)",
      arashi: "Arashi (three of a kind)",
      shippin: "Shippin (4 and 1) counts for",
    },
    shippinSides: { player: "Players", dealer: "The dealer", off: "Nobody" },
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
    /** @type {(seat: number) => string} */
    levelAt: (seat) => `CPU level for seat ${seat}`,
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
        "This link works on this computer only. To let friends in, start the server with --host 0.0.0.0 or --public-url.",
      network: "This link works only for friends on the same Wi-Fi.",
      public: "Anyone with the link can take a free seat.",
    },
    watching: "Spectators and streaming",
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
    takeOver: "Join from the next round",
    takeOverNote: "You take over a CPU's seat and its score.",
    reserved: "You join at the next round",
    withdraw: "Cancel",
    claimNote: "Were you playing in another browser or app? Ask for your seat back.",
    /** @type {(name: string) => string} */
    claim: (name) => `I am ${name}`,
    claimed: "Waiting for the host to approve…",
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
    openRoom: "Open the room",
    playSettings: "Settings for Play now",
    guest: "Guest",
    haveCode: "Have a code or a link?",
    join: "Join",
    badCode: "A code has 8 letters and digits. You can also paste the whole link.",
    continue: "Continue",
    waiting: "Waiting to start",
    finished: "Match finished",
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
