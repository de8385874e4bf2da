// Generated from server/oichokabu/wire/schema.py by `npm run build`.

export type AnyShape =
  | ClientFrame
  | ServerFrame
  | AddEntropy
  | AllowHints
  | AnswerClaim
  | AskHint
  | BetAhead
  | ClaimSeat
  | Configure
  | DecideThird
  | DiscardMatch
  | EndMatch
  | Hello
  | Leave
  | Lock
  | MakeRoom
  | MergeStandings
  | NewInvitation
  | Next
  | PassHost
  | Pause
  | PickHand
  | Ping
  | PlaceBet
  | React
  | Remove
  | Rename
  | ResetStandings
  | Resume
  | RulesChange
  | Say
  | SetFilter
  | SetTimeLimit
  | SettingsChange
  | ShareDevice
  | Sit
  | Start
  | TakeBack
  | TakeDevice
  | TakeOver
  | Unseat
  | Wait
  | Snapshot
  | You
  | View
  | Settings
  | Rules
  | SeatView
  | Guest
  | RoundView
  | HandValue
  | MoveMade
  | Seal
  | Contribution
  | Limits
  | TurnView
  | RoundSettled
  | ShownHand
  | Outcome
  | MatchEnded
  | Player
  | Standing
  | Claim
  | Said
  | Holder
  | SetTableView
  | Update
  | RoundStarted
  | BetPlaced
  | CardDealt
  | HandStood
  | DealerRevealed
  | SeatTaken
  | SeatLeft
  | SeatRenamed
  | SeatChanged
  | UnattendedChanged
  | WaitingChanged
  | HoldersChanged
  | FilterChanged
  | HostChanged
  | SettingsChanged
  | LockChanged
  | ClaimsChanged
  | PersonRemoved
  | DealCommitted
  | EntropyAdded
  | MatchStarted
  | PauseChanged
  | StandingsChanged
  | StandingsCorrected
  | SeatClaimed
  | InvitationChanged
  | TurnStarted
  | ClockChanged
  | CrowdClockChanged
  | ClaimClockChanged
  | ResultHeld
  | Reacted
  | Timing
  | Held
  | Error
  | Pong
  | Spectators
  | Status
  | Hint
  | Choice
  | Play
  | Picked
  | CrowdPicks
  | CrowdResult
  | CrowdScore
  | CrowdRank
  | Address
  | Ranking
  | Row
  | ContestView
  | RoundReview
  | Decision
  | Judged
  | Replay
  | Flaw;
export type ClientFrame =
  | Hello
  | Ping
  | PickHand
  | AskHint
  | Sit
  | TakeOver
  | Wait
  | Rename
  | Leave
  | TakeBack
  | ShareDevice
  | TakeDevice
  | ClaimSeat
  | AnswerClaim
  | AddEntropy
  | PlaceBet
  | BetAhead
  | DecideThird
  | Next
  | Configure
  | MakeRoom
  | Start
  | Pause
  | Resume
  | SetTimeLimit
  | EndMatch
  | PassHost
  | AllowHints
  | Remove
  | Lock
  | NewInvitation
  | Unseat
  | MergeStandings
  | DiscardMatch
  | ResetStandings
  | SetFilter
  | Say
  | React;
export type ServerFrame =
  | Snapshot
  | Update
  | Held
  | Error
  | Pong
  | Spectators
  | Status
  | Hint
  | Picked
  | CrowdPicks
  | CrowdResult
  | Address
  | Ranking;

/**
 * The first frame, answered by a snapshot. With `keepalive`, a `pong` comes unasked whenever
 * nothing else has for 4 s, which costs the server far less than a `ping`. With `held`, a change
 * to your held bet brings a `held` frame instead of a snapshot. With `address`, the frame of that
 * name follows the first snapshot, and comes again whenever it changes. So does `ranking`, at a
 * contest's table.
 */
export interface Hello {
  id?: number | null;
  type: "hello";
  protocol: number;
  token?: string | null;
  crowd_token?: string | null;
  keepalive?: boolean;
  held?: boolean;
  address?: boolean;
  ranking?: boolean;
}
/**
 * Answered by `pong`.
 */
export interface Ping {
  id?: number | null;
  type: "ping";
}
/**
 * Without a seat, in crowd play: back a field card. Answered by `picked`.
 */
export interface PickHand {
  id?: number | null;
  match?: number | null;
  type: "pick";
  round: number;
  hand: "A" | "B" | "C" | "D";
}
/**
 * On your turn: answered by `hint`, to you alone.
 */
