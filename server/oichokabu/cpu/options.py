"""The moves of a turn, with what each is worth in points and for the match."""

from dataclasses import dataclass

import numpy as np

from oichokabu.cpu.basic import field_ranks, liked_places, stake_on, usual_stake
from oichokabu.cpu.match.chances import stage_after
from oichokabu.cpu.match.outcomes import field_odds, given_dealer, other_hand, together, unbacked
from oichokabu.cpu.match.stakes import (
    Seats,
    bet_for_points,
    bets_to_weigh,
    chance_with,
    chances_by_bet,
)
from oichokabu.cpu.odds.exact import dealer_prospects, player_prospects
from oichokabu.cpu.odds.reading import clues, first_backers, level_at, rank_index, unseen_in
from oichokabu.cpu.odds.tables import Floats, Ints, tables_of
from oichokabu.game.cards import FIELD_HANDS, Hand
from oichokabu.game.moves import Bet, Decide, Move
from oichokabu.game.view import Situation
from oichokabu.wire.settings import Level, Levels

_THIRD_CARD_MOVES = (Decide(draw=False), Decide(draw=True))

# Points break ties, so that play stays sensible in a match that is as good as decided.
_POINT_WORTH = 2e-4


@dataclass(frozen=True)
class Options:
    """`points` (exact) and `match_chances` (estimated) have an entry for each of `moves`.

    `pay_chances` has the mover's chances by the index in `pays`: a row for each field card when
    betting, and otherwise one for each move.
    """

    moves: tuple[Move, ...]
    points: Floats
    match_chances: Floats
    pay_chances: Floats
    pays: Ints
    best_for_points: int

    @property
    def merits(self) -> Floats:
        return self.match_chances + _POINT_WORTH * self.points

    @property
    def best_for_match(self) -> int:
        return int(self.merits.argmax())


def options(situation: Situation, levels: Levels = (), also: Move | None = None) -> Options:
    """`levels` says which seats are CPUs; the rest are taken to play the basic strategy. Where
    there are too many moves to weigh, the best for points and `also` are still among them."""
    if situation.hand is None:
        return _bets(situation, levels, also)
    if situation.hand == "dealer":
        return _dealers_third_card(situation, levels, also)
    return _players_third_card(situation, levels, situation.hand)


def _bets(situation: Situation, levels: Levels, also: Move | None) -> Options:
    rules, field, tables = situation.rules, field_ranks(situation), tables_of(situation.rules)
    deciders = [_plays_as(levels, seat) for seat in first_backers(situation)]
    dealer = _plays_as(levels, situation.round.dealer)
    pay_chances, outcomes = field_odds(tables, list(zip(field, deciders, strict=True)), dealer)
    values = pay_chances @ tables.pays
    moves, bets = bets_to_weigh(situation.limits)
    for_points = bet_for_points(values.tolist(), situation.limits)
    for extra in (for_points, also):
        if isinstance(extra, Bet) and extra not in moves:
            moves, bets = (*moves, extra), np.vstack([bets, extra.stakes])
    stake = usual_stake(rules, len(situation.scores))
    usual = [stake_on(place, stake) for place in liked_places(field, rules)]
    chances = chances_by_bet(_seats(situation), bets, usual, outcomes, stage_after(situation))
    return Options(moves, bets @ values, chances, pay_chances, tables.pays, moves.index(for_points))


def _players_third_card(situation: Situation, levels: Levels, hand: Hand) -> Options:
    tables, seats, stage = tables_of(situation.rules), _seats(situation), stage_after(situation)
    counts, hidden = unseen_in(situation), clues(situation, levels)
    held = rank_index(situation, hand, 0), rank_index(situation, hand, 1)
    dealer = _plays_as(levels, situation.round.dealer)
    prospects = player_prospects(tables, counts, held, dealer, list(hidden.values()))
    place = FIELD_HANDS.index(hand)
    others = [
        other_hand(situation, other, counts, hidden.get(other))
        for other in FIELD_HANDS
        if other != hand
    ]
    chances = []
    for prospect in prospects:
        hands = [*others[:place], given_dealer(prospect), *others[place:]]
        chances.append(chance_with(seats, together(tables, prospect.sum(axis=1), hands), stage))
    pay_chances = np.sum(prospects, axis=1)
    points = (bet[place] if (bet := seats.stakes[0]) else 0) * (pay_chances @ tables.pays)
    return Options(
        _THIRD_CARD_MOVES, points, np.array(chances), pay_chances, tables.pays, int(points.argmax())
    )


def _dealers_third_card(situation: Situation, levels: Levels, also: Move | None) -> Options:
    tables, seats, stage = tables_of(situation.rules), _seats(situation), stage_after(situation)
    prospects = dealer_prospects(situation, levels)
    dealers = next(iter(prospects.values())).sum(axis=-1)
    # By hand, standing or drawing, the dealer's final and the index in `pays`.
    hands = np.array([prospects.get(hand, [unbacked(tables)] * 2) for hand in FIELD_HANDS])
    given, pay_chances = given_dealer(hands), hands.sum(axis=2)
    # A hand that is split off meets the dealer's first two cards, as if the dealer had stood.
    given_split = np.broadcast_to(given_dealer(pay_chances[:, :1]), given[:, 1].shape)
    moves = list(_THIRD_CARD_MOVES)
    if situation.rules.split_showdown:
        standing, drawing = (pay_chances @ tables.pays).T
        by_gain = sorted(prospects, key=lambda h: (standing - drawing)[FIELD_HANDS.index(h)])
        moves += [Decide(True, tuple(sorted(by_gain[:n]))) for n in range(1, len(by_gain))]
    if isinstance(also, Decide) and also not in moves:
        moves.append(also)
    staked = np.sum([bet for bet in seats.stakes if bet], axis=0)
    chances, ours = [], []
    for move in moves:
        draw, split = int(move.draw), np.array([hand in move.settle for hand in FIELD_HANDS])
        by_hand = np.where(split[:, None, None], given_split, given[:, draw])
        chances.append(chance_with(seats, together(tables, dealers[draw], by_hand), stage))
        # `pays` is symmetric, so reversing it turns the players' gains into the dealer's.
        ours.append((staked @ pay_chances[range(4), draw * ~split])[::-1])
    gains = np.array(ours)
    points = gains @ tables.pays
    return Options(
        tuple(moves),
        points,
        np.array(chances),
        gains / staked.sum(),
        tables.pays,
        int(points.argmax()),
    )


def _plays_as(levels: Levels, seat: int | None) -> Level:
    return (None if seat is None else level_at(levels, seat)) or "normal"


def _seats(situation: Situation) -> Seats:
    seat, scores, stakes = situation.seat, situation.scores, situation.round.stakes
    dealer = (situation.round.dealer - seat) % len(scores)
    return Seats(scores[seat:] + scores[:seat], dealer, stakes[seat:] + stakes[:seat])
