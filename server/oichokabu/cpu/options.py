"""Every legal move of a turn, with what it is worth in points and for the match."""

from dataclasses import dataclass

import numpy as np

from oichokabu.cpu.basic import field_ranks, liked_places
from oichokabu.cpu.match.chances import stage_after
from oichokabu.cpu.match.outcomes import UNBACKED, field_odds, given_dealer, other_hand, together
from oichokabu.cpu.match.stakes import BET_STAKES, BETS, Table, chance_with, chances_by_bet
from oichokabu.cpu.odds.exact import dealer_prospects, player_prospects
from oichokabu.cpu.odds.finals import PAYS, Floats
from oichokabu.cpu.odds.reading import clues, rank_index, unseen_in
from oichokabu.game.cards import FIELD_HANDS, Hand
from oichokabu.game.moves import Bet, Decide, Move
from oichokabu.game.view import Situation

_BET_MOVES = tuple(Bet(stakes) for stakes in BETS)
_THIRD_CARD_MOVES = (Decide(draw=False), Decide(draw=True))

# Points break ties, so that play stays sensible in a match that is as good as decided.
_POINT_WORTH = 2e-4


@dataclass(frozen=True)
class Options:
    """`points` (exact) and `match_chances` (estimated) have an entry for each of `moves`.

    `pay_chances` has the mover's chances by the index in `PAYS`: a row for each field card when
    betting, and otherwise one for standing and one for drawing.
    """

    moves: tuple[Move, ...]
    points: Floats
    match_chances: Floats
    pay_chances: Floats

    @property
    def worth(self) -> Floats:
        return self.match_chances + _POINT_WORTH * self.points

    @property
    def best_for_match(self) -> int:
        return int(self.worth.argmax())

    @property
    def best_for_points(self) -> int:
        return int(self.points.argmax())


def options(situation: Situation) -> Options:
    if situation.hand is None:
        return _bets(situation)
    if situation.hand == "dealer":
        return _dealers_third_card(situation)
    return _players_third_card(situation, situation.hand)


def _bets(situation: Situation) -> Options:
    field = field_ranks(situation)
    pay_chances, outcomes = field_odds(situation.rules, field)
    liked = liked_places(field, situation.rules.shippin == "player")
    chances = chances_by_bet(_table(situation), liked, outcomes, stage_after(situation))
    return Options(_BET_MOVES, BET_STAKES @ (pay_chances @ PAYS), chances, pay_chances)


def _players_third_card(situation: Situation, hand: Hand) -> Options:
    counts, hidden, table = unseen_in(situation), clues(situation), _table(situation)
    held = rank_index(situation, hand, 0), rank_index(situation, hand, 1)
    prospects = player_prospects(situation.rules, counts, *held, list(hidden.values()))
    place = FIELD_HANDS.index(hand)
    others = [
        other_hand(situation, other, counts, hidden.get(other))
        for other in FIELD_HANDS
        if other != hand
    ]
    chances = []
    for prospect in prospects:
        hands = [*others[:place], given_dealer(prospect), *others[place:]]
        outcomes = together(prospect.sum(axis=1), hands)
        chances.append(chance_with(table, outcomes, stage_after(situation)))
    pay_chances = np.sum(prospects, axis=1)
    stake = bet[place] if (bet := table.stakes[0]) else 0
    return Options(_THIRD_CARD_MOVES, stake * (pay_chances @ PAYS), np.array(chances), pay_chances)


def _dealers_third_card(situation: Situation) -> Options:
    prospects, table, stage = dealer_prospects(situation), _table(situation), stage_after(situation)
    dealers = next(iter(prospects.values())).sum(axis=-1)
    # By hand, move, the dealer's final and the index in `PAYS`.
    hands = np.array([prospects.get(hand, (UNBACKED, UNBACKED)) for hand in FIELD_HANDS])
    given = given_dealer(hands)
    chances = [
        chance_with(table, together(dealers[move], given[:, move]), stage) for move in (0, 1)
    ]
    staked = np.sum([bet for bet in table.stakes if bet], axis=0)
    # `PAYS` is symmetric, so reversing it turns the players' gains into the dealer's.
    ours = (hands.sum(axis=2).T @ staked).T[:, ::-1]
    return Options(_THIRD_CARD_MOVES, ours @ PAYS, np.array(chances), ours / staked.sum())


def _table(situation: Situation) -> Table:
    seat, scores, stakes = situation.seat, situation.scores, situation.round.stakes
    dealer = (situation.round.dealer - seat) % len(scores)
    return Table(scores[seat:] + scores[:seat], dealer, stakes[seat:] + stakes[:seat])