export interface AskHint {
  id?: number | null;
  type: "hint";
  turn: number;
}
/**
 * Outside a match: take the lowest empty seat, or else a CPU's. A `bot` is never made host.
 */
export interface Sit {
  id?: number | null;
  type: "sit";
  name: string;
  bot?: boolean;
}
/**
 * In a match: reserve a CPU's seat (the lowest by default) from the next round on.
 */
export interface TakeOver {
  id?: number | null;
  type: "take_over";
  name: string;
  seat?: number | null;
  bot?: boolean;
}
/**
 * Queue for a seat, which comes when one is free outside a match, or with the next `start`.
 */
export interface Wait {
  id?: number | null;
  type: "wait";
  name: string;
}
/**
 * With a seat, a reservation or a place in the queue.
 */
export interface Rename {
  id?: number | null;
  type: "rename";
  name: string;
}
/**
 * Give up your seat, reservation, claim or place in the queue.
 */
export interface Leave {
  id?: number | null;
  type: "leave";
}
/**
 * Take your seat back from the CPU that covers it.
 */
export interface TakeBack {
  id?: number | null;
  type: "take_back";
}
/**
 * People who name the same `device` pass it round, and get time to do so.
 */
export interface ShareDevice {
  id?: number | null;
  type: "share_device";
  device: string | null;
}
/**
 * On your turn: the shared device has reached you, so the usual time limit starts.
 */
export interface TakeDevice {
  id?: number | null;
  type: "take_device";
  turn: number;
}
/**
 * Ask for the seat of a person who is away or covered, such as yours from another browser.
 */
export interface ClaimSeat {
  id?: number | null;
  type: "claim";
  seat: number;
}
/**
 * The host answers a claim. If the host is away, or the claim is for the host's own seat, any
 * seated person may.
 */
export interface AnswerClaim {
  id?: number | null;
  type: "answer_claim";
  person: string;
  approve: boolean;
}
/**
 * With a seat or a reservation: add randomness to every later deal under `commitment`.
 */
export interface AddEntropy {
  id?: number | null;
  type: "entropy";
  commitment: string;
  value: string;
}
export interface PlaceBet {
  id?: number | null;
  type: "bet";
  turn: number;
  /**
   * @minItems 4
   * @maxItems 4
   */
  stakes: number[];
}
/**
 * Have the server hold your bet until your turn. Null withdraws it. The receipt is `held`, or
 * a snapshot.
 */
export interface BetAhead {
  id?: number | null;
  match?: number | null;
  type: "bet_ahead";
  round: number;
  stakes: number[] | null;
}
/**
 * A dealer who draws may `settle` some of A to D first, under `split_showdown`.
 */
export interface DecideThird {
  id?: number | null;
  type: "decide";
  turn: number;
  draw: boolean;
  settle?: string[];
}
/**
 * Done reading the result. Naming its `round` keeps a late frame from skipping another.
 */
export interface Next {
  id?: number | null;
  match?: number | null;
  type: "next";
  round?: number | null;
}
/**
 * The host changes the settings. It is refused during a match.
 */
export interface Configure {
  id?: number | null;
  type: "configure";
  settings: SettingsChange;
}
/**
 * Any of a room's settings. A `cpu_level` alone sets every CPU.
 */
export interface SettingsChange {
  seats?: number;
  laps?: number;
  cpu_level?: "easy" | "normal" | "strong";
  /**
   * @maxItems 10
   */
  cpu_levels?: (("easy" | "normal" | "strong") | null)[];
  rules?: ("standard" | "kansai" | "strong_dealer" | "video_game") | RulesChange;
  turn_seconds?: number | null;
  pace?: "manual" | "normal" | "fast" | "instant";
  hints?: boolean;
  crowd?: boolean;
  open_table?: boolean;
}
/**
 * The switches that differ from `standard`.
 */
export interface RulesChange {
  must_draw_low?: false | true;
  may_draw_high?: false | true;
  ties?: "push" | "dealer";
  kuppin?: false | true;
  shippin?: "player" | "dealer" | "off";
  arashi?: false | true;
  table_limit?: null | number;
  max_stake?: 3 | 5 | 10;
  one_card?: false | true;
  yaku_pay?: 1 | 2;
  pair_may_draw?: false | true;
  retreat?: false | true;
  doshippin?: false | true;
  split_showdown?: false | true;
}
/**
 * Between matches, the host adds seats for those who wait, with fewer laps if need be.
 */
