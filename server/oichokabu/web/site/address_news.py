"""Tells open pages when the server's address changes: a tunnel is new, or a laptop has moved."""

from functools import cache

from oichokabu.config import Config
from oichokabu.hub.viewer import encode_frame
from oichokabu.web.site.addresses import ServerAddresses, Visit
from oichokabu.web.transport import SocketProtocol

LOOK_EVERY_SECONDS = 1.0


class AddressNews:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._addresses = ServerAddresses.now(config)
        self._followers: dict[SocketProtocol, Visit] = {}

    def follow(self, connection: SocketProtocol, visit: Visit) -> None:
        """Sends the address at once, as the server may have been restarted with another."""
        self._followers[connection] = visit
        connection.send_frame(encode_frame(self._addresses.address_for(visit)))

    def forget(self, connection: SocketProtocol) -> None:
        self._followers.pop(connection, None)

    async def look(self) -> None:
        before, self._addresses = self._addresses, ServerAddresses.now(self._config)
        if self._addresses != before:
            old, new = cache(before.address_for), cache(self._addresses.address_for)
            for connection, visit in self._followers.items():
                if new(visit) != old(visit):
                    connection.send_frame(encode_frame(new(visit)))
