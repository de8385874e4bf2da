"""A TCP proxy between a node and Redis that can lose a reply."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

# These are the bytes that MessagePack encodes the words as.
ANY_COMMIT = b"\xa6parent"
CHAT_COMMIT = b"\xa4type\xa4chat"


class Proxy:
    def __init__(self, redis_port: int) -> None:
        self.url = ""
        self._redis_port = redis_port
        self._trap: tuple[bytes, bytes, asyncio.Event] | None = None
        self._writers: set[asyncio.StreamWriter] = set()

    async def __aenter__(self) -> "Proxy":
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        for writer in self._writers:
            writer.close()

    def drop_reply(self, marker: bytes, saying: bytes = b"") -> asyncio.Event:
        """Hangs up in place of the next reply that has `saying`, to a request with `marker`."""
        self._trap = marker, saying, asyncio.Event()
        return self._trap[2]

    async def _relay(self, from_node: asyncio.StreamReader, to_node: asyncio.StreamWriter) -> None:
        try:
            from_redis, to_redis = await asyncio.open_connection("127.0.0.1", self._redis_port)
        except OSError:
            to_node.close()
            return
        sprung: asyncio.Event | None = None
        marked = False

        def pass_request(data: bytes) -> bool:
            nonlocal marked
            marked |= bool(self._trap and self._trap[0] in data)
            return True

        def pass_reply(data: bytes) -> bool:
            nonlocal marked, sprung
            if marked and self._trap and self._trap[1] in data:
                sprung, self._trap = self._trap[2], None
            marked = False
            return sprung is None

        self._writers |= {to_node, to_redis}
        await asyncio.gather(
            _copy(from_node, to_redis, pass_request), _copy(from_redis, to_node, pass_reply)
        )
        self._writers -= {to_node, to_redis}
        if sprung:
            sprung.set()


async def _copy(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, passes: Callable[[bytes], bool]
) -> None:
    with suppress(OSError):
        while (data := await reader.read(1 << 18)) and passes(data) and not writer.is_closing():
            writer.write(data)
    writer.close()
