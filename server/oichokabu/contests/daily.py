"""The daily deal, whose cards are the same on every server."""

from datetime import UTC, date, datetime, timedelta

from oichokabu.game.deal import digest
from oichokabu.room.state import Millis
from oichokabu.wire.settings import Settings

SETTINGS = Settings(seats=4, laps=2, cpu_level="normal", rules="standard", turn_seconds=None)
# Each day begins first on Kiritimati, at UTC+14.
_EARLIEST_ZONE = timedelta(hours=14)


def root_of(day: date) -> str:
    return digest(f"oichokabu-daily:{day.isoformat()}")


def has_begun(day: date, now: Millis) -> bool:
    return day <= (datetime.fromtimestamp(now / 1000, UTC) + _EARLIEST_ZONE).date()
