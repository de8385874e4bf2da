import pytest


async def test_a_room_needs_no_body_and_starts_with_the_defaults(server, join):
    response = server.post("/api/rooms")
    assert response.status_code == 201
    room = response.json()
    host = await join(server, room["code"], room["token"])
    assert (len(room["code"]), host.you["host"], host.seat) == (8, True, None)
    expected = {"seats": 4, "laps": 2, "cpu_level": "normal", "rules": "standard"}
    assert {**expected, "turn_seconds": 60, "pace": "normal"}.items() <= host.view[
        "settings"
    ].items()


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"seats": 1}, ["seats"]),
        ({"seats": "4"}, ["seats"]),
        ({"laps": True}, ["laps"]),
        ({"turn_seconds": 601}, ["turn_seconds"]),
        ({"cpu_level": "godlike"}, ["cpu_level"]),
        ({"rules": "house"}, ["rules"]),
        ({"rules": {"ties": "player"}}, ["rules", "ties"]),
        ({"rules": {"kupin": True}}, ["rules", "kupin"]),
        ({"seets": 4}, ["seets"]),
        ([], []),
    ],
)
def test_a_bad_setting_is_named(server, body, field):
    response = server.post("/api/rooms", json=body)
    assert response.status_code == 422
    assert response.json()["detail"][0]["loc"] == ["body", *field]


def test_a_body_must_be_small_json(server):
    assert server.post("/api/rooms", content=b"{}".ljust(4096)).status_code == 201
    assert server.post("/api/rooms", content=b"{}".ljust(4097)).status_code == 413
    assert server.post("/api/rooms", content=iter([b" " * 3000] * 2)).status_code == 413
    for body in (b"{", b'{"pace": "\xff"}', b"[" * 4000):
        assert server.post("/api/rooms", content=body).status_code == 422


async def test_either_code_describes_the_room(server, table):
    room, _ = await table([server])
    summary = {"phase": "lobby", "match": 0, "round": None, "rounds": 0, "players": ["P0"]}
    for code in (room["code"], room["watch_code"].lower()):
        assert server.get(f"/api/rooms/{code}").json() == summary
    assert server.get("/api/rooms/00000000").status_code == 404


def test_no_answer_about_a_room_may_be_cached(server):
    created = server.post("/api/rooms")
    room = f"/api/rooms/{created.json()['code']}"
    others = [server.get(path) for path in (room, f"{room}/matches/1", "/api/rooms/00000000")]
    assert {answer.headers["Cache-Control"] for answer in [created, *others]} == {"no-store"}
