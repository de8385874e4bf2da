"""One run: open the tables, inflict the faults, let the matches end, and judge."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from random import Random

from bench.chaos.contest import check_entry, open_contest
from bench.chaos.faults import Mayhem
from bench.chaos.ledger import read_ledger, read_picks, read_rows
from bench.chaos.report import Report, judge
from bench.chaos.rig import running_rig, until
from bench.chaos.sabotage import broken_copy
from bench.chaos.tables import open_table
from bench.chaos.values import Violation


async def run_chaos(
    folder: Path, seed: int, tables: int, faults: Sequence[str], sabotages: Sequence[str] = ()
) -> Report:
    """The seed fixes the tables, the order of the faults and every choice, but not the timing."""
    rng, closing = Random(seed), asyncio.Event()
    async with running_rig(folder, broken_copy(folder, sabotages) if sabotages else None) as rig:
        opened = [await open_table(number, rig.nodes, seed, closing) for number in range(tables)]
        contest, entrants = await open_contest(min(2 + tables // 5, 100), rig.nodes, seed, closing)
        opened += entrants
        mayhem, found = Mayhem(rig, opened, rng), []
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(v.run(rig.nodes)) for t in opened for v in t.visitors]
            tasks.append(group.create_task(mayhem.measure_noise()))
            for stage in (
                _suffer(mayhem, rng.sample(faults, len(faults))),
                _finish(mayhem, closing),
            ):
                try:
                    await stage
                except TimeoutError:
                    found.append(Violation("stuck", f"gave up after {mayhem.done.total()} faults"))
            for task in tasks:
                task.cancel()
        ranking = (await rig.nodes[0].ask(contest))["ranking"]
    for node in rig.nodes:
        lines = node.log.read_text("utf-8").splitlines()
        # A node that is slow to stop cancels what is left, and uvicorn logs that.
        if any("Traceback" in line and "graceful shutdown" not in line for line in lines):
            found.append(Violation("logged", f"{node.log.name} has a traceback"))
    ledger, rows = read_ledger(folder), read_rows(folder)
    for table in entrants:
        assert table.entry
        found += check_entry(table.entry, ledger[table.code], rows[table.entry], ranking)
    return judge(mayhem, ledger, read_picks(folder), found)


async def _suffer(mayhem: Mayhem, faults: list[str]) -> None:
    await until(lambda: all(table.begun for table in mayhem.tables))
    for name in faults:
        await mayhem.inflict(name)
        await asyncio.sleep(0.25)


async def _finish(mayhem: Mayhem, closing: asyncio.Event) -> None:
    closing.set()
    # This is done twice, as a last `start` may still have been on its way the first time.
    for _ in range(2):
        await asyncio.sleep(0.5)
        await until(lambda: all(table.finished for table in mayhem.tables))