export interface MakeRoom {
  id?: number | null;
  type: "make_room";
}
/**
 * The host starts a match or a rematch, with those who wait.
 */
export interface Start {
  id?: number | null;
  type: "start";
}
/**
 * The host pauses the match.
 */
export interface Pause {
  id?: number | null;
  type: "pause";
}
/**
 * The host lets a paused match go on.
 */
export interface Resume {
  id?: number | null;
  type: "resume";
}
/**
 * The host may change the time limit at any time. An open turn starts its clock again.
 */
export interface SetTimeLimit {
  id?: number | null;
  type: "set_time_limit";
  turn_seconds: number | null;
}
/**
 * The host ends the match now. An unfinished round is void.
 */
export interface EndMatch {
  id?: number | null;
  type: "end";
}
/**
 * The host gives the role to a seated person who is no bot.
 */
export interface PassHost {
  id?: number | null;
  type: "pass_host";
  person: string;
}
/**
 * The host offers the coach to one seated person.
 */
export interface AllowHints {
  id?: number | null;
  type: "allow_hints";
  person: string;
  allowed: boolean;
}
/**
 * The host removes a person, who loses their seat and can no longer read or write chat.
 */
export interface Remove {
  id?: number | null;
  type: "remove";
  person: string;
}
/**
 * The host locks the room. People without a seat can then only watch, or claim a seat.
 */
export interface Lock {
  id?: number | null;
  type: "lock";
  locked: boolean;
}
/**
 * The host makes a new invitation code. Earlier ones then admit only those with a seat.
 */
export interface NewInvitation {
  id?: number | null;
  type: "new_invitation";
}
/**
 * Between matches, the host frees the seat of someone who is away. Their totals stay.
 */
export interface Unseat {
  id?: number | null;
  type: "unseat";
  person: string;
}
/**
 * Between matches, the host adds the totals of `person`, who has no seat, to `into`'s.
 */
export interface MergeStandings {
  id?: number | null;
  type: "merge_standings";
  person: string;
  into: string;
}
/**
 * Between matches, the host takes the latest one out of the standings. Its record stays.
 */
export interface DiscardMatch {
  id?: number | null;
  type: "discard_match";
  match: number;
}
/**
 * Between matches, the host empties the standings, for a new season.
 */
export interface ResetStandings {
  id?: number | null;
  type: "reset_standings";
}
/**
 * The host has new names and chat checked by the same filter as comments.
 */
export interface SetFilter {
  id?: number | null;
  type: "set_filter";
  filtered: boolean;
}
/**
 * `name` is used for a sender without a seat.
 */
export interface Say {
  id?: number | null;
  type: "chat";
  text: string;
  name?: string | null;
}
export interface React {
  id?: number | null;
  type: "react";
  reaction: "clap" | "laugh" | "wow" | "cry" | "think" | "thanks";
  name?: string | null;
}
/**
 * The room as of `seq`. It replaces all that the client knew.
 */
export interface Snapshot {
  type: "snapshot";
  seq: number;
  you: You;
  view: View;
  spectators: number;
}
/**
 * `code` is the current invitation, and null on the watch link. `lost_seat` is a seat that you
 * lost to a claim that nobody answered, and that a `claim` gives straight back.
 */
export interface You {
  token: string;
  seat: number | null;
  host: boolean;
  person: string;
  access: "invited" | "locked_out" | "removed" | "watch";
  bet_ahead: number[] | null;
  crowd_token: string | null;
  code: string | null;
  lost_seat: number | null;
}
/**
 * `match` counts the matches started, and `rounds` is the length of the latest. `commitment`
 * is for the match in play or else the next. `result_seconds_left` runs while a result is up.
 */
export interface View {
  phase: "ended" | "lobby" | "playing";
  settings: Settings;
  rules: Rules;
  seats: (SeatView | null)[];
  round: RoundView | null;
  turn: TurnView | null;
  results: RoundSettled[];
  watch_code: string;
  host: string;
  match: number;
  rounds: number;
  commitment: string;
  paused: ("away" | "host") | null;
  result_seconds_left: number | null;
  ending: MatchEnded | null;
  standings: Standing[];
  locked: boolean;
  claims: Claim[];
  chat: Said[];
  unattended: boolean;
  waiting: Guest[];
  holders: Holder[];
  filtered: boolean;
  crowd_seconds_left: number | null;
  claim_seconds_left: number | null;
  counted_match: number | null;
  set_table: SetTableView | null;
}
/**
 * `cpu_levels` overrides `cpu_level` seat by seat. `hints` offers the coach among friends, and
 * `crowd` lets spectators play along. An `open_table`, such as a big screen's, grows for each
 * guest, and has a host who sits at it.
 */
