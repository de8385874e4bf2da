"""What rooms and matches cost in Redis."""

import asyncio
from functools import partial
from itertools import count
from random import Random

import pytest

from oichokabu.records.reading import read_events
from oichokabu.records.verify import verify
from oichokabu.room.archive import Archive
from oichokabu.store.commits import DAY_MS, first_revision, next_revision
from oichokabu.store.format import RECENT_CHANGES, encode, encode_state
from oichokabu.store.keys import room_key
from oichokabu.store.rooms import opened
from tests.support.processes import RedisServer
from tests.support.table import Table, result_up
from tests.support.waiting import eventually


@pytest.fixture
def own(tmp_path, start_node):
    with RedisServer(tmp_path) as store, start_node(store.url) as node:
        yield store.client, node


def log_size(redis):
    return redis.info("persistence")["aof_current_size"]


async def add_entropy(people):
    for person in people:
        value = Random(person.view["commitment"] + str(person.seat)).randbytes(32).hex()
        await person.send("entropy", commitment=person.view["commitment"], value=value)
        await person.event("entropy_added", value=value)


async def play_match(people):
    await people[0].send("start")
    for person in people:
        await person.event("match_started")
    await asyncio.gather(*(person.play(stakes=(2, 0, 0, 3)) for person in people))


async def test_a_left_room_a_further_match_and_a_move_each_take_little(own, table, join):
    redis, node = own
    # With no forced draws or stands, every deal asks for the same number of moves.
    rules = {"must_draw_low": False, "may_draw_high": True}
    room, people = await table([node] * 4, laps=2, rules=rules)
    key = room_key(room["code"])

    async def size_once_left():
        await asyncio.gather(*(person.close() for person in people))
        changes = (b"history", b"recent")
        await node.clock.hurry_until(
            lambda: not any(name.startswith(changes) for name in redis.hkeys(key))
        )
        redis.hmget(key, ["head"] * 1000)  # Redis shrinks a hash's table a step at each look-up.
        return sum(redis.memory_usage(each, samples=0) for each in redis.keys("*:[rw]*"))

    await add_entropy(people)
    logged = log_size(redis)
    await play_match(people)
    await node.clock.hurry_until(lambda: redis.hget(key, "packed"))
    view, moves = people[0].view, len(people[0].events("turn_started"))
    assert (log_size(redis) - logged) / moves <= 1700
    one = await size_once_left()
    assert one <= 10_000

    await eventually(lambda: redis.pubsub_numsub(key)[0][1] == 0)
    people = [await join(node, room["code"], person.token) for person in people]
    assert people[-1].view["results"] == view["results"]
    for _ in range(3):
        await add_entropy(people)
        await play_match(people)
    assert (await size_once_left() - one) / 3 <= 4000


async def test_a_line_of_chat_writes_no_other_line_and_the_last_thirty_are_kept(
    own, start_node, table, join
):
    redis, node = own
    room, (host, guest) = await table([node] * 2)
    for number in range(45):
        logged = log_size(redis)
        await (host, guest)[number % 2].send("chat", text=f"{number}".ljust(140, "x"))
        await host.event("chat")
    assert log_size(redis) - logged < 1500

    await host.send("remove", person=guest.you["person"])
    await host.send("chat", text="Bye")
    await host.event("chat")
    with start_node(node.redis_url) as fresh:
        chat = (await join(fresh, room["code"])).view["chat"]
    assert [said["text"].rstrip("x") for said in chat] == [*map(str, range(16, 45, 2)), "Bye"]


def size_of(redis, room):
    return redis.memory_usage(room_key(room["code"]), samples=0)


def longest(number, characters):
    """Each character has as many code points as are kept, of four bytes each."""
    return (chr(0x20000 + number) + "\U000e0100" * 11) * characters


