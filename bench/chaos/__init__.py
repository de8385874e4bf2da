"""Plays many tables through faults, and checks every frame against what Redis stored."""
