"""The rules, as pure functions: a state and a move give a new state and events.

The structs are immutable, so they never form a reference cycle. `gc=False` tells the garbage
collector to skip them.
"""
