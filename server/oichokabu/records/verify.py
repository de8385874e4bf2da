"""Plays a record's moves again on the decks that its secrets give, and compares every event."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct, ValidationError, convert

from oichokabu.game.cards import Hand
from oichokabu.game.deal import Seal, first_dealer, sealed_deal
from oichokabu.game.events import FieldCardDealt, GameEvent
from oichokabu.game.gate import seen_event
from oichokabu.game.moves import Bet, Decide, IllegalMove, Move, Mover, Stakes
from oichokabu.game.play import Step, next_round, play, start_match
from oichokabu.game.rules import (
    MAX_LAPS,
    MAX_ROUNDS,
    MAX_SEATS,
    MIN_SEATS,
    STARTING_SCORE,
    SWITCHES,
    Rules,
)
from oichokabu.game.state import Match
from oichokabu.records.cursor import EventCursor, Fault, Occupant
from oichokabu.records.deals import check_void_round, read_seal, read_secret
from oichokabu.records.reading import RawEvent, Unreadable
from oichokabu.wire.events import PublicEvent
from oichokabu.wire.replay import Replay


class Verified(NamedTuple):
    """`settled` counts the rounds that were played to the end, and `with_entropy` those of them to
    which a player added randomness. `void` says that one more round was dealt but not finished."""

    players: Sequence[Occupant]
    scores: Sequence[int]
    settled: int
    rounds: int
    with_entropy: int
    void: bool
    commitment: str


class _Start(Struct, frozen=True):
    rounds: int
    rules: dict[str, Any]
    players: Annotated[list[Occupant], Meta(min_length=MIN_SEATS, max_length=MAX_SEATS)]
    commitment: str


class _RecordedMove(Struct, frozen=True):
    by: Mover
    stakes: Stakes = (0, 0, 0, 0)
    settled: tuple[Hand, ...] = ()


def verify(events: Sequence[RawEvent]) -> Verified:
    """Raises `Fault` at the first thing that is wrong."""
    return _verify(EventCursor(events))


def replay(events: Sequence[RawEvent]) -> Replay:
    cursor = EventCursor(events)
    try:
        flaw, void = None, _verify(cursor).void
    except Fault as fault:
        flaw, void = fault.flaw, False
    try:
        return Replay(flaw, void, convert(cursor.passed, list[PublicEvent]))
    except (ValidationError, UnicodeError) as error:
        raise Unreadable(f"The file is damaged: {error}") from None


def _verify(cursor: EventCursor) -> Verified:
    start, rules = _begin(cursor)
    match: Match | None = None
    settled = with_entropy = 0
    commitment = start.commitment
    while settled < start.rounds and cursor.result_ahead():
        cursor.round = settled = settled + 1
        seal = read_seal(cursor, commitment)
        commitment = read_secret(cursor, seal)
        match = _play_round(cursor, _deal(start, rules, match, commitment, seal))
        with_entropy += bool(seal.entropy)
    early = settled < start.rounds
    void = early and (match is None or cursor.peek()["type"] != "match_ended")
    if void:
        cursor.round = settled + 1
        scorers = cursor.dealt_to
        read_seal(cursor, commitment)
        check_void_round(cursor, match)
        cursor.dealt_to = scorers
    _end(cursor, early=early)
    return Verified(
        cursor.holders, cursor.scores, settled, start.rounds, with_entropy, void, start.commitment
    )


def _begin(cursor: EventCursor) -> tuple[_Start, Rules]:
    cursor.peek("match_started")
    start = cursor.read(_Start)
    # A switch that the record's release did not have is at its default.
    given = {name: value for name, value in start.rules.items() if name in SWITCHES}
    for name, value in given.items():
        if not SWITCHES[name].allows(value):
            cursor.fail(f"the rules are malformed: `{name}` cannot be {value!r:.40}")
    rules = Rules(**given)
    seats = len(start.players)
    if start.rounds not in range(seats, min(seats * MAX_LAPS, MAX_ROUNDS) + 1, seats):
        cursor.fail(f"{seats} seats play no match of {start.rounds} rounds")
    cursor.players, cursor.scores = start.players, (STARTING_SCORE,) * seats
    cursor.expect({"type": "match_started", "scores": cursor.scores}, {"rules": rules})
    return start, rules


def _deal(start: _Start, rules: Rules, before: Match | None, secret: str, seal: Seal) -> Step:
    deal, seats = sealed_deal(secret, seal.entropy), len(start.players)
    if before:
        return next_round(before, deal)
    dealer = first_dealer(secret, seal.entropy, seats)
    return start_match(rules, seats, start.rounds // seats, dealer, deal)


def _play_round(cursor: EventCursor, dealt: Step) -> Match:
    match, events = dealt
    _compare(cursor, events)
    while match.round.ask:
        try:
            match, events = play(match, *_recorded_move(cursor, match.round.ask.kind))
        except IllegalMove as error:
            cursor.fail(f"this move is illegal. {str(error).rstrip('.')}")
        _compare(cursor, events)
    cursor.scores = match.scores
    return match


def _recorded_move(cursor: EventCursor, asked: str) -> tuple[Move, Mover]:
    kinds = ("bet_placed",) if asked == "bet" else ("card_dealt", "hand_stood")
    kind, made = cursor.peek(*kinds)["type"], cursor.read(_RecordedMove)
    move = Bet(made.stakes) if asked == "bet" else Decide(kind == "card_dealt", made.settled)
    return move, made.by


def _compare(cursor: EventCursor, events: Iterable[GameEvent]) -> None:
    for event in events:
        if shown := seen_event(event, None):
            cursor.expect(shown, event.dealt if isinstance(event, FieldCardDealt) else None)


def _end(cursor: EventCursor, *, early: bool) -> None:
    cursor.round = None
    # Seats may change hands while the last result is up.
    cursor.peek()
    winners = [seat for seat, score in enumerate(cursor.scores) if score == max(cursor.scores)]
    cursor.expect(
        {
            "type": "match_ended",
            "scores": cursor.scores,
            "winners": winners,
            "early": early,
            "players": cursor.players,
        }
    )
    if not cursor.finished:
        cursor.peek()
        cursor.fail("play goes on after the end of the match")