export interface Settings {
  seats: number;
  laps: number;
  cpu_level: "easy" | "normal" | "strong";
  cpu_levels: (("easy" | "normal" | "strong") | null)[];
  rules: ("kansai" | "standard" | "strong_dealer" | "video_game") | Rules;
  turn_seconds: number | null;
  pace: "fast" | "instant" | "manual" | "normal";
  hints: boolean;
  crowd: boolean;
  open_table?: boolean;
}
/**
 * A rule set. The defaults are `standard`, and a house rule is absent while at its default.
 */
export interface Rules {
  must_draw_low: boolean;
  may_draw_high: boolean;
  ties: "dealer" | "push";
  kuppin: boolean;
  shippin: "dealer" | "off" | "player";
  arashi: boolean;
  table_limit?: number | null;
  max_stake?: 3 | 5 | 10;
  one_card?: boolean;
  yaku_pay?: 1 | 2;
  pair_may_draw?: boolean;
  retreat?: boolean;
  doshippin?: boolean;
  split_showdown?: boolean;
}
export interface SeatView {
  name: string;
  kind: "cpu" | "human";
  score: number;
  level: ("easy" | "normal" | "strong") | null;
  person: string | null;
  away: boolean;
  covered: ("away" | "slow") | null;
  ready: boolean;
  reserved: Guest | null;
  bet_ready: boolean;
  hints: boolean;
}
/**
 * Someone who has reserved a CPU's seat, or waits for any.
 */
export interface Guest {
  person: string;
  name: string;
}
/**
 * `values` has the hands of two or more cards that the viewer sees whole, and `deciders` the
 * seat that chooses for each hand with a second card. `limits` are those of the first seat to bet,
 * and `settled` has the hands that met the dealer's first two cards.
 */
export interface RoundView {
  round: number;
  dealer: number;
  stakes: (number[] | null)[];
  hands: {
    A: (number | null)[];
    B: (number | null)[];
    C: (number | null)[];
    D: (number | null)[];
    dealer: (number | null)[];
  };
  values: {
    A?: HandValue;
    B?: HandValue;
    C?: HandValue;
    D?: HandValue;
    dealer?: HandValue;
  };
  deciders: {
    A?: number;
    B?: number;
    C?: number;
    D?: number;
    dealer?: number;
  };
  moves: MoveMade[];
  seal: Seal | null;
  limits: Limits | null;
  settled: ("A" | "B" | "C" | "D" | "dealer")[];
}
export interface HandValue {
  points: number;
  yaku: ("arashi" | "doshippin" | "kuppin" | "retreat" | "shippin") | null;
}
/**
 * A bet (`hand` is null), or the decision on a hand's third card.
 */
export interface MoveMade {
  seat: number;
  hand: ("A" | "B" | "C" | "D" | "dealer") | null;
  by: "cover" | "cpu" | "person" | "rule" | "timeout";
}
/**
 * What fixes a round's deck, announced before its first card: `commitment` is the hash of
 * the round's secret.
 */
export interface Seal {
  commitment: string;
  entropy: Contribution[];
}
/**
 * Randomness that the person in `seat` added, as hex digits.
 */
export interface Contribution {
  seat: number;
  value: string;
}
/**
 * For one bet: the most on one card, the most cards to back, and the most in all.
 */
export interface Limits {
  card: number;
  cards: number;
  total: number;
}
export interface TurnView {
  turn: number;
  seat: number;
  ask: "bet" | "decide";
  hand: ("A" | "B" | "C" | "D" | "dealer") | null;
  seconds_left: number | null;
  limits?: Limits | null;
}
/**
 * The whole round, face up: enough on its own to show, review or verify it.
 *
 * `gains` splits `deltas` by hand. The hands in `settled` met `settled_against`, the dealer's
 * first two cards.
 */
