"""Waiting for a condition, never for a time."""

import asyncio
import inspect
import time

PATIENCE = 30


def wait_until(condition, what="the condition", seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return found


async def eventually(condition, what="the condition", seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while True:
        found = condition()
        if found := await found if inspect.isawaitable(found) else found:
            return found
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        await asyncio.sleep(0.02)
