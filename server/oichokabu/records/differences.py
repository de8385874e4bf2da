"""Finds where a recorded event departs from the one that the rules give, and says so in words."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias, cast

from oichokabu.game.cards import DECK_SIZE, FIELD_HANDS, Hand, rank
from oichokabu.records.reading import RawEvent
from oichokabu.wire.replay import Flaw, Subject

Path: TypeAlias = tuple[str | int, ...]

_MISSING = object()
# These objects are keyed by hand, so an extra key is an extra hand and not an unknown field.
_BY_HAND = (("hands",), ("outcomes",))
_NOT_IN_FIRST_RELEASE = ("limits", "gains")
_SUBJECTS: dict[str | int, Subject] = {
    **dict.fromkeys(("deltas", "outcomes", "gains"), "payment"),
    "scores": "score",
}
_ORDINALS = ("first", "second", "third")


class Difference(NamedTuple):
    path: Path
    found: object
    expected: object


def differences(found: object, expected: object, path: Path = ()) -> Iterator[Difference]:
    """Fields that only `found` has are ignored, because a later release may have added them."""
    if isinstance(expected, dict) and isinstance(found, dict):
        for name in {**expected, **found} if path in _BY_HAND else expected:
            if name in found or name not in _NOT_IN_FIRST_RELEASE:
                ours, theirs = expected.get(name, _MISSING), found.get(name, _MISSING)
                yield from differences(theirs, ours, (*path, name))
    elif isinstance(expected, list) and isinstance(found, list) and len(found) == len(expected):
        for index, pair in enumerate(zip(found, expected, strict=True)):
            yield from differences(*pair, (*path, index))
    elif type(found) is not type(expected) or found != expected:
        yield Difference(path, found, expected)


def describe(difference: Difference, event: RawEvent, names: Sequence[str]) -> Flaw:
    """`event` is the expected one, and `names` are those of the seats."""
    path, found, expected = difference
    if place := _card_at(path, event):
        hand, index = place
        wrong = f"{_name_card(hand, index)} is {_show_card(found)}"
        return Flaw(f"{wrong}, but should be {_show_card(expected)}", None, "card", hand, index + 1)
    if path[0] == "winners":
        winners = tuple(names[seat] for seat in event["winners"])
        wrong = f"the wrong winner is named: by the scores, {' and '.join(winners)} won"
        return Flaw(wrong, None, "winner", names=winners)
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)[1:]
    match path:
        case ("deltas", int(seat)):
            words = f"the payment to {name_seat(seat, names)}"
        case ("gains", hand_name, int(seat)):
            words = f"the payment on hand {hand_name} to {name_seat(seat, names)}"
        case ("scores", int(seat)):
            words = f"the score of {name_seat(seat, names)}"
        case ("outcomes", hand_name, "pays"):
            words = f"the payment for each point on hand {hand_name}"
        case _:
            words = f"`{field}`"
    message = f"{words} is {_show(found)}, but should be {_show(expected)}"
    subject, last = _SUBJECTS.get(path[0], "other"), path[-1]
    # Every list among the payments and scores is by seat.
    concerned = (names[last],) if subject != "other" and isinstance(last, int) else ()
    return Flaw(message, None, subject, names=concerned)


def name_seat(seat: int, names: Sequence[str]) -> str:
    return f"seat {seat} ({names[seat]})"


def _card_at(path: Path, event: RawEvent) -> tuple[Hand, int] | None:
    match path:
        case ("card",):
            return event.get("hand", "dealer"), event.get("position", 1) - 1
        case ("field", int(place)):
            return FIELD_HANDS[place], 0
        case ("hands", hand, "cards", int(index)):
            return cast(Hand, hand), index
    return None


def _name_card(hand: str, index: int) -> str:
    return f"the {_ORDINALS[index]} card of {'the dealer' if hand == 'dealer' else f'hand {hand}'}"


def _show_card(card: Any) -> str:
    if type(card) is int and 0 <= card < DECK_SIZE:
        return f"card {card} (rank {rank(card)})"
    return "face down" if card is None else _show(card)


def _show(value: object) -> str:
    if value is _MISSING:
        return "absent"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 80 else text[:79] + "…"