export interface RoundSettled {
  type: "round_settled";
  round: number;
  hands: {
    A?: ShownHand;
    B?: ShownHand;
    C?: ShownHand;
    D?: ShownHand;
    dealer: ShownHand;
  };
  deltas: number[];
  scores: number[];
  dealer: number;
  field: number[];
  stakes: (number[] | null)[];
  outcomes: {
    A?: Outcome;
    B?: Outcome;
    C?: Outcome;
    D?: Outcome;
    dealer?: Outcome;
  };
  moves: MoveMade[];
  seal: Seal | null;
  secret: string | null;
  gains?: {
    A?: number[];
    B?: number[];
    C?: number[];
    D?: number[];
    dealer?: number[];
  };
  settled?: ("A" | "B" | "C" | "D" | "dealer")[];
  settled_against?: ShownHand | null;
}
export interface ShownHand {
  cards: number[];
  points: number;
  yaku: ("arashi" | "doshippin" | "kuppin" | "retreat" | "shippin") | null;
}
/**
 * How a backed hand fared. `pays` is per point staked, and negative when the dealer wins.
 */
export interface Outcome {
  pays: number;
  reason: "points" | "retreat" | "tie" | "yaku";
}
/**
 * At a set table with shared cards, `par` is the score that `strong` gets in seat 0.
 */
export interface MatchEnded {
  type: "match_ended";
  scores: number[];
  winners: number[];
  players: Player[];
  early: boolean;
  par?: number | null;
}
export interface Player {
  name: string;
  kind: "cpu" | "human";
  level: ("easy" | "normal" | "strong") | null;
}
/**
 * A player's totals over the room's matches. `points` are those won and lost, net.
 */
export interface Standing {
  name: string;
  kind: "cpu" | "human";
  person: string | null;
  matches: number;
  wins: number;
  points: number;
}
export interface Claim {
  person: string;
  seat: number;
}
/**
 * `name` is null for a spectator who gave none.
 */
export interface Said {
  type: "chat";
  person: string;
  seat: number | null;
  name: string | null;
  text: string;
}
/**
 * Who was dealt a seat's rounds, from `from_round` until the seat's next holder.
 */
export interface Holder {
  seat: number;
  name: string;
  kind: "cpu" | "human";
  level: ("easy" | "normal" | "strong") | null;
  person: string | null;
  from_round: number;
  from_score: number;
}
/**
 * One match for one person against CPUs: the deal of a `daily` date, or an `entry` in a
 * `contest`. The contest's code is null on the watch link.
 */
export interface SetTableView {
  cards: "own" | "same";
  daily: string | null;
  contest: string | null;
  entry: string | null;
}
/**
 * One stored change. `seq` is one more than in the last snapshot or update.
 */
export interface Update {
  type: "update";
  seq: number;
  events: (
    | RoundStarted
    | BetPlaced
    | CardDealt
    | HandStood
    | DealerRevealed
    | RoundSettled
    | SeatTaken
    | SeatLeft
    | SeatRenamed
    | SeatChanged
    | UnattendedChanged
    | WaitingChanged
    | HoldersChanged
    | FilterChanged
    | HostChanged
    | SettingsChanged
    | LockChanged
    | ClaimsChanged
    | PersonRemoved
    | DealCommitted
    | EntropyAdded
    | MatchStarted
    | PauseChanged
    | MatchEnded
    | StandingsChanged
    | StandingsCorrected
    | SeatClaimed
    | InvitationChanged
    | TurnStarted
    | ClockChanged
    | CrowdClockChanged
    | ClaimClockChanged
    | ResultHeld
    | Said
    | Reacted
  )[];
  timing?: Timing | null;
}
/**
 * `limits` are those of the first seat to bet.
 */
export interface RoundStarted {
  type: "round_started";
  round: number;
  dealer: number;
  field: number[];
  seal: Seal | null;
  limits?: Limits | null;
}
export interface BetPlaced {
  type: "bet_placed";
  seat: number;
  /**
   * @minItems 4
   * @maxItems 4
   */
  stakes: number[];
  by: "cover" | "cpu" | "person" | "rule" | "timeout";
}
/**
 * `seat` decides for the hand. `value` is null unless the viewer sees all of its cards, and
 * `by` is null for a second card. The hands in `settled` do not meet this card of the dealer.
 */
