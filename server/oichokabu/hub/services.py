"""What every room on a node shares."""

from collections.abc import Callable
from dataclasses import dataclass

from oichokabu.clock import Clock
from oichokabu.hub.heartbeat import Heartbeat
from oichokabu.hub.space import Space
from oichokabu.store.lifetimes import Lifetimes
from oichokabu.store.rooms import RoomStore
from oichokabu.store.subscriptions import Subscriptions


@dataclass(frozen=True)
class Services:
    """`new_secret` gives the root secret of a match, and `offends` is the text filter."""

    store: RoomStore
    space: Space
    subscriptions: Subscriptions
    heartbeat: Heartbeat
    clock: Clock
    new_secret: Callable[[], str]
    lifetimes: Lifetimes
    offends: Callable[[str], bool]
