// Generated from server/oichokabu/wire/schema.py by `npm run build`.

export const SWITCHES = /** @type {const} */ ([
  {
    "name": "must_draw_low",
    "group": "drawing",
    "default": true,
    "values": [
      false,
      true
    ],
    "numbers": null,
    "house": false
  },
  {
    "name": "may_draw_high",
    "group": "drawing",
    "default": false,
    "values": [
      false,
      true
    ],
    "numbers": null,
    "house": false
  },
  {
    "name": "ties",
    "group": "showdown",
    "default": "push",
    "values": [
      "push",
      "dealer"
    ],
    "numbers": null,
    "house": false
  },
  {
    "name": "kuppin",
    "group": "yaku",
    "default": true,
    "values": [
      false,
      true
    ],
    "numbers": null,
    "house": false
  },
  {
    "name": "shippin",
    "group": "yaku",
    "default": "player",
    "values": [
      "player",
      "dealer",
      "off"
    ],
    "numbers": null,
    "house": false
  },
  {
    "name": "arashi",
    "group": "yaku",
    "default": true,
    "values": [
      false,
      true
    ],
    "numbers": null,
    "house": false
  },
  {
    "name": "table_limit",
    "group": "betting",
    "default": null,
    "values": [
      null
    ],
    "numbers": [10,100],
    "house": true
  },
  {
    "name": "max_stake",
    "group": "betting",
    "default": 3,
    "values": [3,5,10],
    "numbers": null,
    "house": true
  },
  {
    "name": "one_card",
    "group": "betting",
    "default": false,
    "values": [
      false,
      true
    ],
    "numbers": null,
    "house": true
  },
  {
    "name": "yaku_pay",
    "group": "yaku",
    "default": 1,
    "values": [1,2],
    "numbers": null,
    "house": true
  },
  {
    "name": "pair_may_draw",
    "group": "drawing",
    "default": false,
    "values": [
      false,
      true
    ],
    "numbers": null,
    "house": true
  },
  {
    "name": "retreat",
    "group": "yaku",
    "default": false,
    "values": [
      false,
      true
    ],
    "numbers": null,
    "house": true
  },
  {
    "name": "doshippin",
    "group": "yaku",
    "default": false,
    "values": [
      false,
      true
    ],
    "numbers": null,
    "house": true
  },
  {
    "name": "split_showdown",
    "group": "showdown",
    "default": false,
    "values": [
      false,
      true
    ],
    "numbers": null,
    "house": true
  }
]);

export const NAMED_RULES = /** @type {const} */ ({
  "standard": {
    "must_draw_low": true,
    "may_draw_high": false,
    "ties": "push",
    "kuppin": true,
    "shippin": "player",
    "arashi": true
  },
  "kansai": {
    "must_draw_low": true,
    "may_draw_high": true,
    "ties": "push",
    "kuppin": true,
    "shippin": "player",
    "arashi": true
  },
  "strong_dealer": {
    "must_draw_low": true,
    "may_draw_high": false,
    "ties": "dealer",
    "kuppin": true,
    "shippin": "dealer",
    "arashi": true
  },
  "video_game": {
    "must_draw_low": true,
    "may_draw_high": false,
    "ties": "dealer",
    "kuppin": true,
    "shippin": "player",
    "arashi": true,
    "one_card": true,
    "yaku_pay": 2,
    "retreat": true,
    "doshippin": true,
    "split_showdown": true
  }
});

export const DEFAULT_SETTINGS = /** @type {const} */ ({
  "seats": 4,
  "laps": 2,
  "cpu_level": "normal",
  "cpu_levels": [],
  "rules": "standard",
  "turn_seconds": 60,
  "pace": "normal",
  "hints": false,
  "crowd": false
});

export const SEATS = /** @type {const} */ ([2,10]);

export const MAX_LAPS = /** @type {const} */ ({
  "2": 5,
  "3": 5,
  "4": 5,
  "5": 5,
  "6": 5,
  "7": 4,
  "8": 3,
  "9": 3,
  "10": 3
});

export const BETTING_ORDER = /** @type {const} */ ({
  "2": [
    [1],
    [0]
  ],
  "3": [
    [1,2],
    [2,0],
    [0,1]
  ],
  "4": [
    [1,2,3],
    [2,3,0],
    [3,0,1],
    [0,1,2]
  ],
  "5": [
    [1,2,3,4],
    [2,3,4,0],
    [3,4,0,1],
    [4,0,1,2],
    [0,1,2,3]
  ],
  "6": [
    [1,2,3,4,5],
    [2,3,4,5,0],
    [3,4,5,0,1],
    [4,5,0,1,2],
    [5,0,1,2,3],
    [0,1,2,3,4]
  ],
  "7": [
    [1,2,3,4,5,6],
    [2,3,4,5,6,0],
    [3,4,5,6,0,1],
    [4,5,6,0,1,2],
    [5,6,0,1,2,3],
    [6,0,1,2,3,4],
    [0,1,2,3,4,5]
  ],
  "8": [
    [1,2,3,4,5,6,7],
    [2,3,4,5,6,7,0],
    [3,4,5,6,7,0,1],
    [4,5,6,7,0,1,2],
    [5,6,7,0,1,2,3],
    [6,7,0,1,2,3,4],
    [7,0,1,2,3,4,5],
    [0,1,2,3,4,5,6]
  ],
  "9": [
    [1,2,3,4,5,6,7,8],
    [2,3,4,5,6,7,8,0],
    [3,4,5,6,7,8,0,1],
    [4,5,6,7,8,0,1,2],
    [5,6,7,8,0,1,2,3],
    [6,7,8,0,1,2,3,4],
    [7,8,0,1,2,3,4,5],
    [8,0,1,2,3,4,5,6],
    [0,1,2,3,4,5,6,7]
  ],
  "10": [
    [1,2,3,4,5,6,7,8,9],
    [2,3,4,5,6,7,8,9,0],
    [3,4,5,6,7,8,9,0,1],
    [4,5,6,7,8,9,0,1,2],
    [5,6,7,8,9,0,1,2,3],
    [6,7,8,9,0,1,2,3,4],
    [7,8,9,0,1,2,3,4,5],
    [8,9,0,1,2,3,4,5,6],
    [9,0,1,2,3,4,5,6,7],
    [0,1,2,3,4,5,6,7,8]
  ]
});

export const STARTING_SCORE = /** @type {const} */ (30);

export const MULTIPLIERS = /** @type {const} */ ({
  "retreat": 1,
  "shippin": 1,
  "kuppin": 1,
  "arashi": 3,
  "doshippin": 20
});

export const MAX_NAME = /** @type {const} */ (20);

export const MAX_CHAT = /** @type {const} */ (140);

export const CHAT_KEPT = /** @type {const} */ (30);

export const REPLAY_MS = /** @type {const} */ ({
  "deal": 1600,
  "move": 1100,
  "hand": 2000,
  "result": 2200
});

export const HOST_PATIENCE_SECONDS = /** @type {const} */ ({
  "pause": 45,
  "rematch": 45,
  "lobby": 180,
  "turn": 180,
  "result": 180
});

export const HOST_COMMANDS = /** @type {const} */ ([
  "answer_claim",
  "configure",
  "make_room",
  "start",
  "pause",
  "resume",
  "set_time_limit",
  "end",
  "pass_host",
  "allow_hints",
  "remove",
  "lock",
  "new_invitation",
  "unseat",
  "merge_standings",
  "discard_match",
  "reset_standings",
  "set_filter"
]);
