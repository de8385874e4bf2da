// The frames of docs/protocol.md, for JSDoc: `@import { View } from "../net/protocol.js"`.

export type Card = number;
export type FieldHand = "A" | "B" | "C" | "D";
export type Hand = FieldHand | "dealer";
export type Stakes = number[];
export type Level = "easy" | "normal" | "strong";
export type Pace = "manual" | "normal" | "fast" | "instant";
export type Yaku = "arashi" | "kuppin" | "shippin";
export type Mover = "person" | "cpu" | "timeout" | "cover" | "rule";
export type Reaction = "clap" | "laugh" | "wow" | "cry" | "think" | "thanks";
export type RulesName = "standard" | "kansai" | "strong_dealer";
export type ByHand<T> = Partial<Record<Hand, T>>;

export type Rules = {
  must_draw_low: boolean;
  may_draw_high: boolean;
  ties: "push" | "dealer";
  kuppin: boolean;
  shippin: "player" | "dealer" | "off";
  arashi: boolean;
};
export type Settings = {
  seats: number;
  laps: number;
  cpu_level: Level;
  cpu_levels: (Level | null)[];
  rules: RulesName | Rules;
  turn_seconds: number | null;
  pace: Pace;
  hints: boolean;
};

export type HandValue = { points: number; yaku: Yaku | null };
export type ShownHand = HandValue & { cards: Card[] };
export type Outcome = { pays: number; reason: "points" | "yaku" | "tie" };
export type MoveMade = { seat: number; hand: Hand | null; by: Mover };
export type Seal = { commitment: string; entropy: { seat: number; value: string }[] };
export type Player = { name: string; kind: "human" | "cpu"; level: Level | null };
export type Claim = { person: string; seat: number };
export type Standing = Omit<Player, "level"> & {
  person: string | null;
  matches: number;
  wins: number;
  points: number;
};
export type SeatState = {
  person: string | null;
  level: Level | null;
  away: boolean;
  covered: "away" | "slow" | null;
  ready: boolean;
  reserved: { person: string; name: string } | null;
};
export type Seat = Player & SeatState & { score: number };
export type Turn = {
  turn: number;
  seat: number;
  ask: "bet" | "decide";
  hand: Hand | null;
  seconds_left: number | null;
};
export type Round = {
  round: number;
  dealer: number;
  stakes: (Stakes | null)[];
  hands: Record<Hand, (Card | null)[]>;
  values: ByHand<HandValue>;
  deciders: ByHand<number>;
  moves: MoveMade[];
  seal: Seal | null;
};

export type RoundSettled = {
  type: "round_settled";
  round: number;
  hands: ByHand<ShownHand> & { dealer: ShownHand };
  deltas: number[];
  scores: number[];
  dealer: number;
  field: Card[];
  stakes: (Stakes | null)[];
  outcomes: ByHand<Outcome>;
  moves: MoveMade[];
  seal: Seal | null;
  secret: string | null;
};
export type MatchEnded = {
  type: "match_ended";
  scores: number[];
  winners: number[];
  players: Player[];
  early: boolean;
};
type Speaker = { person: string; seat: number | null; name: string | null };
export type Said = Speaker & { type: "chat"; text: string };
export type Reacted = Speaker & { type: "reaction"; reaction: Reaction };

export type RoomEvent =
  | ({ type: "seat_taken"; seat: number; score: number; person: string | null } & Player)
  | { type: "seat_left"; seat: number }
  | ({ type: "seat_changed"; seat: number } & SeatState)
  | {
      type: "match_started";
      rounds: number;
      rules: Rules;
      scores: number[];
      match: number;
      players: Player[];
      commitment: string;
    }
  | { type: "round_started"; round: number; dealer: number; field: Card[]; seal: Seal | null }
  | ({ type: "turn_started" } & Turn)
  | { type: "clock_changed"; seconds_left: number | null }
  | { type: "bet_placed"; seat: number; stakes: Stakes; by: Mover }
  | {
      type: "card_dealt";
      hand: Hand;
      position: number;
      card: Card | null;
      seat: number;
      value: HandValue | null;
      by: Mover | null;
    }
  | { type: "hand_stood"; hand: Hand; seat: number; by: Mover }
  | { type: "dealer_revealed"; card: Card }
  | RoundSettled
  | { type: "result_held"; seconds_left: number | null }
  | MatchEnded
  | { type: "standings_changed"; standings: Standing[] }
  | { type: "pause_changed"; paused: View["paused"] }
  | { type: "settings_changed"; settings: Settings; rules: Rules }
  | { type: "host_changed"; person: string }
  | { type: "person_removed"; person: string }
  | { type: "lock_changed"; locked: boolean }
  | { type: "claims_changed"; claims: Claim[] }
  | { type: "deal_committed"; commitment: string }
  | { type: "entropy_added"; seat: number; value: string }
  | Said
  | Reacted;
export type EventOf<Type> = Extract<RoomEvent, { type: Type }>;

export type View = {
  phase: "lobby" | "playing" | "ended";
  settings: Settings;
  rules: Rules;
  seats: (Seat | null)[];
  round: Round | null;
  turn: Turn | null;
  results: RoundSettled[];
  watch_code: string;
  host: string;
  match: number;
  rounds: number;
  commitment: string;
  paused: "host" | "away" | null;
  result_seconds_left: number | null;
  ending: MatchEnded | null;
  standings: Standing[];
  locked: boolean;
  claims: Claim[];
  chat: Said[];
};
export type You = {
  token: string;
  seat: number | null;
  host: boolean;
  person: string;
  access: "invited" | "watch" | "locked_out" | "removed";
};

export type Refusal = { code: string; reason?: string | null };
export type ServerFrame =
  | { type: "snapshot"; seq: number; you: You; view: View; spectators: number }
  | { type: "update"; seq: number; events: RoomEvent[] }
  | ({ type: "error" } & Refusal)
  | import("../coach/coach.js").Hint
  | { type: "pong" }
  | { type: "spectators"; count: number }
  | { type: "status"; available: boolean };

export type Command =
  | { type: "ping" | "leave" | "take_back" | "start" | "pause" | "resume" | "end" }
  | { type: "hello"; protocol: 1; token?: string }
  | { type: "sit"; name: string }
  | { type: "take_over"; name: string; seat?: number }
  | { type: "claim"; seat: number }
  | { type: "answer_claim"; person: string; approve: boolean }
  | { type: "entropy"; commitment: string; value: string }
  | { type: "bet"; turn: number; stakes: Stakes }
  | { type: "decide"; turn: number; draw: boolean }
  | { type: "hint"; turn: number }
  | { type: "next"; round: number }
  | { type: "chat"; text: string; name?: string }
  | { type: "react"; reaction: Reaction; name?: string }
  | { type: "configure"; settings: Partial<Settings> }
  | { type: "set_time_limit"; turn_seconds: number | null }
  | { type: "remove"; person: string }
  | { type: "lock"; locked: boolean };
