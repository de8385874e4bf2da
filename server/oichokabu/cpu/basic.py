"""The two levels that need no arithmetic: `normal`, and `easy`, its hesitant pupil."""

from random import Random

from oichokabu.game.cards import FIELD_HANDS, rank
from oichokabu.game.hands import HandValue
from oichokabu.game.moves import Bet, Decide, Move, Stakes
from oichokabu.game.view import Situation

NORMAL_STAKE = 2

_EASY_BREAKS_YAKU = 0.25
# How often `easy` departs from the basic strategy, by points. It never throws away a high hand.
_EASY_WAVERS = (0.1, 0.1, 0.15, 0.2, 0.3, 0.45, 0.25, 0.0, 0.0, 0.0)


def basic_draws(two_cards: HandValue) -> bool:
    """The basic strategy: keep a yaku, draw on 5 or less, stand on 6 or more."""
    return not two_cards.yaku and two_cards.points <= 5


def stake_on(place: int, points: int) -> Stakes:
    stakes = [0, 0, 0, 0]
    stakes[place] = points
    return (stakes[0], stakes[1], stakes[2], stakes[3])


def field_ranks(situation: Situation) -> tuple[int, ...]:
    hands = situation.round.hands
    return tuple([rank(card) for hand in FIELD_HANDS if (card := hands[hand][0]) is not None])


def liked_places(field: tuple[int, ...], shippin_is_players: bool) -> list[int]:
    """The field cards that `normal` picks from."""
    promising = [place for place, card in enumerate(field) if card in (1, 4)]
    return promising if promising and shippin_is_players else [0, 1, 2, 3]


def normal(situation: Situation, rng: Random) -> Move:
    if situation.hand is not None:
        return Decide(basic_draws(situation.round.values[situation.hand]))
    places = liked_places(field_ranks(situation), situation.rules.shippin == "player")
    return Bet(stake_on(rng.choice(places), NORMAL_STAKE))


def easy(situation: Situation, rng: Random) -> Move:
    if situation.hand is None:
        return Bet(stake_on(rng.randrange(len(FIELD_HANDS)), rng.choice((1, 1, 2, 2, 3))))
    held = situation.round.values[situation.hand]
    wavers = rng.random() < (_EASY_BREAKS_YAKU if held.yaku else _EASY_WAVERS[held.points])
    return Decide(basic_draws(held) != wavers)
