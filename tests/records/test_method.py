"""docs/fairness.md, followed by a stranger who has only that page and hashlib."""

import hashlib
import json
import re
from pathlib import Path

from oichokabu.game import deal

PAGE = (Path(__file__).parents[2] / "docs/fairness.md").read_text("utf-8")
VECTOR = json.loads(re.search(r"```json\n(.*?)```", PAGE, re.DOTALL)[1])


def hashed(text, times=1):
    for _ in range(times):
        text = hashlib.sha256(text.encode("ascii")).hexdigest()
    return text


def ordered(label, count, secret, entropy):
    values = ",".join(sorted(entropy))
    return sorted(range(count), key=lambda item: hashed(f"{secret}:{values}:{label}:{item}"))


def test_the_test_vector_follows_from_the_method():
    assert hashed(VECTOR["root"], 30) == VECTOR["commitment"]
    for number, given in enumerate(VECTOR["rounds"], 1):
        assert hashed(VECTOR["root"], 30 - number) == given["secret"]
        assert ordered("card", 40, given["secret"], VECTOR["entropy"]) == given["deck"]
    seats = ordered("seat", VECTOR["seats"], VECTOR["rounds"][0]["secret"], VECTOR["entropy"])
    assert seats[0] == VECTOR["first_dealer"]


def test_the_server_deals_the_test_vector():
    entropy = tuple(deal.Contribution(*added) for added in enumerate(VECTOR["entropy"]))
    secrets = [deal.round_secret(VECTOR["root"], number, 30) for number in (1, 2)]
    assert deal.match_commitment(VECTOR["root"], 30) == VECTOR["commitment"]
    assert deal.first_dealer(secrets[0], entropy, VECTOR["seats"]) == VECTOR["first_dealer"]
    decks = [list(deal.sealed_deal(secret, entropy).deck) for secret in secrets]
    assert decks == [given["deck"] for given in VECTOR["rounds"]]


def test_the_method_gives_every_card_of_a_real_match(record):
    results = [event for event in record["events"] if event["type"] == "round_settled"]
    assert len(results) == 6
    for result in results:
        assert hashed(result["secret"], result["round"]) == record["events"][0]["commitment"]
        entropy = [added["value"] for added in result["seal"]["entropy"]]
        deck = ordered("card", 40, result["secret"], entropy)
        assert result["field"] == deck[:4]
        for hand, shown in result["hands"].items():
            places = deck[["A", "B", "C", "D", "dealer"].index(hand) :: 5]
            assert shown["cards"] == places[: len(shown["cards"])]
