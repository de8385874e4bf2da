"""The hint for an open turn, and its reason. Like a CPU, it has only the seat's own view."""

from oichokabu.cpu.match.stakes import SMALLEST_GAIN
from oichokabu.cpu.odds.reading import rests_on_a_guess
from oichokabu.cpu.options import Options, options
from oichokabu.game.cards import FIELD_HANDS, Hand
from oichokabu.game.hands import basic_draws
from oichokabu.game.moves import Bet, Decide, Move
from oichokabu.game.view import Situation
from oichokabu.wire.coach import Advice, Choice, Hint, Play
from oichokabu.wire.settings import Levels

SCORE_MATTERS = 0.03
"""The coach advises the move with the most expected points, which are exact and easy to learn from,
unless that move gives up this much of the chance to win the match."""

_CLOSE_PER_POINT = 0.04


def hint(turn: int, situation: Situation, levels: Levels = ()) -> Hint:
    worth = options(situation, levels)
    best = advised(worth)
    if situation.hand is None:
        choices = [_choice(worth, row, hand, None) for row, hand in enumerate(FIELD_HANDS)]
    else:
        splits = range(2, len(worth.moves))
        split = best if best in splits else max(splits, key=worth.points.__getitem__, default=0)
        rows = sorted({0, 1, split})
        choices = [_choice(worth, row, situation.hand, worth.moves[row]) for row in rows]
    return Hint(
        turn=turn,
        ask=situation.ask,
        choices=tuple(choices),
        best=as_play(worth.moves[best]),
        advice=reason(situation, worth),
        match_chance=round(float(worth.match_chances[best]), 2),
        guessed=rests_on_a_guess(situation, levels),
    )


def _choice(worth: Options, row: int, hand: Hand, move: Move | None) -> Choice:
    chances, pays = worth.pay_chances[row], worth.pays
    points = worth.points[row] if move else chances @ pays
    figures = chances[pays > 0].sum(), chances[pays == 0].sum(), chances[pays < 0].sum(), points
    win, tie, lose, gain = (round(float(figure), 4) for figure in figures)
    draw, settle = (move.draw, move.settle) if isinstance(move, Decide) else (None, ())
    return Choice(hand, draw, win, tie, lose, gain, settle)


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
        gains = (worth.pay_chances @ worth.pays).max() >= SMALLEST_GAIN
        return "back_good_cards" if gains else "bet_small"
    if move.settle:
        return "split_hands"
    if for_score:
        return "draw_for_score" if move.draw else "stand_for_score"
    return _reason_for_third_card(situation, worth, move.draw)


def as_play(move: Move) -> Play:
    return Play(move.stakes) if isinstance(move, Bet) else Play(None, move.draw, move.settle)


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
    standing, drawing = worth.pay_chances[:2] @ worth.pays
    if_plain = worth.pay_chances @ worth.pays.clip(max=1)
    if draw and if_plain[1] < if_plain[0]:
        return "chase_arashi"
    if hand == "dealer" and draw != basic_draws(held):
        return "read_draw" if draw else "read_stand"
    if abs(drawing - standing) < _CLOSE_PER_POINT:
        return "close_draw" if draw else "close_stand"
    return "draw" if draw else "stand"
