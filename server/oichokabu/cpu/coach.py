"""The hint for an open turn. Like a CPU, it has only the seat's own view."""

from oichokabu.cpu.advice import advised, as_play, reason
from oichokabu.cpu.odds.finals import PAYS, Floats
from oichokabu.cpu.options import options
from oichokabu.game.cards import FIELD_HANDS, Hand
from oichokabu.game.view import Situation
from oichokabu.wire.coach import Choice, Hint


def hint(turn: int, situation: Situation) -> Hint:
    worth = options(situation)
    if situation.hand is None:
        choices = [
            _choice(hand, None, pays, pays @ PAYS)
            for hand, pays in zip(FIELD_HANDS, worth.pay_chances, strict=True)
        ]
    else:
        choices = [
            _choice(situation.hand, draw, pays, points)
            for draw, pays, points in zip(
                (False, True), worth.pay_chances, worth.points, strict=True
            )
        ]
    best = advised(worth)
    return Hint(
        turn=turn,
        ask=situation.ask,
        choices=tuple(choices),
        best=as_play(worth.moves[best]),
        advice=reason(situation, worth),
        match_chance=round(float(worth.match_chances[best]), 2),
    )


def _choice(hand: Hand, draw: bool | None, pays: Floats, points: Floats | float) -> Choice:
    figures = pays[PAYS > 0].sum(), pays[PAYS == 0].sum(), pays[PAYS < 0].sum(), points
    return Choice(hand, draw, *(round(float(figure), 4) for figure in figures))
