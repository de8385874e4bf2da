"""How long a table waits: for cards to be shown, a CPU to think and a result to be read."""

from collections.abc import Collection

from msgspec import Struct

from oichokabu.game import events as game
from oichokabu.game.cards import HANDS, Hand
from oichokabu.game.moves import backed_hands
from oichokabu.room.state import Millis, Room, RoomEvent
from oichokabu.wire.frames import Timing
from oichokabu.wire.settings import Pace

CROWD_PICKS_MS = 6000
"""The crowd's time to pick. It is long because a video stream shows the table seconds late."""


class Waits(Struct, frozen=True):
    """`card` and `hand` are the waits for hands that someone is following. The `quick` waits are
    for the other hands, and for bets, which everyone makes at the same time."""

    field: Millis
    card: Millis
    quick_card: Millis
    hand: Millis
    quick_hand: Millis
    thinking: Millis
    reading: Millis

    def halved(self) -> "Waits":
        return Waits(*(getattr(self, name) // 2 for name in self.__struct_fields__))


def _by_pace(normal: Waits) -> dict[Pace, Waits]:
    instant = Waits(0, 0, 0, 0, 0, 0, 0)
    return {"manual": normal, "normal": normal, "fast": normal.halved(), "instant": instant}


_IN_COMPANY = _by_pace(
    Waits(1400, card=600, quick_card=150, hand=1400, quick_hand=1400, thinking=700, reading=6000)
)
_ALONE = _by_pace(
    Waits(800, card=500, quick_card=120, hand=900, quick_hand=300, thinking=120, reading=2500)
)


def waits_in(room: Room) -> Waits:
    return (_IN_COMPANY if _lone_seat(room) is None else _ALONE)[room.settings.pace]


def timing(room: Room, events: Collection[RoomEvent]) -> Timing | None:
    """The time that pages get to show these events, before any clock runs."""
    if room.settings.pace == "instant":
        return None
    waits, followed = waits_in(room), _followed_hands(room)
    each: list[Millis] = []
    hands: dict[Hand, Millis] = {}
    for event in events:
        match event.dealt if isinstance(event, game.FieldCardDealt) else event:
            case game.RoundStarted():
                each.append(waits.field)
            case game.BetPlaced():
                each.append(waits.quick_card)
            case game.CardDealt(hand=hand) | game.HandStood(hand=hand):
                each.append(waits.card if hand in followed else waits.quick_card)
            case game.DealerRevealed():
                each.append(waits.card)
            case game.RoundSettled(hands=shown):
                hands = {h: waits.hand if h in followed else waits.quick_hand for h in shown}
                hands |= {h: 2 * waits.hand for h in shown if shown[h].yaku == "doshippin"}
                each.append(sum(hands.values()))
            case _:
                each.append(0)
    return Timing(each, hands) if any(each) else None


def showing(room: Room, events: Collection[RoomEvent]) -> Millis:
    shown = timing(room, events)
    return sum(shown.events) if shown else 0


def _followed_hands(room: Room) -> Collection[Hand]:
    """Someone alone with CPUs follows only the hands that they have points on."""
    seat = _lone_seat(room)
    if seat is None or room.match is None or seat == room.match.round.dealer:
        return HANDS
    return (*backed_hands([room.match.round.stakes[seat]]), "dealer")


def _lone_seat(room: Room) -> int | None:
    people = [index for index, seat in enumerate(room.seats) if seat and seat.person]
    return people[0] if len(people) == 1 and not room.settings.crowd else None