export interface CardDealt {
  type: "card_dealt";
  hand: "A" | "B" | "C" | "D" | "dealer";
  position: number;
  card: number | null;
  seat: number;
  value: HandValue | null;
  by: ("cover" | "cpu" | "person" | "rule" | "timeout") | null;
  settled?: ("A" | "B" | "C" | "D" | "dealer")[];
}
export interface HandStood {
  type: "hand_stood";
  hand: "A" | "B" | "C" | "D" | "dealer";
  seat: number;
  by: "cover" | "cpu" | "person" | "rule" | "timeout";
}
export interface DealerRevealed {
  type: "dealer_revealed";
  card: number;
}
export interface SeatTaken {
  type: "seat_taken";
  seat: number;
  name: string;
  kind: "cpu" | "human";
  score: number;
  level: ("easy" | "normal" | "strong") | null;
  person: string | null;
}
export interface SeatLeft {
  type: "seat_left";
  seat: number;
}
export interface SeatRenamed {
  type: "seat_renamed";
  seat: number;
  name: string;
}
/**
 * New values for these fields of a seat. `round_started` and `match_ended` clear `ready`, and
 * the seat's `bet_placed` clears `bet_ready`. `hints` offers the coach to this seat alone.
 */
export interface SeatChanged {
  type: "seat_changed";
  seat: number;
  person: string | null;
  level: ("easy" | "normal" | "strong") | null;
  away: boolean;
  covered: ("away" | "slow") | null;
  ready: boolean;
  reserved: Guest | null;
  bet_ready: boolean;
  hints: boolean;
}
/**
 * While true, any seated person may `start`, `resume` and `set_time_limit`.
 */
export interface UnattendedChanged {
  type: "unattended_changed";
  unattended: boolean;
}
export interface WaitingChanged {
  type: "waiting_changed";
  waiting: Guest[];
}
export interface HoldersChanged {
  type: "holders_changed";
  holders: Holder[];
}
export interface FilterChanged {
  type: "filter_changed";
  filtered: boolean;
}
export interface HostChanged {
  type: "host_changed";
  person: string;
}
/**
 * The seats are cut or padded to `settings.seats`.
 */
export interface SettingsChanged {
  type: "settings_changed";
  settings: Settings;
  rules: Rules;
}
export interface LockChanged {
  type: "lock_changed";
  locked: boolean;
}
export interface ClaimsChanged {
  type: "claims_changed";
  claims: Claim[];
}
/**
 * Their chat messages go with them.
 */
export interface PersonRemoved {
  type: "person_removed";
  person: string;
}
/**
 * The server's commitment to the next match. Earlier contributions are dropped.
 */
export interface DealCommitted {
  type: "deal_committed";
  commitment: string;
}
export interface EntropyAdded {
  type: "entropy_added";
  seat: number;
  value: string;
}
export interface MatchStarted {
  type: "match_started";
  rounds: number;
  rules: Rules;
  scores: number[];
  match: number;
  players: Player[];
  commitment: string;
}
export interface PauseChanged {
  type: "pause_changed";
  paused: ("away" | "host") | null;
}
/**
 * `counted_match` is the match that `discard_match` could take out of them.
 */
export interface StandingsChanged {
  type: "standings_changed";
  standings: Standing[];
  counted_match: number | null;
}
/**
 * What the host did to the standings. `names` are those of two rows that were merged.
 */
export interface StandingsCorrected {
  type: "standings_corrected";
  how: "discarded" | "merged" | "reset";
  names: string[];
}
/**
 * `person` got the seat that `earlier` had, if anyone did. It was `approved` by someone,
 * granted as `unanswered`, or `returned` to the one who had lost it in that way.
 */
export interface SeatClaimed {
  type: "seat_claimed";
  seat: number;
  person: string;
  earlier: string | null;
  how: "approved" | "returned" | "unanswered";
}
/**
 * Those who may know the new code get it in a snapshot.
 */
export interface InvitationChanged {
  type: "invitation_changed";
}
export interface TurnStarted {
  type: "turn_started";
  turn: number;
  seat: number;
  ask: "bet" | "decide";
  hand: ("A" | "B" | "C" | "D" | "dealer") | null;
  seconds_left: number | null;
  limits?: Limits | null;
}
/**
 * The open turn has a new limit, or none.
 */
export interface ClockChanged {
  type: "clock_changed";
  seconds_left: number | null;
}
/**
 * How long the crowd is sure to have for its picks; null in a pause, and once that is over.
 */
export interface CrowdClockChanged {
  type: "crowd_clock_changed";
  seconds_left: number | null;
}
/**
 * When the oldest claim is granted by itself, as nobody is there to answer it; or null.
 */
