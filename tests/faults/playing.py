"""Playing on through errors, as a person would."""

import asyncio

from bench.chaos.ledger import read_ledger


async def next_frame(client, kind, **fields):
    while not {"type": kind, **fields}.items() <= (frame := await client.read()).items():
        pass
    return frame


async def answer(client):
    turn = client.view["turn"]
    choice = {"stakes": [1, 0, 0, 0]} if turn["ask"] == "bet" else {"draw": False}
    await client.send(turn["ask"], turn=turn["turn"], **choice)


async def play_on(client, until):
    """A snapshot follows `unavailable`, and the move is then sent again."""
    sent = None
    while not until(view := client.view):
        turn = view["turn"]
        if turn and turn["seat"] == client.seat and turn["turn"] != sent:
            sent = turn["turn"]
            await answer(client)
        if (await client.read())["type"] == "snapshot":
            sent = None
    return view


async def play_to_round(people, number):
    def reached(view):
        return view["round"] and view["round"]["round"] >= number

    await asyncio.gather(*(play_on(person, reached) for person in people))


async def finish(people):
    """Plays to the end, where all must agree on every round."""
    first, *others = await asyncio.gather(
        *(play_on(person, lambda view: view["phase"] == "ended") for person in people)
    )
    assert [result["round"] for result in first["results"]] == [*range(1, first["rounds"] + 1)]
    assert all(view["results"] == first["results"] for view in others)


async def say(speaker, text, *listeners):
    """Chats until it is stored, and waits until everyone has it."""

    def heard(client):
        return any(said["text"] == text for said in client.view["chat"])

    await speaker.send("chat", text=text)
    refused = False
    while not heard(speaker):
        kind = (await speaker.read())["type"]
        if refused and kind == "snapshot" and not heard(speaker):
            await speaker.send("chat", text=text)
        refused = kind == "error" or (refused and kind != "snapshot")
    for listener in listeners:
        while not heard(listener):
            await listener.read()


def chat_of(view):
    return [said["text"] for said in view["chat"]]


def stored_room(store, code):
    return read_ledger(store.folder)[code][-1].room


def stored_events(store, code):
    return [event for commit in read_ledger(store.folder)[code] for event in commit.events]
