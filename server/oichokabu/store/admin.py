"""What an operator does to stored rooms, whether a server is running or not."""

import asyncio
from contextlib import suppress
from functools import partial
from itertools import compress
from typing import Any, NamedTuple

from oichokabu.room.apply import apply
from oichokabu.room.hosting import set_lock
from oichokabu.room.state import Millis, Room
from oichokabu.store import keys
from oichokabu.store.commits import DAY_MS, next_revision
from oichokabu.store.connection import REDIS_FAULTS, StoreUnavailable
from oichokabu.store.format import FORMAT, RoomUnreadable, Saved
from oichokabu.store.lifetimes import USUAL_DAYS
from oichokabu.store.pipeline import Script
from oichokabu.store.rooms import COMMIT_WITHIN_MS, RoomMissing, RoomStore
from oichokabu.wire.codes import is_watch_code

_ERASE = Script.named("erase")
_NOW = Script.named("now")
_READ_AT_A_TIME = 200
_MAX_ATTEMPTS = 50


class Listed(NamedTuple):
    """`names` are those of the seated people."""

    code: str
    names: list[str]
    matches: int
    locked: bool
    last_used: Millis
    had_company: bool


async def list_rooms(store: RoomStore) -> list[Listed]:
    """The most recently used come first. Set tables and unreadable rooms are left out."""
    codes = [key.rpartition(":")[2] for key in await _scan(store, keys.EVERY_ROOM)]
    rooms: list[Listed] = []
    for start in range(0, len(codes), _READ_AT_A_TIME):
        some = (_listed(store, code) for code in codes[start : start + _READ_AT_A_TIME])
        rooms += filter(None, await asyncio.gather(*some))
    return sorted(rooms, key=lambda room: -room.last_used)


async def unlock(store: RoomStore, code: str) -> None:
    """Unlocks by an ordinary commit, so that a running server shows it. The expiry stays."""
    for _ in range(_MAX_ATTEMPTS):
        saved, archive, *_ = await store.load(code)
        now, clock_lead = await store.pipeline.run(_NOW, (keys.LEASES,))
        room, events = apply(saved.room, partial(set_lock, locked=False), now, _no_secret)
        commit = next_revision(saved, archive, room, events, now, saved.expires - now)
        within = COMMIT_WITHIN_MS - clock_lead
        if await store.commit(commit, subscribed=False, within=within) == b"stored":
            return
    raise StoreUnavailable("The room is too busy")


async def stored_code(store: RoomStore, any_code: str) -> str:
    """The code that a room is stored under. Unlike `RoomStore.find`, this never reads the room."""
    if await store.pipeline.call("EXISTS", keys.room_key(any_code)):
        return any_code
    key_of = keys.watch_key if is_watch_code(any_code) else keys.invitation_key
    code: bytes | None = await store.pipeline.call("GET", key_of(any_code))
    if not code:
        raise RoomMissing
    return code.decode(errors="replace")


async def read_unless_damaged(store: RoomStore, code: str) -> Room | None:
    """None if the room is damaged. A room in a newer release's format raises `RoomUnreadable`."""
    try:
        return (await store.load_room(code)).room
    except RoomUnreadable:
        version = b""
        with suppress(RoomUnreadable):
            version = await store.pipeline.call("HGET", keys.room_key(code), "format") or b""
        if version.isdigit() and int(version) > FORMAT:
            raise
        return None
    except RoomMissing:
        # A room that has lost its main fields looks missing, but may still hold names and chat.
        if not await store.pipeline.call("EXISTS", keys.room_key(code)):
            raise
        return None


async def erase(store: RoomStore, code: str) -> None:
    """Erases a room, even a damaged one. Nodes that have sockets in it are told, and close them."""
    room = await read_unless_damaged(store, code)
    others = _other_keys(room) if room else await _search_for_other_keys(store, code)
    own = keys.room_key(code), keys.timers_key(keys.shard_of(code))
    publish = "SPUBLISH" if store.pipeline.backend.sharded else "PUBLISH"
    await store.pipeline.run(_ERASE, (*own, *others), code, publish)


def _other_keys(room: Room) -> list[str]:
    crowds = [keys.crowd_key(room.code, match + 1) for match in range(room.match_number)]
    return [keys.watch_key(room.watch_code), *map(keys.invitation_key, room.invitations), *crowds]


async def _search_for_other_keys(store: RoomStore, code: str) -> list[str]:
    """A damaged room cannot name its other keys, so we look for them in its shard."""
    shard, _, _ = keys.room_key(code).partition(":room:")
    found = await _scan(store, f"{shard}:*")
    others = [key for key in found if key.startswith(f"{shard}:crowd:{code}:")]
    links = [key for key in found if key.startswith((f"{shard}:watch:", f"{shard}:invitation:"))]

    async def leads_here(link: str) -> bool:
        with suppress(RoomUnreadable):
            return bool(await store.pipeline.call("GET", link) == code.encode())
        return False

    for start in range(0, len(links), _READ_AT_A_TIME):
        some = links[start : start + _READ_AT_A_TIME]
        others += compress(some, await asyncio.gather(*map(leads_here, some)))
    return others


async def _scan(store: RoomStore, pattern: str) -> set[str]:
    try:
        found = store.pipeline.backend.client.scan_iter(pattern, count=1000)
        return {key.decode(errors="replace") async for key in found}
    except REDIS_FAULTS as error:
        raise StoreUnavailable(str(error)) from None


async def rewrite_log(store: RoomStore) -> bool:
    """What was erased stays in Redis's append-only log until that is written afresh. False if this
    Redis would not do so for us."""
    client: Any = store.pipeline.backend.client
    with suppress(*REDIS_FAULTS):
        if store.pipeline.backend.sharded or not (await client.info("persistence"))["aof_enabled"]:
            return False
        await _await_rewrite(client)
        await client.bgrewriteaof()
        return await _await_rewrite(client)
    return False


async def _await_rewrite(client: Any) -> bool:
    while True:
        state = await client.info("persistence")
        if not (state["aof_rewrite_in_progress"] or state["aof_rewrite_scheduled"]):
            return bool(state["aof_last_bgrewrite_status"] == "ok")
        await asyncio.sleep(0.05)


async def _listed(store: RoomStore, code: str) -> Listed | None:
    try:
        saved = await store.load_room(code)
    except (RoomMissing, RoomUnreadable):
        return None
    room = saved.room
    if room.set_table:
        return None
    names = [seat.name for seat in room.seats if seat and seat.person]
    company = len(names) > 1 or room.belongs_to_a_group
    return Listed(
        room.invitation, names, room.matches_finished, room.locked, _last_used(saved), company
    )


def _last_used(saved: Saved) -> Millis:
    """For a room of an earlier format, it is guessed from the expiry."""
    return saved.at or saved.expires - DAY_MS * (USUAL_DAYS if saved.room.match_number else 1)


def _no_secret() -> str:
    raise AssertionError("Unlocking ends no match.")
