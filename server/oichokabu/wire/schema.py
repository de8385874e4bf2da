"""What is published of the protocol. The client's types and facts are generated from it."""

from collections.abc import Iterator
from typing import Any, get_args

from msgspec import NODEFAULT, UNSET, Struct, json
from msgspec.structs import fields

from oichokabu.game import rules
from oichokabu.game.cards import HANDS
from oichokabu.game.hands import HandValue, Yaku, multiplier
from oichokabu.game.state import betting_order
from oichokabu.wire import text
from oichokabu.wire.address import Address
from oichokabu.wire.coach import Hint, RoundReview
from oichokabu.wire.commands import CLIENT_FRAME, HostCommand
from oichokabu.wire.contests import ContestView, Ranking
from oichokabu.wire.crowd import CrowdFrame
from oichokabu.wire.frames import ServerFrame
from oichokabu.wire.replay import Replay
from oichokabu.wire.settings import HOST_PATIENCE_SECONDS, REPLAY_MS, Settings
from oichokabu.wire.view import CHAT_KEPT


def socket_schema() -> dict[str, Any]:
    client = CLIENT_FRAME.json_schema()
    commands = client.pop("$defs")
    for shape in commands.values():
        if "type" in shape["properties"]:
            shape["required"] = ["type", *shape.get("required", [])]
    (server, *_), shapes = json.schema_components(
        [ServerFrame | Hint | CrowdFrame | Address | Ranking, ContestView, RoundReview, Replay]
    )
    for struct in _subclasses(Struct):
        if struct.__module__.startswith(("oichokabu.game", "oichokabu.wire")):
            _require_what_is_always_sent(shapes.get(struct.__name__, {}), struct)
    shapes["RoundView"]["properties"]["hands"]["required"] = list(HANDS)
    shapes["RoundSettled"]["properties"]["hands"]["required"] = ["dealer"]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Oicho-Kabu online: WebSocket frames, protocol 1",
        "description": "Later releases may add frames, events, fields and error codes.",
        "anyOf": [{"$ref": "#/$defs/ClientFrame"}, {"$ref": "#/$defs/ServerFrame"}],
        "$defs": {"ClientFrame": client, "ServerFrame": server, **commands, **shapes},
    }


def client_facts() -> dict[str, Any]:
    """What a page must know before it has a room, such as for the settings form and the guide."""
    switches = [
        {**each._asdict(), "numbers": each.numbers and [each.numbers[0], each.numbers[-1]]}
        for each in rules.SWITCHES.values()
    ]
    sizes = range(rules.MIN_SEATS, rules.MAX_SEATS + 1)
    facts = {
        "switches": switches,
        "named_rules": rules.NAMED_RULES,
        "default_settings": Settings(),
        "seats": [rules.MIN_SEATS, rules.MAX_SEATS],
        "max_laps": {seats: min(rules.MAX_LAPS, rules.MAX_ROUNDS // seats) for seats in sizes},
        "betting_order": {
            seats: [betting_order(dealer, seats) for dealer in range(seats)] for seats in sizes
        },
        "starting_score": rules.STARTING_SCORE,
        "multipliers": {
            yaku: multiplier(HandValue(0, yaku), rules.STANDARD) for yaku in get_args(Yaku)
        },
        "max_name": text.MAX_NAME,
        "max_chat": text.MAX_CHAT,
        "chat_kept": CHAT_KEPT,
        "replay_ms": REPLAY_MS,
        "host_patience_seconds": HOST_PATIENCE_SECONDS,
        "host_commands": [
            command.model_fields["type"].default for command in HostCommand.__subclasses__()
        ],
    }
    plain: dict[str, Any] = json.decode(json.encode(facts))
    return plain


def _subclasses(base: type[Struct]) -> Iterator[type[Struct]]:
    for struct in base.__subclasses__():
        yield struct
        yield from _subclasses(struct)


def _require_what_is_always_sent(shape: dict[str, Any], struct: type[Struct]) -> None:
    """msgspec calls any field with a default optional, though that is only for reading."""
    omits = struct.__struct_config__.omit_defaults
    for field in fields(struct):
        has_default = field.default is not NODEFAULT or field.default_factory is dict
        if not (field.required or field.default is UNSET or (omits and has_default)):
            shape.setdefault("required", []).append(field.encode_name)