export interface ClaimClockChanged {
  type: "claim_clock_changed";
  seconds_left: number | null;
}
/**
 * How long the settled round stays up; null until everyone sends `next`.
 */
export interface ResultHeld {
  type: "result_held";
  seconds_left: number | null;
}
export interface Reacted {
  type: "reaction";
  person: string;
  seat: number | null;
  name: string | null;
  reaction: "clap" | "cry" | "laugh" | "thanks" | "think" | "wow";
}
/**
 * The milliseconds that a page has to show each of an update's events. `hands` splits those of
 * its `round_settled`.
 */
export interface Timing {
  events: number[];
  hands: {
    A?: number;
    B?: number;
    C?: number;
    D?: number;
    dealer?: number;
  };
}
/**
 * The bet that the server now holds for you, in place of a snapshot that would tell no more.
 */
export interface Held {
  type: "held";
  stakes: number[] | null;
}
export interface Error {
  type: "error";
  code:
    | "bad_message"
    | "illegal_move"
    | "locked"
    | "not_found"
    | "not_host"
    | "not_seated"
    | "not_your_turn"
    | "rate_limited"
    | "removed"
    | "stale_turn"
    | "table_full"
    | "unavailable"
    | "watch_only"
    | "wrong_phase";
  message: string;
  reason:
    | (
        | "filtered"
        | "hints_off"
        | "name_empty"
        | "name_too_long"
        | "paused"
        | "room_crowded"
        | "room_unreadable"
        | "seat_in_use"
        | "seat_not_away"
        | "server_full"
        | "text_empty"
        | "text_too_long"
        | "too_many_matches"
      )
    | null;
  id?: number;
}
/**
 * The answer to `ping`, with its `id`. All earlier frames have been dealt with.
 */
export interface Pong {
  type: "pong";
  id?: number;
}
/**
 * How many sockets are in the room without a seat.
 */
export interface Spectators {
  type: "spectators";
  count: number;
}
/**
 * Whether the server can store moves.
 */
export interface Status {
  type: "status";
  available: boolean;
}
/**
 * The answer to `hint`. `match_chance` estimates the chance to win the match after `best`.
 * `guessed` says that the figures rest on a guess at how a person plays.
 */
export interface Hint {
  type: "hint";
  turn: number;
  ask: "bet" | "decide";
  choices: Choice[];
  best: Play;
  advice:
    | "back_good_cards"
    | "bet_for_score"
    | "bet_small"
    | "catch_up"
    | "chase_arashi"
    | "close_draw"
    | "close_stand"
    | "draw"
    | "draw_for_score"
    | "keep_yaku"
    | "protect_lead"
    | "read_draw"
    | "read_stand"
    | "split_hands"
    | "stand"
    | "stand_for_score";
  match_chance: number;
  guessed: boolean;
  id?: number;
}
/**
 * Backing `hand` with one point, or else drawing or standing. `points` is the average gain.
 * A dealer who may split has a third choice: the best way to `settle` and draw.
 */
export interface Choice {
  hand: "A" | "B" | "C" | "D" | "dealer";
  draw: boolean | null;
  win: number;
  tie: number;
  lose: number;
  points: number;
  settle?: ("A" | "B" | "C" | "D" | "dealer")[];
}
/**
 * A move, with the fields of its `bet` or `decide` frame.
 */
export interface Play {
  stakes?: number[] | null;
  draw?: boolean | null;
  settle?: ("A" | "B" | "C" | "D" | "dealer")[];
}
/**
 * Your pick is stored, under this name. It is told again after a snapshot.
 */
export interface Picked {
  type: "picked";
  round: number;
  hand: "A" | "B" | "C" | "D" | "dealer";
  name: string;
}
/**
 * How many have picked A to D.
 */
export interface CrowdPicks {
  type: "crowd";
  round: number;
  picks: number[];
}
/**
 * `pays` is what a point on A to D brought. `players` have picked in this match.
 */
export interface CrowdResult {
  type: "crowd_result";
  round: number;
  pays: number[];
  hands: {
    A?: number[];
    B?: number[];
    C?: number[];
    D?: number[];
    dealer?: number[];
  };
  values: {
    A?: HandValue;
    B?: HandValue;
    C?: HandValue;
    D?: HandValue;
    dealer?: HandValue;
  };
  top: CrowdScore[];
  players: number;
  you: CrowdRank | null;
}
export interface CrowdScore {
  name: string;
  score: number;
}
export interface CrowdRank {
  name: string;
  score: number;
  rank: number;
}
/**
 * The `root` that links should start with, who can `reach` it, and what keeps others out.
 */
