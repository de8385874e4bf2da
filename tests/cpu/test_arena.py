from random import Random
from statistics import mean, stdev

import pytest

from oichokabu.cpu.arena import Mean, Tally, play_matches
from oichokabu.cpu.strategies import load_strategy
from oichokabu.game.rules import NAMED_RULES


def tally(names, matches, rules="standard"):
    seats = [load_strategy(name, Random(seat)) for seat, name in enumerate(names.split())]
    found = Tally(len(seats), 2)
    for scores in play_matches(seats, NAMED_RULES[rules], 2, matches, Random("deck")):
        found.add(scores)
    return found


def test_a_shared_win_is_split_evenly():
    found = Tally(3, 1)
    found.add((33, 33, 24))
    assert [share.value for share in found.win_shares] == [0.5, 0.5, 0]
    assert [points.value for points in found.points_per_round] == [1, 1, -2]


def test_the_margin_is_that_of_the_mean():
    samples, found = [1, 0, 0.5, 1, 1, 0], Mean()
    for sample in samples:
        found.add(sample)
    expected = mean(samples), 1.96 * stdev(samples) / len(samples) ** 0.5
    assert (found.value, found.margin) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("names", "rules", "matches", "floor"),
    [
        ("strong normal", "standard", 600, 0.58),
        pytest.param("strong normal", "strong_dealer", 600, 0.58, marks=pytest.mark.slow),
        pytest.param("strong normal normal normal", "standard", 300, 0.33, marks=pytest.mark.slow),
    ],
)
@pytest.mark.slow
def test_strong_wins_far_more_than_its_share(names, rules, matches, floor):
    wins = tally(names, matches, rules).win_shares[0]
    assert wins.value - wins.margin > floor


def test_normal_gains_points_from_easy():
    points = tally("normal easy", 3000).points_per_round[0]
    assert points.value > points.margin
