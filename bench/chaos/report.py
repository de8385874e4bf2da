"""A run's verdict and figures."""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from bench.chaos.check import check_table
from bench.chaos.crowd import check_crowd
from bench.chaos.faults import Mayhem
from bench.chaos.ledger import Commit, Picks
from bench.chaos.values import Millis, Violation

LATEST_MS = 1000
# By then a lost node's lease has lapsed, and other nodes have taken over its rooms.
_AFTERMATH_MS = 5000
# A turn that ends this soon after an outage gets fresh time.
_GRACE_MS = 1000

_ALL = "all deadlines"
_DEAD = "deadlines of a lost node's rooms"
_ORPHANED = "... with no socket on another node"
_NOISE = "the harness's own wake-ups (noise)"
_AWAY = "from kill -9 to shown away"


@dataclass
class Report:
    faults: Counter[str]
    violations: list[Violation]
    counts: Counter[str] = field(default_factory=Counter)
    delays: dict[str, list[Millis]] = field(
        default_factory=lambda: {_ALL: [], _DEAD: [], _ORPHANED: [], _AWAY: []}
    )

    @property
    def punctual(self) -> bool:
        return max(self.delays[_DEAD], default=0) <= LATEST_MS

    def lines(self) -> Iterator[str]:
        yield "Faults: " + ", ".join(f"{name} x{n}" for name, n in self.faults.items())
        yield "Checked: " + ", ".join(f"{n:,} {name}" for name, n in self.counts.items())
        yield f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores"
        yield f"{'Delay in ms':36}{'count':>8}{'median':>8}{'99%':>8}{'worst':>8}"
        for name, delays in self.delays.items():
            ranked = sorted(delays) or [0]
            figures = [len(delays), ranked[len(ranked) // 2], ranked[len(ranked) * 99 // 100]]
            yield f"{name:36}" + "".join(f"{figure:>8,}" for figure in [*figures, ranked[-1]])
        yield f"A lost node's deadlines within {LATEST_MS:,} ms: {'yes' if self.punctual else 'NO'}"
        yield f"Violations: {dict(Counter(kind for kind, _ in self.violations)) or 'none'}"
        yield from (f"  {kind}: {detail}" for kind, detail in self.violations[:10])


def judge(
    mayhem: Mayhem, ledger: dict[str, list[Commit]], picks: Picks, found: list[Violation]
) -> Report:
    report = Report(mayhem.done, [*found])
    for table in mayhem.tables:
        commits = ledger[table.code]
        for kind, detail in [*check_table(table, commits), *check_crowd(table, picks[table.code])]:
            report.violations.append(Violation(kind, f"{table.code}: {detail}"))
        events = [event.get("dealt", event) for commit in commits for event in commit.events]
        sockets = [socket for visitor in table.visitors for socket in visitor.sockets]
        report.counts.update(
            tables=1,
            entrants=table.entry is not None,
            matches=sum(event["type"] == "match_ended" for event in events),
            moves=sum(event.get("by") not in (None, "rule") for event in events),
            held_bets=sum(event["type"] == "held_bet_changed" for event in events),
            picks=sum(
                len(h.replace("-", "")) for m in picks[table.code].values() for h in m.values()
            ),
            crowd_results=sum(b'"crowd_result"' in text for each in sockets for text in each),
            commits=len(commits),
            sockets=len(sockets),
            frames=sum(map(len, sockets)),
        )
        _time_deadlines(report, mayhem, table.code, commits)
        report.delays[_AWAY] += [ms for v in table.visitors for ms in v.shown_away_after]
    report.delays[_NOISE] = mayhem.own_delays
    return report


def _time_deadlines(report: Report, mayhem: Mayhem, code: str, commits: list[Commit]) -> None:
    for due, fired in _fired(commits):
        if any(due <= ended + _GRACE_MS and began <= fired for began, ended in mayhem.outages):
            continue
        losses = [x for x in mayhem.losses if x.at <= fired and due <= x.at + _AFTERMATH_MS]
        report.delays[_ALL].append(fired - due)
        if any(code in loss.some for loss in losses):
            report.delays[_DEAD].append(fired - due)
        if any(code in loss.all for loss in losses):
            report.delays[_ORPHANED].append(fired - due)


def _fired(commits: list[Commit]) -> Iterator[tuple[Millis, Millis]]:
    """When each timer was due, and when it was dealt with. Fresh time counts as lateness."""
    for before, commit in pairwise(commits):
        for name, due in before.room["timers"].items():
            new_due = commit.room["timers"].get(name)
            if due <= commit.at and new_due != due:
                put_off = new_due and [e["type"] for e in commit.events] == ["clock_changed"]
                yield due, new_due if put_off else commit.at
