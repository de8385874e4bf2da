// The coach's answers, as docs/cpu.md gives them.

import type { Card, Hand, HandValue, RoundSettled, Stakes } from "../net/protocol.js";

export type Advice =
  | "back_good_cards"
  | "bet_small"
  | "protect_lead"
  | "catch_up"
  | "bet_for_score"
  | "keep_yaku"
  | "chase_arashi"
  | "draw"
  | "stand"
  | "close_draw"
  | "close_stand"
  | "read_draw"
  | "read_stand"
  | "draw_for_score"
  | "stand_for_score";
export type Verdict = "best" | "fine" | "for_score" | "against_score" | "mistake";

export type Play = { stakes?: Stakes; draw?: boolean };
export type Choice = {
  hand: Hand;
  draw: boolean | null;
  win: number;
  tie: number;
  lose: number;
  points: number;
};
export type Hint = {
  type: "hint";
  turn: number;
  ask: "bet" | "decide";
  choices: Choice[];
  best: Play;
  advice: Advice;
  match_chance: number;
};

export type Judged = { play: Play; points: number; match_chance: number };
export type Decision = {
  hand: Hand | null;
  cards: Card[];
  value: HandValue | null;
  made: Judged;
  best: Judged;
  advice: Advice;
  verdict: Verdict;
  cost: number;
  skill: number;
};
export type RoundReview = {
  round: number;
  result: number;
  luck: number;
  skill: number;
  decisions: Decision[];
  by_others: number;
};

/** `rounds` is the match's planned length. `name` is for a seat that is not the reader's. */
export type Played = {
  rounds: number;
  results: RoundSettled[];
  seat: number;
  name?: string;
};
