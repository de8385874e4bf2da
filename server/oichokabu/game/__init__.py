"""The rules, pure: a state and a move give a new state and events."""
