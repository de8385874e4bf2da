"""The rules, pure: a state and a move give a new state and events.

Its structs are immutable and so never in a cycle: `gc=False` keeps the collector off them.
"""
