"""One socket's frames, answered one at a time in the order they came."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from oichokabu.cpu.coach import hint
from oichokabu.game.rules import MAX_ROUNDS
from oichokabu.hub import space
from oichokabu.hub.live_room import LiveRoom
from oichokabu.hub.viewer import CloseCode, Viewer, encode_frame, refuse, unavailable
from oichokabu.room.set_tables import require_allowed
from oichokabu.room.turns import hint_inputs
from oichokabu.store.connection import TIMEOUT_SECONDS, StoreUnavailable
from oichokabu.store.format import RoomUnreadable
from oichokabu.store.keys import room_key
from oichokabu.store.rooms import RoomMissing
from oichokabu.web import limits
from oichokabu.web.lookup import Visitor
from oichokabu.web.ranking_news import RankingNews
from oichokabu.web.site.address_news import AddressNews
from oichokabu.web.site.addresses import Visit
from oichokabu.web.transport import SocketProtocol
from oichokabu.wire import commands
from oichokabu.wire.errors import Refusal
from oichokabu.wire.frames import Pong

_PING = '{"type":"ping"}'
PONG = encode_frame(Pong())
_MOVES = frozenset({commands.PlaceBet, commands.DecideThird, commands.Next})
_TALK = (commands.Say, commands.React, commands.Rename, commands.Wait, commands.TakeOver)
_WAYS_OUT = (commands.Leave, commands.EndMatch)


class Session:
    __slots__ = (
        "_address_news",
        "_chat",
        "_excused_until",
        "_frames",
        "_picks",
        "_ranking_news",
        "_refused",
        "_visit",
        "connection",
        "follows_address",
        "follows_ranking",
        "visitor",
    )

    def __init__(
        self,
        visitor: Visitor,
        connection: SocketProtocol,
        visit: Visit,
        address_news: AddressNews,
        ranking_news: RankingNews,
    ) -> None:
        self.visitor = visitor
        self.connection = connection
        self.follows_address = self.follows_ranking = False
        self._visit = visit
        self._address_news, self._ranking_news = address_news, ranking_news
        self._frames = visitor.limits.own_bucket(limits.FRAMES_PER_SOCKET)
        self._chat = visitor.limits.own_bucket(limits.CHAT_PER_SOCKET)
        self._picks = visitor.limits.own_bucket(limits.PICKS_PER_SOCKET)
        self._refused = 0
        self._excused_until = 0

    async def attend(self, room: LiveRoom, viewer: Viewer) -> None:
        room.enter(viewer)
        try:
            await self._await_welcome(viewer)
            self._follow_news(room, viewer)
            await self._take_seat_back(room, viewer)
            while True:
                text = await self.connection.next_frame()
                try:
                    if frame := self._admit(text):
                        await self._answer(room, viewer, frame)
                except Refusal as refusal:
                    refuse(self.connection, refusal, commands.id_in(text))
                except space.ServerFull:
                    full = Refusal("unavailable", "The server is full.", "server_full")
                    refuse(self.connection, full, commands.id_in(text))
                except StoreUnavailable:
                    # The command may have been stored all the same, and a snapshot will show
                    # whether it was.
                    room.owe_snapshot(viewer)
                    refuse(self.connection, unavailable(), commands.id_in(text))
        except (RoomMissing, RoomUnreadable) as error:
            self.visitor.hub.give_up_on(room, error)
        finally:
            self._address_news.forget(self.connection)
            self._ranking_news.forget(self.connection)
            if self.connection.server_stopping:
                room.upkeep.stop()
            room.leave(viewer)

    async def stall(self, seconds: float) -> None:
        """Keep the connection alive while there is no room to take its frames."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    text = await self.connection.next_frame()
                    try:
                        if self._admit(text):
                            raise unavailable()
                    except Refusal as refusal:
                        refuse(self.connection, refusal, commands.id_in(text))

    async def _await_welcome(self, viewer: Viewer) -> None:
        await asyncio.wait([viewer.welcomed], timeout=2 * TIMEOUT_SECONDS)
        if not viewer.welcomed.done():
            refuse(self.connection, unavailable())
        while not viewer.welcomed.done():
            await self.stall(0.05)

    def _follow_news(self, room: LiveRoom, viewer: Viewer) -> None:
        if self.follows_address:
            self._address_news.follow(self.connection, self._visit)
        table = room.replica.saved.room.set_table
        if self.follows_ranking and viewer.invited and table and table.contest and table.entry:
            self._ranking_news.follow(self.connection, table.contest, table.entry)

    async def _take_seat_back(self, room: LiveRoom, viewer: Viewer) -> None:
        # If the old socket is still open, the person never counted as away, so presence alone would
        # not end the cover. Reconnecting must end it all the same.
        seat = viewer.audience.seat
        if seat is not None and room.replica.saved.room.seated(seat).covered:
            with suppress(Refusal, StoreUnavailable):
                await room.submit(viewer, commands.TakeBack())

    def _admit(self, text: str | None) -> commands.PickHand | commands.RoomCommand | None:
        """Deals with what needs no room, and returns the rest."""
        if not self._frames.take():
            self._refuse_flood(text)
            return None
        frame = None if text == _PING else commands.parse_frame(text)
        if frame is None or type(frame) is commands.Ping:
            self.connection.send_frame(PONG if frame is None else pong_for(frame))
            return None
        if type(frame) is commands.Hello:
            raise Refusal("bad_message", "`hello` is the first frame only.")
        return frame

    async def _answer(
        self, room: LiveRoom, viewer: Viewer, frame: commands.PickHand | commands.RoomCommand
    ) -> None:
        if type(frame) is commands.PickHand:
            require_allowed(room.replica.saved.room, viewer.person, frame)
            _spend(self._picks, self.visitor.bucket(limits.PICKS_PER_ADDRESS))
            async with self.visitor.hub.space.taking(space.PICK, room_key(room.code)):
                await room.crowd.pick(viewer, frame)
        elif not viewer.invited:
            raise Refusal("watch_only", "This link is for watching only.")
        elif type(frame) is commands.AskHint:
            await self._give_hint(room, viewer, frame)
        elif type(frame) in _MOVES:
            try:
                await room.submit(viewer, frame)
            except Refusal:
                if isinstance(frame, commands.Next):
                    self._excuse_late_next(room)
                raise
            self._frames.give_back()
            self._refused = 0
        else:
            _spend(*self._buckets_for(room, viewer, frame))
            await self._submit_if_there_is_space(room, viewer, frame)

    def _excuse_late_next(self, room: LiveRoom) -> None:
        """At pace `instant`, every `next` arrives too late and is refused. One such refusal for
        each recent turn is not counted against the rate limit."""
        turn = room.replica.saved.room.turn
        if self._excused_until < turn:
            self._excused_until = max(self._excused_until, turn - MAX_ROUNDS) + 1
            self._frames.give_back()

    def _buckets_for(
        self, room: LiveRoom, viewer: Viewer, command: commands.RoomCommand
    ) -> Iterator[limits.Bucket]:
        if isinstance(command, commands.Say | commands.React):
            yield self._chat
            yield self.visitor.bucket(limits.CHAT_PER_ADDRESS)
            if viewer.audience.seat is None:
                yield self.visitor.limits.bucket(limits.SPECTATORS_CHAT_PER_ROOM, room.code)
        elif isinstance(command, commands.Start):
            yield self.visitor.bucket(limits.MATCHES_PER_ADDRESS)
        else:
            yield self.visitor.bucket(limits.COMMANDS_PER_ADDRESS)

    async def _submit_if_there_is_space(
        self, room: LiveRoom, viewer: Viewer, command: commands.RoomCommand
    ) -> None:
        hub, now = self.visitor.hub, room.replica.saved.room
        if type(command) is commands.Start:
            need = space.next_match_of(now)
            async with hub.space.taking(need, room_key(room.code)):
                await room.submit(viewer, command)
                hub.heartbeat.promised_here += need.bytes
        elif isinstance(command, _TALK) or not (now.match or type(command) in _WAYS_OUT):
            async with hub.space.taking(space.TALK, room_key(room.code)):
                await room.submit(viewer, command)
        else:
            await room.submit(viewer, command)

    async def _give_hint(self, room: LiveRoom, viewer: Viewer, asked: commands.AskHint) -> None:
        latest = await room.latest()
        require_allowed(latest, viewer.person, asked)
        seen, levels = hint_inputs(latest, viewer.person, asked.turn)
        answer = hint(asked.turn, seen, levels)
        if latest.host_wait and viewer.person == latest.host:
            await room.submit(viewer, asked)
        answer = answer if asked.id is None else replace(answer, id=asked.id)
        self.connection.send_frame(encode_frame(answer))

    def _refuse_flood(self, text: str | None) -> None:
        self._refused += 1
        refuse(
            self.connection,
            Refusal("rate_limited", "Too many frames. Slow down."),
            commands.id_in(text),
        )
        if self._refused >= limits.REFUSED_FRAMES_IN_A_FLOOD:
            self.connection.close(CloseCode.PAST_A_LIMIT)


def pong_for(ping: commands.Ping) -> bytes:
    return PONG if ping.id is None else encode_frame(Pong(ping.id))


def _spend(*buckets: limits.Bucket) -> None:
    if not all(bucket.take() for bucket in buckets):
        raise Refusal("rate_limited", "That was too often. Wait a moment.")
