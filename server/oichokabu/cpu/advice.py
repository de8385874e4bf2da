"""The move that the coach recommends, and its reason. Hints and reviews both use it."""

from oichokabu.cpu.basic import basic_draws
from oichokabu.cpu.odds.finals import PAYS
from oichokabu.cpu.options import Options
from oichokabu.game.moves import Bet, Move
from oichokabu.game.view import Situation
from oichokabu.wire.coach import Advice, Play

SCORE_MATTERS = 0.03
"""The coach goes by points, which are exact and easy to learn from, unless that gives up this much
of the chance to win the match."""

_CLOSE_PER_POINT = 0.04


def advised(worth: Options) -> int:
    by_points, by_match = worth.best_for_points, worth.best_for_match
    at_stake = worth.match_chances[by_match] - worth.match_chances[by_points]
    return by_match if at_stake >= SCORE_MATTERS else by_points


def reason(situation: Situation, worth: Options) -> Advice:
    best = advised(worth)
    move = worth.moves[best]
    for_score = best != worth.best_for_points
    if isinstance(move, Bet):
        if for_score:
            return _reason_for_score(situation, move, worth.moves[worth.best_for_points])
        return "back_good_cards" if worth.points[best] > 0 else "bet_small"
    if for_score:
        return "draw_for_score" if move.draw else "stand_for_score"
    return _reason_for_third_card(situation, worth, move.draw)


def as_play(move: Move) -> Play:
    return Play(stakes=move.stakes) if isinstance(move, Bet) else Play(draw=move.draw)


def _reason_for_score(situation: Situation, bet: Bet, by_points: Move) -> Advice:
    rivals = [score for seat, score in enumerate(situation.scores) if seat != situation.seat]
    lead = situation.scores[situation.seat] - max(rivals)
    raised = sum(bet.stakes) - sum(as_play(by_points).stakes or ())
    if lead > 0 and raised < 0:
        return "protect_lead"
    return "catch_up" if lead < 0 and raised > 0 else "bet_for_score"


def _reason_for_third_card(situation: Situation, worth: Options, draw: bool) -> Advice:
    hand = situation.hand or "dealer"
    held = situation.round.values[hand]
    if held.yaku and not draw:
        return "keep_yaku"
    standing, drawing = worth.pay_chances @ PAYS
    if_plain = worth.pay_chances @ PAYS.clip(max=1)
    if draw and if_plain[1] < if_plain[0]:
        return "chase_arashi"
    if hand == "dealer" and draw != basic_draws(held):
        return "read_draw" if draw else "read_stand"
    if abs(drawing - standing) < _CLOSE_PER_POINT:
        return "close_draw" if draw else "close_stand"
    return "draw" if draw else "stand"
