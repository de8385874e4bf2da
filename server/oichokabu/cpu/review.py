"""Judges one seat's decisions in a settled round, each by what the seat could see at the time."""

from oichokabu.cpu.basic import field_ranks, liked_places, stake_now
from oichokabu.cpu.coach import SCORE_MATTERS, advised, as_play, reason
from oichokabu.cpu.options import Options, options
from oichokabu.cpu.retrace import retrace
from oichokabu.game.cards import FIELD_HANDS
from oichokabu.game.events import RoundSettled
from oichokabu.game.hands import basic_draws
from oichokabu.game.moves import Decide, Move
from oichokabu.game.rules import STANDARD, Rules
from oichokabu.game.view import Situation
from oichokabu.wire.coach import Decision, Judged, RoundReview, Verdict
from oichokabu.wire.settings import Levels

_SAME = 1e-6
# Few bets are the very best of 255, so a bet has more leeway than a third card.
_MISTAKE_POINTS = {"bet": 0.25, "decide": 0.1}
_MISTAKE_CHANCE = 0.05
# A move suits the score if it misses no more than this share of what playing for the score offers.
_SCORE_LEEWAY = 0.25


def review_round(
    rules: Rules, rounds: int, seat: int, result: RoundSettled, levels: Levels = ()
) -> RoundReview:
    turns = [turn for turn in retrace(rules, rounds, result) if turn.situation.seat == seat]
    decisions = tuple(judge(seen, move, levels) for seen, move, by in turns if by == "person")
    skill = round(sum(decision.skill for decision in decisions), 2)
    gained = result.deltas[seat]
    luck = round(gained - skill, 2)
    return RoundReview(result.round, gained, luck, skill, decisions, len(turns) - len(decisions))


def judge(situation: Situation, move: Move, levels: Levels = ()) -> Decision:
    worth = options(situation, levels, also=move)
    made, best = worth.moves.index(move), advised(worth)
    leeway = _MISTAKE_POINTS[situation.ask] * situation.rules.max_stake / STANDARD.max_stake
    verdict = _verdict(worth, made, best, leeway)
    skill = float(worth.points[made]) - _ordinary_points(situation, worth)
    if verdict == "for_score" or (verdict != "mistake" and best != worth.best_for_points):
        # Giving up points to improve the chance of winning does not count against skill.
        skill = max(skill, 0.0)
    hands, hand = situation.round.hands, situation.hand
    cards = hands[hand] if hand else [hands[each][0] for each in FIELD_HANDS]
    return Decision(
        hand=hand,
        cards=tuple(card for card in cards if card is not None),
        value=situation.round.values[hand] if hand else None,
        made=_judged(worth, made),
        best=_judged(worth, made if verdict == "best" else best),
        advice=reason(situation, worth),
        verdict=verdict,
        cost=_rounded(worth.points[best] - worth.points[made]) if verdict == "mistake" else 0.0,
        skill=_rounded(skill),
        leeway=_rounded(leeway),
    )


def _verdict(worth: Options, made: int, best: int, leeway: float) -> Verdict:
    points, chances = worth.points, worth.match_chances
    points_lost, chance_lost = points[best] - points[made], chances[best] - chances[made]
    if abs(points_lost) < _SAME and chance_lost < SCORE_MATTERS:
        return "best"
    by_points = worth.best_for_points
    near_enough = max(SCORE_MATTERS, _SCORE_LEEWAY * (chances.max() - chances[by_points]))
    suits_score = (
        worth.merits[made] >= worth.merits[by_points]
        and chances.max() - chances[made] < near_enough
    )
    if suits_score and points.max() - points[made] >= leeway:
        return "for_score"
    if points_lost >= leeway:
        return "mistake"
    return "against_score" if chance_lost >= _MISTAKE_CHANCE else "fine"


def _ordinary_points(situation: Situation, worth: Options) -> float:
    """What the move of a `normal` CPU gains on average."""
    if situation.hand is not None:
        move = Decide(basic_draws(situation.round.values[situation.hand]))
        return float(worth.points[worth.moves.index(move)])
    liked = liked_places(field_ranks(situation), situation.rules)
    return stake_now(situation) * float((worth.pay_chances[liked] @ worth.pays).mean())


def _judged(worth: Options, index: int) -> Judged:
    play = as_play(worth.moves[index])
    return Judged(play, _rounded(worth.points[index]), _rounded(worth.match_chances[index]))


def _rounded(figure: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(float(figure), 2) + 0.0
