"""The running node: cached rooms, commits, fan-out and timers."""