export interface Address {
  type: "address";
  root: string;
  reach: "machine" | "network" | "public";
  obstacle: ("container" | "tunnel_down" | "tunnel_opening" | "wsl") | null;
}
/**
 * The leaders of your table's contest, and your own row unless it has been dropped.
 *
 * `place` is where your score stands among everyone's so far, finished or not.
 */
export interface Ranking {
  type: "ranking";
  closed: boolean;
  entries: number;
  top: Row[];
  you: Row | null;
  place: number | null;
}
/**
 * `score` is as of `round` settled rounds. Only a finished entry has a `rank`.
 */
export interface Row {
  entry: string;
  name: string;
  score: number;
  round: number;
  finished: boolean;
  rank: number | null;
}
/**
 * `you` is there if it was asked for, and null if the ranking has no such entry.
 */
export interface ContestView {
  closed: boolean;
  cards: "own" | "same";
  rules: ("kansai" | "standard" | "strong_dealer" | "video_game") | Rules;
  seats: number;
  laps: number;
  cpu_level: "easy" | "normal" | "strong";
  pace: "fast" | "instant" | "manual" | "normal";
  entries: number;
  ranking: Row[];
  you?: Row | null;
}
/**
 * `result` is `luck` plus `skill`: what the seat's own decisions gain on average over those of
 * a `normal` CPU. `by_others` counts the moves that a CPU made in this seat.
 */
export interface RoundReview {
  round: number;
  result: number;
  luck: number;
  skill: number;
  decisions: Decision[];
  by_others: number;
}
/**
 * `cards` are the field for a bet, or else the hand's two cards, worth `value`. `cost` is the
 * expected points that a mistake lost, and `advice` explains `best`. A loss below `leeway` is no
 * mistake.
 */
export interface Decision {
  hand: ("A" | "B" | "C" | "D" | "dealer") | null;
  cards: number[];
  value: HandValue | null;
  made: Judged;
  best: Judged;
  advice:
    | "back_good_cards"
    | "bet_for_score"
    | "bet_small"
    | "catch_up"
    | "chase_arashi"
    | "close_draw"
    | "close_stand"
    | "draw"
    | "draw_for_score"
    | "keep_yaku"
    | "protect_lead"
    | "read_draw"
    | "read_stand"
    | "split_hands"
    | "stand"
    | "stand_for_score";
  verdict: "against_score" | "best" | "fine" | "for_score" | "mistake";
  cost: number;
  skill: number;
  leeway: number;
}
/**
 * A move with its average gain, and the estimated chance to win the match after it.
 */
export interface Judged {
  play: Play;
  points: number;
  match_chance: number;
}
/**
 * `events` are the record's up to its `flaw`, with the cards of settled rounds face up. `void`
 * says that the last round was never settled, so that its deal could not be checked.
 */
export interface Replay {
  flaw: Flaw | null;
  void: boolean;
  events: (
    | RoundStarted
    | BetPlaced
    | CardDealt
    | HandStood
    | DealerRevealed
    | RoundSettled
    | SeatTaken
    | SeatLeft
    | SeatRenamed
    | SeatChanged
    | UnattendedChanged
    | WaitingChanged
    | HoldersChanged
    | FilterChanged
    | HostChanged
    | SettingsChanged
    | LockChanged
    | ClaimsChanged
    | PersonRemoved
    | DealCommitted
    | EntropyAdded
    | MatchStarted
    | PauseChanged
    | MatchEnded
    | StandingsChanged
    | StandingsCorrected
    | SeatClaimed
    | InvitationChanged
    | TurnStarted
    | ClockChanged
    | CrowdClockChanged
    | ClaimClockChanged
    | ResultHeld
    | Said
    | Reacted
  )[];
}
/**
 * The first thing wrong. `message` is English; `hand` and `position` place a wrong card.
 *
 * `names` has the player whose payment, score or move is wrong, or else the true winners. A flaw
 * in the match's ending has no `round`, but comes `after_round`.
 */
export interface Flaw {
  message: string;
  round: number | null;
  subject: "card" | "chain" | "cut_off" | "other" | "payment" | "score" | "winner";
  hand: ("A" | "B" | "C" | "D" | "dealer") | null;
  position: number | null;
  names: string[];
  after_round: number | null;
}
