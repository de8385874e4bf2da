"""A client that keeps every frame, and finds another node when its own fails."""

import asyncio
from contextlib import suppress
from random import Random

from msgspec import json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from bench.chaos.player import Player
from bench.chaos.rig import Node
from bench.chaos.values import Millis, now

_LINE_FAULTS = (OSError, WebSocketException)
# Until then a table may have no socket on any node, and so only the timer index to save it.
_STAY_AWAY_SECONDS = 3.5


class Visitor:
    """`sockets` has the frames of each connection. A `patient` one waits out a frozen node, and
    after a crash comes back only once it has seen, by the watch link, that it is shown away."""

    def __init__(
        self, room: dict[str, str], player: Player, node: Node, rng: Random, *, patient: bool
    ) -> None:
        self.room = room
        self.player = player
        self.node = node
        self.patient = patient
        self.sockets: list[list[bytes]] = []
        self.crashed_at: Millis | None = None
        self.shown_away_after: list[Millis] = []
        self._rng = rng

    async def run(self, nodes: list[Node]) -> None:
        while True:
            with suppress(*_LINE_FAULTS):
                await self._visit()
            self.node = self._rng.choice([node for node in nodes if node is not self.node])
            await asyncio.sleep(_STAY_AWAY_SECONDS if self.crashed_at else 0.05)
            if self.crashed_at:
                with suppress(*_LINE_FAULTS):
                    await self._watch_until_away()
                    self.shown_away_after.append(now() - self.crashed_at)
                    self.crashed_at = None

    def note_crash(self) -> None:
        if self.patient and self.player.seat is not None:
            self.crashed_at = now()

    async def _visit(self) -> None:
        async with self._connect("code" if self.player.invited else "watch_code") as socket:
            tokens = {"token": self.player.token, "crowd_token": self.player.crowd_token}
            await _send(socket, {"type": "hello", "protocol": 1, **tokens})
            self.sockets.append(frames := [])
            acting = asyncio.create_task(self._act(socket))
            try:
                while True:
                    frames.append(frame := await socket.recv(decode=False))
                    self.player.see(json.decode(frame))
            finally:
                acting.cancel()

    async def _act(self, socket: ClientConnection) -> None:
        with suppress(*_LINE_FAULTS):
            while True:
                await asyncio.sleep(self.player.pause())
                for command in self.player.commands():
                    await _send(socket, command)

    async def _watch_until_away(self) -> None:
        async with self._connect("watch_code") as socket:
            await _send(socket, {"type": "hello", "protocol": 1})
            seat = self.player.seat
            while True:
                frame = json.decode(await socket.recv())
                if frame["type"] == "snapshot" and frame["view"]["seats"][seat]["away"]:
                    return
                if any(e.get("away") and e["seat"] == seat for e in frame.get("events", ())):
                    return

    def _connect(self, link: str) -> connect:
        return connect(
            f"ws://127.0.0.1:{self.node.port}/ws/{self.room[link]}",
            proxy=None,
            compression=None,
            open_timeout=3,
            close_timeout=0.1,
            ping_interval=None if self.patient else 2,
            ping_timeout=2,
        )


async def _send(socket: ClientConnection, command: object) -> None:
    await socket.send(json.encode(command), text=True)
