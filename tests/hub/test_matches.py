import asyncio


async def test_two_people_on_two_nodes_finish_a_match_with_cpus_and_a_watcher(
    server, other_server, table, join
):
    room, (host, guest) = await table([server, other_server], seats=4, laps=2)
    watcher = await join(other_server, room["watch_code"])
    await host.send("start")
    views = await asyncio.gather(host.play(), guest.play(draw=True), watcher.play())

    assert views[0]["results"] == views[1]["results"] == views[2]["results"]
    assert [result["round"] for result in views[0]["results"]] == list(range(1, 9))
    assert sum(views[0]["ending"]["scores"]) == 120
    assert [seat["kind"] for seat in views[2]["seats"]] == ["human", "human", "cpu", "cpu"]
    assert [frame["type"] for frame in watcher.frames].count("snapshot") == 1
    assert (await join(server, room["code"], guest.token)).view == views[1]
