"""What every room on a node shares."""

from dataclasses import dataclass

from oichokabu.hub.heartbeat import Heartbeat
from oichokabu.room.state import Millis
from oichokabu.store.rooms import RoomStore
from oichokabu.store.subscriptions import Subscriptions


@dataclass(frozen=True)
class Services:
    store: RoomStore
    subscriptions: Subscriptions
    heartbeat: Heartbeat
    lifetime: Millis
