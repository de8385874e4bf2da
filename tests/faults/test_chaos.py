"""A short chaos run. `python -m bench.chaos` is the long one, and judges speed too."""

import pytest

from bench.chaos.faults import FAULTS
from bench.chaos.run import run_chaos

pytestmark = pytest.mark.slow


async def test_no_fault_loses_doubles_or_leaks_anything_and_every_match_ends(tmp_path):
    report = await run_chaos(tmp_path, seed=1, tables=8, faults=list(FAULTS))

    assert report.violations == []
    assert report.faults.keys() == FAULTS.keys()
    assert report.counts["matches"] >= 8
    assert all(report.counts[name] for name in ("held_bets", "picks", "crowd_results", "entrants"))


async def test_the_checker_catches_a_broken_commit_a_leaking_gate_and_wrong_scores(tmp_path):
    report = await run_chaos(
        tmp_path, 1, 4, ["drop_replies"] * 2, sabotages=["forget", "leak", "miscount", "misrank"]
    )

    assert {"doubled", "secret", "miscounted"} <= {kind for kind, _ in report.violations}
    assert any("its row" in detail for _, detail in report.violations)
