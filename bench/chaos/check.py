"""Checks one table's stored commits against its players' moves, and their frames against both."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from msgspec import json

from bench.chaos.ledger import Commit
from bench.chaos.oracle import Moment, replay
from bench.chaos.tables import Table
from bench.chaos.values import Json, Kind, Violation
from bench.chaos.visitor import Visitor


def check_table(table: Table, commits: list[Commit]) -> Iterator[Violation]:
    moments = replay(commits)
    yield from _check_chain(commits)
    yield from _check_moves(table, moments)
    yield from _check_held_bets(moments)
    by_seq = {moment.commit.seq: moment for moment in moments}
    tokens = {visitor.player.token or "" for visitor in table.visitors if visitor.player.invited}
    for visitor in table.visitors:
        forbidden = tokens - {visitor.player.token, ""}
        forbidden |= set() if visitor.player.invited else {table.code}
        yield from _check_frames(visitor, by_seq, forbidden)
    if not table.finished or "ending" not in commits[-1].room:
        yield Violation("stuck", "the match did not end for everyone")


def _check_chain(commits: list[Commit]) -> Iterator[Violation]:
    for before, commit in pairwise(commits):
        if (commit.parent, commit.seq) != (before.revision, before.seq + 1):
            yield Violation("lost", f"commit {commit.seq} was written over {before.seq}")
        if any(event.get("by") for event in commit.events) and not commit.in_history:
            yield Violation("lost", f"commit {commit.seq} is not in the match's history")
    said = Counter(e["text"] for commit in commits for e in commit.events if e["type"] == "chat")
    yield from (Violation("doubled", f"chat {text!r}") for text, n in said.items() if n > 1)


def _check_moves(table: Table, moments: list[Moment]) -> Iterator[Violation]:
    """Each turn opens once and gets one move, which is what its player sent if it says so."""
    players = {visitor.player.seat: visitor.player for visitor in table.visitors}
    turn, match, round, is_open = 0, 0, 0, False
    for event in (event for moment in moments for event, _ in moment.steps):
        if event["type"] == "match_started":
            match = event["match"]
        elif event["type"] == "round_started":
            round = event["round"]
        elif event["type"] == "turn_started":
            if is_open or event["turn"] != turn + 1:
                yield Violation("lost", f"turn {event['turn']} opened without a move in {turn}")
            turn, is_open = event["turn"], True
        elif event.get("by") not in (None, "rule"):
            if not is_open:
                yield Violation("doubled", f"turn {turn} got a second move")
            is_open = False
            if event["by"] == "person" and not players[event["seat"]].sent(
                event, turn, match, round
            ):
                yield Violation("doubled", f"turn {turn} got a move that was not sent for it")


def _check_held_bets(moments: list[Moment]) -> Iterator[Violation]:
    """A held bet stays until it is replaced or placed, whatever else happens."""
    for before, moment in pairwise(moments):
        events = moment.commit.events
        replaced = {e["seat"] for e in events if e["type"] == "held_bet_changed"}
        placed = {e["seat"]: e["stakes"] for e in events if e["type"] == "bet_placed"}
        for seat in range(len(moment.commit.room["seats"])):
            held = before.held_bet(seat)
            if held and seat not in replaced and held != placed.get(seat, moment.held_bet(seat)):
                yield Violation("lost", f"commit {moment.commit.seq} lost a held bet")


def _check_frames(
    visitor: Visitor, moments: dict[int, Moment], forbidden: set[str]
) -> Iterator[Violation]:
    highest = 0
    for socket in visitor.sockets:
        seq, person = None, ""
        for text in socket:
            frame = json.decode(text)
            moment = moments.get(frame.get("seq"))
            secrets = [*forbidden, *(moment.secrets if moment else ())]
            if any(secret.encode() in text for secret in secrets):
                yield Violation("secret", f"a seed, token or code in a {frame['type']} frame")
            if b"held_bet" in text:
                yield Violation("secret", f"a held bet in a {frame['type']} frame")
            if "seq" not in frame:
                continue
            follows = frame["type"] == "snapshot" or frame["seq"] - 1 == seq
            if moment is None or frame["seq"] < highest or not follows:
                yield Violation("lost", f"{frame['type']} {frame['seq']} came after {highest}")
            seq, highest = frame["seq"], max(highest, frame["seq"])
            person = frame["you"]["person"] if "you" in frame else person
            if moment:
                yield from _compare(frame, moment, moment.seat_of(person), visitor.player.invited)


def _compare(frame: Json, moment: Moment, seat: int | None, chats: bool) -> Iterator[Violation]:
    shown: object
    expected: object
    if frame["type"] == "update":
        shown, expected = frame["events"], moment.events_for(seat, chats=chats)
    else:
        view, room = frame["view"], moment.commit.room
        turn = room["turn"] if moment.round.cards and not moment.round.is_over else None
        dealt = view["round"] or {"hands": {}, "values": {}}
        hands = moment.round.hands_for(seat)
        if any(None in hands.get(hand, ()) for hand in dealt["values"]):
            yield Violation("secret", f"snapshot {frame['seq']} has a hidden hand's points")
        shown_turn = view["turn"] and view["turn"]["turn"]
        shown = [dealt["hands"], view["results"], shown_turn, frame["you"]["bet_ahead"]]
        expected = [hands, moment.results, turn, moment.held_bet(seat)]
    if kind := _difference(shown, expected):
        yield Violation(kind, f"{frame['type']} {frame['seq']} is not what was stored for it")


def _difference(shown: object, expected: object) -> Kind | None:
    """`secret` if a value stands where there should be none, and `lost` for anything else."""
    if shown == expected:
        return None
    if isinstance(shown, dict) and isinstance(expected, dict) and shown.keys() == expected.keys():
        # A countdown is adjusted when it is sent, so it may differ from the stored one.
        pairs = [(shown[key], expected[key]) for key in shown if key != "seconds_left"]
    elif isinstance(shown, list) and isinstance(expected, list) and len(shown) == len(expected):
        pairs = list(zip(shown, expected, strict=True))
    else:
        return "secret" if expected is None else "lost"
    kinds = {_difference(*pair) for pair in pairs}
    return "lost" if "lost" in kinds else "secret" if "secret" in kinds else None
