"""Totals over a room's matches."""

from oichokabu.game.rules import STARTING_SCORE
from oichokabu.room.state import Room
from oichokabu.wire.events import MatchEnded, Standing

MAX_STANDINGS = 16


def standings_after(room: Room, ending: MatchEnded) -> tuple[Standing, ...]:
    """Best first. Past the cap, the lowest of those who did not play make way."""
    earlier = {(row.person, None if row.person else row.name): row for row in room.standings}
    rows = []
    for index, score in enumerate(ending.scores):
        seat = room.seated(index)
        row = earlier.pop((seat.person, None if seat.person else seat.name), None)
        matches, wins, points = (row.matches, row.wins, row.points) if row else (0, 0, 0)
        wins += index in ending.winners
        points += score - STARTING_SCORE
        rows.append(Standing(seat.name, seat.kind, seat.person, matches + 1, wins, points))
    kept = [*rows, *earlier.values()][:MAX_STANDINGS]
    return tuple(sorted(kept, key=lambda row: (-row.wins, -row.points)))
