"""A contest as it was stored in each format. Add a file for each new one, and never edit one."""

import json
from base64 import b64decode
from pathlib import Path

from oichokabu.contests.store import FORMAT


async def test_a_stored_contest_opens_whole_and_deals_a_new_entrant_the_same_match(
    server, redis_server, join
):
    for number in range(1, FORMAT + 1):
        stored = json.loads(Path(__file__).with_name(f"format-{number}.json").read_text("utf-8"))
        for key, fields in stored["hashes"].items():
            redis_server.client.hset(key, mapping={k: b64decode(v) for k, v in fields.items()})
        path, organiser = f"/api/contests/{stored['code']}", f"Bearer {stored['token']}"
        shown = server.get(f"{path}?all=1", headers={"Authorization": organiser}).json()
        assert stored["shown"].items() <= shown.items()

        entry = server.post(f"{path}/entries", json={"name": "花子"}).json()
        entrant = await join(server, entry["code"], entry["token"])
        await entrant.send("start")
        ending = (await entrant.play())["ending"]
        assert ending["players"][0]["name"] == "花子 (2)"
        assert (ending["scores"], ending["par"]) == (
            stored["ending"]["scores"],
            stored["ending"]["par"],
        )
