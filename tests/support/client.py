"""A socket client that keeps every frame, and holds the server to the contract as it reads."""

import asyncio
import json
from contextlib import suppress

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from oichokabu.wire.events import PublicEvent
from oichokabu.wire.follow import follow
from oichokabu.wire.view import View
from tests.support.waiting import PATIENCE


class Client:
    """`view` and `you` are as of the last frame read. Frames are read only while waiting."""

    def __init__(self, socket):
        self.socket = socket
        self.frames = []
        self.you = self.seq = self._view = None

    @classmethod
    async def open(cls, server, code, **options):
        options = {"proxy": None, "max_queue": None, "close_timeout": 1, **options}
        return cls(await connect(server.socket_url(code), **options))

    @classmethod
    async def greeting(cls, server, code, token=None, **options):
        """Says hello to a server that may refuse, and so may have closed the socket already."""
        client = await cls.open(server, code, **options)
        with suppress(ConnectionClosed):
            await client.send("hello", protocol=1, token=token)
        return client

    @classmethod
    async def join(cls, server, code, token=None, **hello):
        client = await cls.open(server, code)
        await client.send("hello", protocol=1, token=token, **hello)
        await client.frame("snapshot")
        return client

    @property
    def view(self):
        return json.loads(msgspec.json.encode(self._view))

    @property
    def seat(self):
        return self.you["seat"]

    @property
    def token(self):
        return self.you["token"]

    def events(self, kind=None):
        events = [event for frame in self.frames for event in frame.get("events", [])]
        return [event for event in events if kind in (None, event["type"])]

    async def send(self, kind, **fields):
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def read(self):
        async with asyncio.timeout(PATIENCE):
            frame = json.loads(await self.socket.recv())
        self.frames.append(frame)
        if frame["type"] == "snapshot":
            self.seq, self.you = frame["seq"], frame["you"]
            self._view = msgspec.convert(frame["view"], View)
        elif frame["type"] == "update":
            assert frame["seq"] == self.seq + 1
            self.seq += 1
            for event in frame["events"]:
                self._view = follow(self._view, msgspec.convert(event, PublicEvent))
        return frame

    async def frame(self, kind):
        """The next frame of a type. An error that was not asked for fails the test."""
        while (frame := await self.read())["type"] != kind:
            assert frame["type"] != "error", frame
        return frame

    async def event(self, kind, **fields):
        while True:
            for event in (await self.frame("update"))["events"]:
                if event["type"] == kind and fields.items() <= event.items():
                    return event

    async def until(self, condition):
        """Read until the view meets a condition."""
        while not condition(view := self.view):
            frame = await self.read()
            assert frame["type"] != "error", frame
        return view

    async def refused(self, kind, **fields):
        """Send a frame, and return the code of the error that it gets."""
        await self.send(kind, **fields)
        return (await self.frame("error"))["code"]

    async def ping(self):
        """Read up to the answer to a ping, by which all earlier frames have been dealt with."""
        await self.send("ping")
        await self.frame("pong")

    async def sit(self, name):
        await self.send("sit", name=name)
        while self.seat is None:
            await self.frame("snapshot")
        return self

    async def pick(self, hand):
        await self.send("pick", round=self.view["round"]["round"], hand=hand)
        return await self.frame("picked")

    async def heard(self, kind, **fields):
        """The first such frame, whether it has been read already or is yet to come."""
        wanted = {"type": kind, **fields}.items()
        while not (found := [frame for frame in self.frames if wanted <= frame.items()]):
            await self.read()
        return found[0]

    async def my_turn(self):
        view = await self.until(lambda view: view["turn"] and view["turn"]["seat"] == self.seat)
        return view["turn"]

    async def move(self, stakes=(1, 0, 0, 0), draw=False):
        """Answer the open turn, and read until it has closed."""
        turn = self.view["turn"]
        answer = {"stakes": stakes} if turn["ask"] == "bet" else {"draw": draw}
        await self.send(turn["ask"], turn=turn["turn"], **answer)
        await self.until(lambda view: not view["turn"] or view["turn"]["turn"] != turn["turn"])

    async def play(self, until=lambda view: view["phase"] == "ended", **choices):
        """Make this seat's moves until the view meets a condition, by default the match's end."""
        while not until(view := self.view):
            seated = self.seat is not None and view["phase"] == "playing"
            if seated and view["turn"] and view["turn"]["seat"] == self.seat:
                await self.move(**choices)
            elif seated and not view["turn"] and view["settings"]["pace"] == "manual":
                await self._ask_for_next(view)
            else:
                assert (frame := await self.read())["type"] != "error", frame
        return view

    async def closed(self):
        """Read to the end, and return the close code."""
        try:
            while True:
                await self.read()
        except ConnectionClosed:
            return self.socket.close_code

    async def close(self):
        await self.socket.close()

    async def _ask_for_next(self, view):
        shown = view["round"]["round"]
        await self.send("next", round=shown)
        await self.until(lambda view: not view["round"] or view["round"]["round"] != shown)
