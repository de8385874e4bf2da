"""Keeps a view current from the events of updates, as a client does."""

from typing import Any, TypeAlias

from msgspec.structs import asdict, replace

from oichokabu.game import events as game
from oichokabu.game.cards import FIELD_HANDS, Card, Hand
from oichokabu.game.hands import HandValue
from oichokabu.game.moves import MoveMade
from oichokabu.game.view import RoundView
from oichokabu.wire import events as table
from oichokabu.wire.events import PublicEvent
from oichokabu.wire.view import SeatView, TurnView, View, chat_after

_SeatEvent: TypeAlias = table.SeatTaken | table.SeatLeft | table.SeatChanged | table.SeatRenamed
_CLOCKS: dict[type, str] = {
    table.ResultHeld: "result_seconds_left",
    table.CrowdClockChanged: "crowd_seconds_left",
    table.ClaimClockChanged: "claim_seconds_left",
}


def follow(view: View, event: PublicEvent) -> View:
    if isinstance(event, game.OpenEvent):
        return _follow_round(view, event)
    if isinstance(event, _SeatEvent):
        return replace(view, seats=_put(view.seats, event.seat, _seat_after(view, event)))
    return replace(view, chat=chat_after(view.chat, event), **_changed_fields(view, event))


def _seat_after(view: View, event: _SeatEvent) -> SeatView | None:
    fields = asdict(event)
    seat = view.seats[fields.pop("seat")]
    if isinstance(event, table.SeatTaken):
        return SeatView(**fields)
    return replace(seat, **fields) if seat and fields else None


def _changed_fields(view: View, event: PublicEvent) -> dict[str, Any]:
    match event:
        case table.TurnStarted():
            return {"turn": TurnView(**asdict(event))}
        case table.ClockChanged() if view.turn:
            return {"turn": replace(view.turn, seconds_left=event.seconds_left)}
        case table.ResultHeld() | table.CrowdClockChanged() | table.ClaimClockChanged():
            return {_CLOCKS[type(event)]: event.seconds_left}
        case table.HostChanged():
            return {"host": event.person}
        case table.SettingsChanged():
            seats = (*view.seats, *[None] * event.settings.seats)[: event.settings.seats]
            return {**asdict(event), "seats": seats}
        case table.MatchStarted():
            return {
                "phase": "playing",
                "match": event.match,
                "rounds": event.rounds,
                "seats": _scored(view, event.scores),
                "results": (),
                "ending": None,
            }
        case table.MatchEnded():
            return {**_between_rounds(view), "phase": "ended", "round": None, "ending": event}
        case (
            table.PauseChanged()
            | table.LockChanged()
            | table.ClaimsChanged()
            | table.DealCommitted()
            | table.StandingsChanged()
            | table.UnattendedChanged()
            | table.WaitingChanged()
            | table.HoldersChanged()
            | table.FilterChanged()
        ):
            return asdict(event)
    return {}


def _follow_round(view: View, event: game.OpenEvent) -> View:
    if isinstance(event, game.RoundStarted):
        hands: dict[Hand, tuple[Card | None, ...]] = {
            hand: (card,) for hand, card in zip(FIELD_HANDS, event.field, strict=True)
        }
        hands["dealer"] = (None,)
        stakes = (None,) * len(view.seats)
        dealt = RoundView(
            event.round, event.dealer, stakes, hands, {}, {}, (), event.seal, event.limits
        )
        return replace(view, **_between_rounds(view), round=dealt)
    if view.round is None:
        raise ValueError(f"{type(event).__name__} came outside a round.")
    view = replace(view, turn=None, round=_round_after(view.round, event))
    if isinstance(event, game.BetPlaced) and (seat := view.seats[event.seat]):
        return replace(view, seats=_put(view.seats, event.seat, replace(seat, bet_ready=False)))
    if isinstance(event, game.RoundSettled):
        return replace(view, seats=_scored(view, event.scores), results=(*view.results, event))
    return view


def _round_after(now: RoundView, event: game.OpenEvent) -> RoundView:
    match event:
        case game.BetPlaced():
            moves = (*now.moves, MoveMade(event.seat, None, event.by))
            return replace(now, stakes=_put(now.stakes, event.seat, event.stakes), moves=moves)
        case game.CardDealt():
            made = [MoveMade(event.seat, event.hand, event.by)] if event.by else []
            return replace(
                now,
                hands={**now.hands, event.hand: (*now.hands[event.hand], event.card)},
                values={**now.values, event.hand: event.value} if event.value else now.values,
                deciders={**now.deciders, event.hand: event.seat},
                moves=(*now.moves, *made),
                settled=event.split_off,
            )
        case game.HandStood():
            return replace(now, moves=(*now.moves, MoveMade(event.seat, event.hand, event.by)))
        case game.DealerRevealed():
            return replace(now, hands={**now.hands, "dealer": (event.card,)})
        case game.RoundSettled():
            shown = event.hands.items()
            return replace(
                now,
                hands={**now.hands, **{hand: held.cards for hand, held in shown}},
                values={hand: HandValue(held.points, held.yaku) for hand, held in shown},
            )
    return now


def _between_rounds(view: View) -> dict[str, Any]:
    seats = tuple(seat and replace(seat, ready=False) for seat in view.seats)
    return {"seats": seats, "turn": None, "result_seconds_left": None, "crowd_seconds_left": None}


def _scored(view: View, scores: tuple[int, ...]) -> tuple[SeatView | None, ...]:
    pairs = zip(view.seats, scores, strict=True)
    return tuple(seat and replace(seat, score=score) for seat, score in pairs)


def _put(items: tuple[Any, ...], index: int, item: object) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])
