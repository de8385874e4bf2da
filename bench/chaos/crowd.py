"""Checks what a table's visitors were told of the crowd against the picks that Redis stored."""

from collections.abc import Iterator

from msgspec import json

from bench.chaos.tables import Table
from bench.chaos.values import Json, Violation
from bench.chaos.visitor import Visitor

_HANDS = "ABCD"
_CrowdFrames = list[tuple[int, Json]]


def check_crowd(table: Table, picks: dict[int, dict[int, str]]) -> Iterator[Violation]:
    """`picks` is by match and the viewer's number."""
    heard = {visitor: list(_frames(visitor)) for visitor in table.visitors}
    pays: dict[tuple[int, int], list[int]] = {}
    for match, frame in (told for each in heard.values() for told in each):
        if (
            "pays" in frame
            and pays.setdefault((match, frame["round"]), frame["pays"]) != frame["pays"]
        ):
            yield Violation("miscounted", f"round {frame['round']} paid two ways")
    for visitor, told in heard.items():
        numbers = {m: _number(frame["name"]) for m, frame in told if frame["type"] == "picked"}
        yield from _check_receipts(visitor, told, picks)
        for match, frame in told:
            if frame["type"] == "crowd_result":
                rounds = [pays.get((match, n + 1)) for n in range(frame["round"])]
                if len(known := list(filter(None, rounds))) == len(rounds):
                    yield from _check_result(frame, picks[match], known, numbers.get(match))
        yield from _check_counts(told, picks)


def _frames(visitor: Visitor) -> Iterator[tuple[int, Json]]:
    """The crowd frames that a visitor got, each with the match that was being played."""
    match = 0
    for frame in (json.decode(text) for socket in visitor.sockets for text in socket):
        if frame["type"] == "snapshot":
            match = frame["view"]["match"]
        elif frame["type"] in ("picked", "crowd", "crowd_result"):
            yield match, frame
        for event in frame.get("events", ()):
            match = event.get("match", match)


def _check_receipts(
    visitor: Visitor, told: _CrowdFrames, picks: dict[int, dict[int, str]]
) -> Iterator[Violation]:
    """The pick that counts is the last one confirmed, or one that was sent after it."""
    last = {(m, f["round"]): f for m, f in told if f["type"] == "picked"}
    for (match, round), frame in last.items():
        sent = visitor.player.picks[match, round]
        stored = picks[match].get(_number(frame["name"]), "")[round - 1 : round]
        if frame["hand"] not in sent or stored not in sent[sent.index(frame["hand"]) :]:
            yield Violation("lost", f"a confirmed pick of round {round} was not kept")


def _check_result(
    frame: Json, picks: dict[int, str], pays: list[list[int]], number: int | None
) -> Iterator[Violation]:
    scores = {
        viewer: sum(paid[_HANDS.index(h)] for paid, h in zip(pays, hands, strict=False) if h != "-")
        for viewer, hands in picks.items()
        if hands[: len(pays)].strip("-")
    }
    you = frame["you"]
    number = _number(you["name"]) if you else number
    mine = scores.get(number or 0)
    rank = mine is not None and 1 + sum(score > mine for score in scores.values())
    shown = {_number(each["name"]): each["score"] for each in frame["top"]}
    yours = (you["score"], you["rank"]) if you else (None, False)
    if (shown, frame["players"], yours) != (scores, len(scores), (mine, rank)):
        yield Violation("miscounted", f"the scores after round {frame['round']}")


def _check_counts(told: _CrowdFrames, picks: dict[int, dict[int, str]]) -> Iterator[Violation]:
    """No count may be higher than the number of viewers who picked."""
    for match, frame in told:
        if frame["type"] == "crowd":
            place = slice(frame["round"] - 1, frame["round"])
            picked = sum(hands[place] not in ("", "-") for hands in picks[match].values())
            if min(frame["picks"]) < 0 or sum(frame["picks"]) > picked:
                yield Violation("miscounted", f"the counts of round {frame['round']}")


def _number(name: str) -> int:
    return int(name.rpartition(" ")[2])
