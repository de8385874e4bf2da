"""Seats, host, presence and timers, pure: a room, a command and the time give a new room."""
