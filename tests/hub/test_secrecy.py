import json


async def test_only_a_backer_learns_a_face_down_card_even_after_reconnecting(
    server, other_server, table, join
):
    # With no forced draws or stands, every hand stops for a decision while it is face down.
    rules = {"must_draw_low": False, "may_draw_high": True}
    room, people = await table([server, other_server, server], seats=3, rules=rules)
    onlookers = [await join(server, room["code"]), await join(other_server, room["watch_code"])]
    await people[0].send("start")
    dealer = (await people[0].event("round_started"))["dealer"]
    first, second = people[(dealer + 1) % 3], people[(dealer + 2) % 3]
    for bettor, stakes in ((first, (1, 0, 0, 0)), (second, (0, 1, 0, 0))):
        await bettor.my_turn()
        await bettor.move(stakes=stakes)

    for viewer in [*people, *onlookers]:
        await viewer.until(lambda view: view["turn"] and view["turn"]["ask"] == "decide")
        again = await join(server, room["code"], viewer.token)
        backs = {first: "A", second: "B"}.get(viewer)
        for hands in (viewer.view["round"]["hands"], again.view["round"]["hands"]):
            assert [hand for hand in "AB" if hands[hand][1] is not None] == [*filter(None, [backs])]
            assert hands["dealer"] == [None]
        told = [
            e["hand"] for e in viewer.events("card_dealt") if e["card"] is not None or e["value"]
        ]
        assert told == [*filter(None, [backs])]
        text = json.dumps(viewer.frames + again.frames)
        assert '"deck"' not in text
        assert '"secret"' not in text
        assert not any(other.token in text for other in people if other is not viewer)
    assert server.get(f"/api/rooms/{room['code']}/matches/1").status_code == 404
