import asyncio
import json

import pytest
from jsonschema import Draft202012Validator

from oichokabu.wire.commands import parse_frame
from oichokabu.wire.errors import Refusal
from tests.support.processes import RedisServer

FREE_CHOICE = {"must_draw_low": False, "may_draw_high": True}


@pytest.fixture(scope="module")
def schema(server):
    document = server.get("/ws-schema.json").json()
    Draft202012Validator.check_schema(document)
    return document


def validator(schema, name):
    return Draft202012Validator({"$defs": schema["$defs"], "$ref": f"#/$defs/{name}"})


def noting_sent(client, sent):
    send = client.socket.send

    async def noted(text):
        sent.append(json.loads(text))
        await send(text)

    client.socket.send = noted
    return client


async def hold_a_lobby(host, guest):
    await host.send("configure", settings={"rules": FREE_CHOICE, "hints": True, "crowd": True})
    await host.send("set_filter", filtered=True)
    for locked in (True, False):
        await host.send("lock", locked=locked)
    await host.sit("Host")
    await guest.sit("Guest")
    await guest.send("entropy", commitment=guest.view["commitment"], value="0" * 32)
    await guest.send("rename", name="Friend")
    await guest.send("share_device", device=None)
    await host.event("seat_renamed")
    await host.send("allow_hints", person=guest.you["person"], allowed=True)
    assert await host.refused("make_room") == "illegal_move"
    assert await host.refused("pass_host", person="nobody") == "illegal_move"
    await guest.send("chat", text="Hello")
    await guest.send("react", reaction="clap")
    assert await guest.refused("start") == "not_host"


async def hand_over_the_host(host, guest, heir):
    await heir.send("wait", name="Heir")
    await heir.send("leave")
    await host.close()
    await guest.until(lambda view: view["seats"][0]["away"])
    await heir.send("claim", seat=0)
    await guest.event("claims_changed")
    await guest.send("answer_claim", person=heir.you["person"], approve=True)
    await heir.event("host_changed")
    await heir.frame("snapshot")


async def play_a_match(host, guest, viewer, clock):
    await host.send("start")
    await host.event("match_started")
    await host.send("pause")
    await viewer.event("pause_changed")
    await viewer.pick("A")
    clock.advance(45)
    await host.event("unattended_changed")
    await host.send("set_time_limit", turn_seconds=300)
    await host.send("resume")
    await host.event("crowd_clock_changed")
    clock.advance(10)
    turn = await host.event("turn_started")
    await host.send("set_time_limit", turn_seconds=200)
    await guest.event("clock_changed")
    asked = host if turn["seat"] == host.seat else guest
    await asked.send("hint", turn=turn["turn"])
    await asked.frame("hint")
    await asked.send("take_device", turn=turn["turn"])
    await asked.send("bet_ahead", round=1, stakes=None)
    await asyncio.gather(*(each.play(until=lambda view: view["results"]) for each in (host, guest)))
    await viewer.heard("crowd_result")
    await clock.hurry_through(viewer.heard("crowd"))
    await host.send("remove", person=guest.you["person"])
    await guest.event("person_removed")
    assert await guest.refused("take_over", name="Again") == "removed"
    assert await host.refused("take_back") == "wrong_phase"
    await host.send("next")
    await host.send("end")
    await host.send("discard_match", match=1)
    await host.send("reset_standings")
    assert await host.refused("unseat", person="nobody") == "illegal_move"
    assert await host.refused("merge_standings", person="a", into="b") == "illegal_move"
    await host.send("new_invitation")
    await host.send("leave")
    await host.event("seat_left")


async def test_real_frames_and_events_of_every_type_fit_the_schema(
    schema, tmp_path, start_node, clock, join
):
    sent = [{"type": "hello", "protocol": 1, "token": None, "held": True}]
    with RedisServer(tmp_path) as redis, start_node(redis.url) as node:
        room = node.create_room(seats=2, pace="manual")
        tokens = (room["token"], *[None] * 3)
        people = [
            await join(node, room["code"], token, held=True, address=True) for token in tokens
        ]
        host, guest, heir, viewer = (noting_sent(person, sent) for person in people)
        await hold_a_lobby(host, guest)
        await hand_over_the_host(host, guest, heir)
        await play_a_match(heir, guest, viewer, clock)
        await heir.ping()
        await clock.hurry_through(heir.heard("spectators"))
        contest = node.post("/api/contests").json()["code"]
        entry = node.post(f"/api/contests/{contest}/entries", json={"name": "Entrant"}).json()
        people.append(await join(node, entry["code"], entry["token"], ranking=True))
        await clock.hurry_through(people[-1].heard("ranking"))
        redis.kill()
        await heir.frame("status")

    heard = [frame for person in people for frame in person.frames]
    for name, frames in (("ClientFrame", sent), ("ServerFrame", heard)):
        for frame in frames:
            validator(schema, name).validate(frame)
        assert {frame["type"] for frame in frames} == set(tags(schema["$defs"][name]))
    events = {event["type"] for person in people for event in person.events()}
    every_event = set(tags(schema["$defs"]["Update"]["properties"]["events"]["items"]))
    assert every_event - events == {"claim_clock_changed"}  # It takes a room that all have left.


def tags(union):
    return union["discriminator"]["mapping"]


@pytest.mark.parametrize(
    "frame",
    [
        {"type": "bet", "turn": 1, "stakes": [1, 0, 0]},
        {"type": "bet", "turn": True, "stakes": [1, 0, 0, 0]},
        {"type": "decide", "turn": 1},
        {"type": "entropy", "commitment": "0" * 64, "value": "xyz"},
        {"type": "configure", "settings": {"seats": 11}},
        {"type": "dance"},
    ],
)
def test_the_schema_refuses_what_the_server_refuses(schema, frame):
    assert not Draft202012Validator(schema).is_valid(frame)
    with pytest.raises(Refusal):
        parse_frame(json.dumps(frame))
