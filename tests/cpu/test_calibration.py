from typing import get_args

import pytest

from bench.cpu_calibration import errors
from oichokabu.game.rules import STANDARD
from oichokabu.wire.settings import Level

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("level", get_args(Level))
def test_a_hand_wins_about_as_often_as_the_hint_says(level):
    found = errors(level, STANDARD, 1500)
    measured = {band: error for band, error in found.items() if error.count >= 100}
    assert len(measured) >= 5
    assert {
        b: e.value for b, e in measured.items() if abs(e.value) > max(0.05, 1.5 * e.margin)
    } == {}
