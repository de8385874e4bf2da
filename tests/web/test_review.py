import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oichokabu.web.limits import REVIEWS_PER_ADDRESS
from tests.cpu.positions import DRAW, bet, position


def request(**changes):
    match, result = position("1-4-5 7 8 9 10-7", bet("3000"), DRAW)
    asked = {"rules": "standard", "rounds": match.rounds, "seat": 1, "result": result}
    return json.loads(msgspec.json.encode(asked | changes))


@pytest.mark.parametrize("rules", ["standard", {"may_draw_high": False}])
def test_a_round_is_reviewed_without_any_room(server, rules):
    review = server.post("/api/review", json=request(rules=rules)).json()
    assert review["luck"] + review["skill"] == pytest.approx(review["result"]) == -3
    placed, drew = review["decisions"]
    assert (placed["made"]["play"], placed["verdict"]) == ({"stakes": [3, 0, 0, 0]}, "best")
    assert (drew["best"]["play"], drew["verdict"]) == ({"draw": False}, "mistake")


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"seat": 2}, "seat"),
        ({"seat": -1}, "seat"),
        ({"rounds": 31}, "rounds"),
        ({"rounds": 9}, "result"),
        ({"rules": "osaka"}, "rules"),
        ({"rules": "kansai"}, "result"),
        ({"result": None}, "result"),
    ],
)
def test_a_request_that_does_not_add_up_names_its_field(server, changes, field):
    response = server.post("/api/review", json=request(**changes))
    assert (response.status_code, response.json()["detail"][0]["loc"]) == (422, ["body", field])


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


ODD_VALUES = [None, -1, 0, 1, 5, 39, 40, 2**63, -(2**63), [], [0] * 7, {}, "dealer", "B", "rule"]


@settings(max_examples=100)
@given(st.data())
def test_a_damaged_round_is_never_a_server_error(server, data):
    body = request()
    node, key = data.draw(st.sampled_from(list(places(body))))
    node[key] = data.draw(st.sampled_from(ODD_VALUES))
    assert server.post("/api/review", json=body).status_code in (200, 422)


def test_a_body_over_4_kib_is_refused(server):
    assert server.post("/api/review", json=request(padding="x" * 4096)).status_code == 413


def test_an_address_is_limited_only_after_a_whole_classrooms_reviews(start_node):
    body, limited = request(seat=5), start_node(no_rate_limits=False)
    allowance = limited.app.state.limits.bucket(REVIEWS_PER_ADDRESS, "127.0.0.1")
    # All but the last ten of thirty people's reviews of thirty rounds.
    assert all(allowance.take() for _ in range(30 * 30 - 10))
    answers = (limited.post("/api/review", json=body).status_code for _ in range(1000))
    assert next(count for count, status in enumerate(answers) if status == 429) >= 10
