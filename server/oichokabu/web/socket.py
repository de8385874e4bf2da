"""The room's socket, from the handshake until a viewer is in the room."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket

from oichokabu.hub import metrics
from oichokabu.hub.live_room import LiveRoom
from oichokabu.hub.tokens import belongs_to, new_token
from oichokabu.hub.viewer import CloseCode, Viewer, refuse, turn_away, unavailable
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.format import RoomUnreadable
from oichokabu.store.rooms import RoomMissing
from oichokabu.web.limits import HELLO_SECONDS, SILENT_SECONDS_WATCHING, SOCKETS_PER_LINK
from oichokabu.web.lookup import TooManyGuesses, Visitor
from oichokabu.web.origin import origin_is_ours
from oichokabu.web.session import PONG, Session
from oichokabu.web.site.addresses import Visit
from oichokabu.web.transport import CONNECTION, ConnectionEnded, SocketProtocol
from oichokabu.wire.codes import is_watch_code, parse_code
from oichokabu.wire.commands import Hello, parse_frame
from oichokabu.wire.errors import Refusal

router = APIRouter()

_RETRY_SECONDS = 0.25
_LET_HELLO_ARRIVE_SECONDS = 0.5


@router.websocket("/ws/{code}")
async def room_socket(websocket: WebSocket, code: str) -> None:
    if not origin_is_ours(websocket):
        await websocket.close()
        return
    await websocket.accept()
    connection: SocketProtocol = websocket.scope["extensions"][CONNECTION]
    state = websocket.app.state
    visit = Visit.of(websocket, state.config)
    session = Session(
        Visitor.of(websocket), connection, visit, state.address_news, state.ranking_news
    )
    connection.hand_over(_serve(session, code))


async def _serve(session: Session, typed: str) -> None:
    connection, (_, limits, address) = session.connection, session.visitor
    if not limits.open_socket(address):
        _past_a_limit(connection, Refusal("rate_limited", "Too many sockets from your address."))
        return
    metrics.SOCKETS.inc()
    try:
        if greeted := await _greet(session, typed):
            await session.attend(*greeted)
    except ConnectionEnded:
        pass
    except TooManyGuesses:
        _past_a_limit(
            connection, Refusal("rate_limited", "Too many wrong codes from your address.")
        )
    except (RoomMissing, RoomUnreadable) as error:
        turn_away(connection, error)
    finally:
        metrics.SOCKETS.dec()
        limits.close_socket(address)


async def _greet(session: Session, typed: str) -> tuple[LiveRoom, Viewer] | None:
    code = await _find_before_hello(session, typed)
    hello = await _await_hello(session.connection)
    if hello is None:
        return None
    if hello.keepalive:
        session.connection.keepalive = PONG
    session.follows_address, session.follows_ranking = hello.address, hello.ranking
    code = code or await _find_once_redis_is_back(session, typed)
    link = parse_code(typed) or ""
    invited = not is_watch_code(link)
    if not invited:
        session.connection.silent_seconds_allowed = SILENT_SECONDS_WATCHING
    token = hello.token if invited and hello.token and belongs_to(code, hello.token) else None
    viewer = Viewer(
        session.connection,
        token or new_token(code if invited else link),
        hello.crowd_token,
        invited=invited,
        invitation=link if invited else None,
        reads_held=hello.held,
    )
    room = session.visitor.hub.live_room(code)
    known = room.replica.loaded and viewer.person in room.replica.saved.room.people
    if room.attendance.sockets_on_link(invited=invited) >= SOCKETS_PER_LINK and not known:
        crowded = Refusal("rate_limited", "The room has too many viewers.", "room_crowded")
        _past_a_limit(session.connection, crowded)
        return None
    return room, viewer


async def _find_before_hello(session: Session, typed: str) -> str | None:
    try:
        return await session.visitor.find_room(typed, by_earlier_code=True)
    except StoreUnavailable:
        return None
    except (RoomMissing, RoomUnreadable, TooManyGuesses):
        # A client that sends `hello` before it reads should get the error, not a closed socket.
        with suppress(TimeoutError):
            async with asyncio.timeout(_LET_HELLO_ARRIVE_SECONDS):
                await session.connection.next_frame()
        raise


async def _await_hello(connection: SocketProtocol) -> Hello | None:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            frame = parse_frame(await connection.next_frame())
        if isinstance(frame, Hello):
            return frame
        refuse(connection, Refusal("bad_message", "The first frame must be `hello`."))
    except TimeoutError:
        refuse(connection, Refusal("bad_message", f"No `hello` came in {HELLO_SECONDS} seconds."))
    except Refusal as refusal:
        refuse(connection, refusal)
    connection.close(CloseCode.NO_HELLO)
    return None


async def _find_once_redis_is_back(session: Session, typed: str) -> str:
    refuse(session.connection, unavailable())
    while True:
        await session.stall(_RETRY_SECONDS)
        with suppress(StoreUnavailable):
            return await session.visitor.find_room(typed, by_earlier_code=True)


def _past_a_limit(connection: SocketProtocol, refusal: Refusal) -> None:
    refuse(connection, refusal)
    connection.close(CloseCode.PAST_A_LIMIT)
