"""The levels that need no odds: `normal` plays the basic strategy, and `easy` makes mistakes."""

from random import Random

from oichokabu.game.cards import FIELD_HANDS, rank
from oichokabu.game.hands import HandValue, basic_draws
from oichokabu.game.moves import Bet, Decide, Move, Stakes
from oichokabu.game.rules import Rules
from oichokabu.game.view import Situation

_EASY_BREAKS_YAKU = 0.25
# How often `easy` departs from the basic strategy, by points. It never throws away a high hand.
_EASY_MISTAKES = (0.1, 0.1, 0.15, 0.2, 0.3, 0.45, 0.25, 0.0, 0.0, 0.0)


def easy_draws(two_cards: HandValue) -> float:
    mistake = _EASY_BREAKS_YAKU if two_cards.yaku else _EASY_MISTAKES[two_cards.points]
    return 1 - mistake if basic_draws(two_cards) else mistake


def usual_stake(rules: Rules, seats: int, thirds: int = 2) -> int:
    """`thirds` thirds of the largest stake, but no more than an even share of the table's limit."""
    stake = round(rules.max_stake * thirds / 3)
    return min(stake, rules.table_limit // (seats - 1)) if rules.table_limit else stake


def stake_now(situation: Situation, thirds: int = 2) -> int:
    return min(usual_stake(situation.rules, len(situation.scores), thirds), situation.limits.card)


def stake_on(place: int, points: int) -> Stakes:
    stakes = [0, 0, 0, 0]
    stakes[place] = points
    return (stakes[0], stakes[1], stakes[2], stakes[3])


def field_ranks(situation: Situation) -> tuple[int, ...]:
    hands = situation.round.hands
    return tuple([rank(card) for hand in FIELD_HANDS if (card := hands[hand][0]) is not None])


def liked_places(field: tuple[int, ...], rules: Rules) -> list[int]:
    """The field cards that `normal` picks from."""
    promising = [place for place, card in enumerate(field) if card in (1, 4)]
    return promising if promising and rules.shippin == "player" else [0, 1, 2, 3]


def normal(situation: Situation, rng: Random) -> Move:
    if situation.hand is not None:
        return Decide(basic_draws(situation.round.values[situation.hand]))
    places = liked_places(field_ranks(situation), situation.rules)
    return Bet(stake_on(rng.choice(places), stake_now(situation)))


def easy(situation: Situation, rng: Random) -> Move:
    if situation.hand is None:
        place = rng.randrange(len(FIELD_HANDS))
        return Bet(stake_on(place, stake_now(situation, rng.choice((1, 1, 2, 2, 3)))))
    return Decide(rng.random() < easy_draws(situation.round.values[situation.hand]))