@pytest.mark.parametrize("name_of", [str, partial(longest, characters=20)], ids=["short", "long"])
async def test_renames_in_a_match_soon_stop_adding_and_its_record_still_verifies(
    own, table, name_of
):
    redis, node = own
    room, people = await table([node] * 4, turn_seconds=None)
    host = people[0]
    await play_match(people)
    await node.clock.hurry_until(lambda: redis.hget(room_key(room["code"]), "packed"))
    await host.send("start")
    await host.event("match_started")
    sizes = [size_of(redis, room)]

    for first in (0, 100):
        for number in range(first, first + 100):
            await host.send("rename", name=name_of(number))
            await host.event("seat_renamed")
        sizes.append(size_of(redis, room))
    await host.send("end")
    await host.event("match_ended")

    assert sizes[1] - sizes[0] < 300_000
    assert sizes[2] <= sizes[1] * 1.02
    record = node.get(f"/api/rooms/{room['code']}/matches/2").content
    assert verify(read_events(record)).players[0].name == name_of(199)


async def test_a_change_too_large_to_keep_reaches_other_nodes_whole_or_as_a_snapshot(
    server, other_server, redis_server, table
):
    room, (host, guest) = await table([server, other_server])
    async with opened(redis_server.url) as store:
        before = await store.load_room(room["code"])
        text = longest(0, 60)
        await host.socket.send(f'{{"type": "chat", "text": "{text}"}}')
        await guest.event("chat", text=text)
        after = await store.load(room["code"])
        assert await store.changes_between(before, after.saved) is None
        assert after.archive.chat[-1].text == text


def test_no_match_can_store_more_than_the_manual_says():
    """Every seat changes hands in every round, with the longest names, chat and randomness."""
    names = (longest(number, 20) for number in count())
    table = Table(*map(str, range(10)), seats=10, laps=3, pace="manual", turn_seconds=None)
    saved, archive, stored = first_revision(table.room, 0, DAY_MS), Archive(), {}
    act = table.act

    def act_and_store(action):
        nonlocal saved, archive
        events = act(action)
        commit = next_revision(saved, archive, table.room, events, table.now, DAY_MS)
        saved, archive = commit.saved, commit.archive
        stored.update(head=saved.revision.encode(), state=encode_state(saved))
        stored.update(zip(commit.fields[::2], commit.fields[1::2], strict=True))
        stored[commit.history_field or f"recent:{saved.seq % RECENT_CHANGES}"] = encode(commit.kept)
        return events

    table.act = act_and_store
    table.start()
    while table.room.match:
        table.play(until=result_up)
        for person in map(str, range(10)):
            table.send(person, "leave")
            table.send(person, "take_over", name=next(names))
            for value in range(4):
                table.send(
                    person, "entropy", commitment=table.room.commitment, value=f"{value}" * 64
                )
            table.send(person, "chat", text=longest(0, 80))
        table.fire_next()
        for person in map(str, range(10)):
            table.send(person, "rename", name=next(names))

    # Redis spends under 100 bytes on a field besides its value, and rounds a value up by a quarter.
    assert 1_000_000 < sum(100 + 1.25 * len(value) for value in stored.values()) < 1_500_000


async def test_an_abandoned_match_shrinks_each_time_and_goes_on_where_it_was(own, table, join):
    redis, node = own
    room, (player,) = await table([node], seats=10, laps=3)
    key = room_key(room["code"])
    await player.send("start")
    for rounds in (20, 28):
        await player.play(until=lambda view, rounds=rounds: len(view["results"]) >= rounds)
        await player.my_turn()
        left, size = player.view, size_of(redis, room)
        await player.close()
        await node.clock.hurry_until(
            lambda: not any(name.startswith(b"history") for name in redis.hkeys(key))
        )
        assert size_of(redis, room) < min(size / 2, 40_000)
        node.stop()
        player = await join(node.start(), room["code"], player.token)
        assert player.view == left

    await player.play()
    await node.clock.hurry_until(lambda: redis.hget(key, "packed"))
    assert not redis.hexists(key, "zipped:1")
    record = node.get(f"/api/rooms/{room['code']}/matches/1").content
    assert verify(read_events(record)).settled == 30
