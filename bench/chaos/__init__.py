"""Plays many tables through faults, and holds every frame against what Redis stored."""
