"""How much one client may ask of one node. Every limit is well above real use: a classroom shares
one address, and so may a stream's whole audience."""

import ipaddress
from collections import Counter, OrderedDict
from typing import NamedTuple

from fastapi import HTTPException
from starlette.requests import HTTPConnection

from oichokabu.clock import Clock


class Rate(NamedTuple):
    burst: int
    per_second: float


FRAMES_PER_SOCKET = Rate(120, 20)
"""Accepted moves and a late `next` are not counted, so a bot can play as fast as its table goes."""
CHAT_PER_SOCKET = Rate(12, 1)
CHAT_PER_ADDRESS = Rate(400, 20)
SPECTATORS_CHAT_PER_ROOM = Rate(150, 10)
"""Seated players do not count against this, so spectators cannot use up their chat."""
COMMANDS_PER_ADDRESS = Rate(3000, 200)
"""For the commands that change a room, except moves and those with a limit of their own."""
PICKS_PER_SOCKET = Rate(40, 4)
PICKS_PER_ADDRESS = Rate(5000, 500)
ROOMS_PER_ADDRESS = Rate(300, 1 / 12)
MATCHES_PER_ADDRESS = Rate(600, 1 / 6)
GUESSES_PER_ADDRESS = Rate(200, 1 / 3)
CONNECTS_PER_ADDRESS = Rate(3000, 50)
READS_PER_ADDRESS = Rate(1500, 10)
REVIEWS_PER_ADDRESS = Rate(1000, 5)
"""A classroom of thirty can review the longest match at once."""
RECORDS_PER_ADDRESS = Rate(120, 1)
CONTESTS_PER_ADDRESS = Rate(60, 1 / 60)
ENTRIES_PER_ADDRESS = Rate(600, 1 / 6)
RANKINGS_PER_ADDRESS = Rate(6000, 200)
"""Two parties of 200 can all read theirs every two seconds."""
SOCKETS_PER_ADDRESS = 1000
SOCKETS_PER_LINK = 5000
"""Each of a room's two links has its own count, so spectators cannot shut out invited friends."""
REFUSED_FRAMES_IN_A_FLOOD = 200
HELLO_SECONDS = 10
SILENT_SECONDS = 14
"""A socket that is silent this long is dropped. It first gets a ping, which any client answers."""
ANSWER_PING_SECONDS = 5
SILENT_SECONDS_WATCHING = 40
"""The watch link is allowed longer, because no table waits for a spectator."""
MAX_UNSENT_BYTES = 256 * 1024

_ADDRESSES_REMEMBERED = 50_000


class Bucket:
    """A token bucket. Without a rate it is never empty."""

    __slots__ = ("_clock", "_counted_at", "_rate", "_tokens")

    def __init__(self, rate: Rate | None, clock: Clock) -> None:
        self._clock = clock
        self._rate = rate
        self._tokens = float(rate.burst if rate else 1)
        self._counted_at = clock.steady_seconds()

    @property
    def empty(self) -> bool:
        if self._rate:
            now = self._clock.steady_seconds()
            earned = (now - self._counted_at) * self._rate.per_second
            self._tokens, self._counted_at = min(self._rate.burst, self._tokens + earned), now
        return self._tokens < 1

    def take(self) -> bool:
        if self.empty:
            return False
        self._tokens -= self._rate is not None
        return True

    def give_back(self) -> None:
        self._tokens += self._rate is not None


class Limits:
    def __init__(self, clock: Clock, *, enforced: bool) -> None:
        self._clock = clock
        self._enforced = enforced
        self._buckets: OrderedDict[tuple[Rate, str], Bucket] = OrderedDict()
        self._sockets: Counter[str] = Counter()

    def own_bucket(self, rate: Rate) -> Bucket:
        return Bucket(rate if self._enforced else None, self._clock)

    def bucket(self, rate: Rate, address: str) -> Bucket:
        """An address has one bucket for each rate."""
        key = (rate, address)
        if key not in self._buckets:
            self._buckets[key] = self.own_bucket(rate)
        self._buckets.move_to_end(key)
        if len(self._buckets) > _ADDRESSES_REMEMBERED:
            self._buckets.popitem(last=False)
        return self._buckets[key]

    def open_socket(self, address: str) -> bool:
        """True if the socket may stay, and must then be given back with `close_socket`."""
        crowded = self._enforced and self._sockets[address] >= SOCKETS_PER_ADDRESS
        if crowded or not self.bucket(CONNECTS_PER_ADDRESS, address).take():
            return False
        self._sockets[address] += 1
        return True

    def close_socket(self, address: str) -> None:
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]


def limits_of(connection: HTTPConnection) -> Limits:
    limits: Limits = connection.app.state.limits
    return limits


def address_of(connection: HTTPConnection) -> str:
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    # One household or phone has a whole /64 to choose its addresses from.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def spend(request: HTTPConnection, rate: Rate) -> None:
    """Count an HTTP request against its address, and answer 429 past the limit."""
    if not limits_of(request).bucket(rate, address_of(request)).take():
        raise too_many(rate)


def too_many(rate: Rate) -> HTTPException:
    wait = str(max(1, round(1 / rate.per_second)))
    return HTTPException(429, "Too many requests from your address.", {"Retry-After": wait})
