"""All that a room remembers between changes. Times are milliseconds on Redis's clock."""

from typing import Literal, TypeAlias

from msgspec import Struct

from oichokabu.game.deal import Contribution, match_commitment
from oichokabu.game.events import Event, SecretEvent
from oichokabu.game.moves import Ask, Limits, Stakes
from oichokabu.game.rules import MAX_ROUNDS, STARTING_SCORE, Rules
from oichokabu.game.state import Match
from oichokabu.wire.events import (
    Claim,
    CoverCause,
    Guest,
    Holder,
    MatchEnded,
    PauseCause,
    PersonId,
    Player,
    PublicEvent,
    SeatKind,
    Standing,
)
from oichokabu.wire.settings import Level, Settings
from oichokabu.wire.view import Cards, Phase

NodeId: TypeAlias = str
Millis: TypeAlias = int
HostWait: TypeAlias = Literal["lobby", "pause", "turn", "result", "rematch"]


class HeldBetChanged(Event, frozen=True, tag="held_bet_changed"):
    """This event is never sent. The seat's person gets a `held` frame or a snapshot for it."""

    seat: int


RoomEvent: TypeAlias = PublicEvent | SecretEvent | HeldBetChanged


class Presence(Struct, frozen=True, omit_defaults=True):
    """The server processes that hold a person's sockets, or since when none has. `claimed_at` is
    when they last asked for a seat."""

    nodes: tuple[NodeId, ...] = ()
    away_since: Millis | None = None
    bot: bool = False
    device: str | None = None
    claimed_at: Millis = 0


class LostSeat(Struct, frozen=True):
    """What someone lost to a claim that nobody answered. `taken_by` has their totals now.
    `took_from` are those who had lost their own totals to this person before."""

    person: PersonId
    seat: int
    name: str
    was_host: bool
    taken_by: PersonId
    took_from: tuple[PersonId, ...] = ()


class SetTable(Struct, frozen=True, omit_defaults=True):
    """A room in which one person plays one match against CPUs. `par` is kept back until its end."""

    cards: Cards
    par: int | None = None
    daily: str | None = None
    contest: str | None = None
    entry: str | None = None


class Seat(Struct, frozen=True, gc=False, omit_defaults=True):
    """A person's seat, or with no `person` a CPU's. `last_score` is shown between matches."""

    name: str
    person: PersonId | None = None
    level: Level | None = None
    away: bool = False
    covered: CoverCause | None = None
    ready: bool = False
    reserved: Guest | None = None
    timeouts: int = 0
    last_score: int = STARTING_SCORE
    held_bet: Stakes | None = None
    hints: bool = False

    @property
    def kind(self) -> SeatKind:
        return "human" if self.person else "cpu"

    @property
    def player(self) -> Player:
        return Player(self.name, self.kind, self.level)

    @property
    def attended(self) -> bool:
        return self.person is not None and not self.away and not self.covered


class Room(Struct, kw_only=True, gc=False, omit_defaults=True):
    """Only a `Draft` assigns to a room, and only to its own copy.

    `people` has the host and those who have or ask for a seat. Spectators stay out of the state,
    so that any number can come and go without a commit. `root_secret` is that of the last round,
    or outside a match that of round `chain_length`. `crowd_rules` are the latest match's, if a
    crowd plays in it: its scores outlast the settings.

    `code` is the first invitation, under which the room is stored, and `invitations` are the later
    ones. `renames` and `grants` count renames and unanswered claims since the latest match began,
    and `absent` has those who have been away ever since. `counted` is what the latest finished
    match added to the standings, for as long as it can be taken out again.
    """

    code: str
    watch_code: str
    settings: Settings
    host: PersonId
    people: dict[PersonId, Presence]
    seats: tuple[Seat | None, ...]
    timers: dict[str, Millis]
    root_secret: str
    commitment: str
    entropy: tuple[Contribution, ...] = ()
    match: Match | None = None
    match_number: int = 0
    rounds: int = 0
    turn: int = 0
    paused: PauseCause | None = None
    ending: MatchEnded | None = None
    standings: tuple[Standing, ...] = ()
    locked: bool = False
    removed: tuple[PersonId, ...] = ()
    claims: tuple[Claim, ...] = ()
    chain_length: int = 30  # Rooms that store no length have this one, so never change it.
    holders: tuple[Holder, ...] = ()
    waiting: tuple[Guest, ...] = ()
    host_wait: HostWait | None = None
    unattended: bool = False
    filtered: bool = False
    crowd_is_picking: bool = False
    crowd_rules: Rules | None = None
    renames: int = 0
    grants: int = 0
    invitations: tuple[str, ...] = ()
    lost_seats: tuple[LostSeat, ...] = ()
    absent: tuple[PersonId, ...] = ()
    counted: tuple[Standing, ...] | None = None
    played_by_a_group: bool = False
    set_table: SetTable | None = None

    @property
    def invitation(self) -> str:
        return self.invitations[-1] if self.invitations else self.code

    @property
    def counted_match(self) -> int | None:
        return None if self.counted is None else self.matches_finished

    @property
    def belongs_to_a_group(self) -> bool:
        """Whether two or more people have finished a match here. Older formats do not note it."""
        return self.played_by_a_group or sum(bool(row.person) for row in self.standings) > 1

    @property
    def ask(self) -> Ask | None:
        """The open turn. The last bettor's turn does not open until the crowd has had its time."""
        if self.match is None:
            return None
        now = self.match.round
        # Two empty stakes are the last bettor's and the dealer's, who never bets.
        return None if self.crowd_is_picking and now.stakes.count(None) == 2 else now.ask

    @property
    def picking(self) -> int | None:
        """The round in which the crowd may pick now."""
        if self.crowd_rules and self.match and self.match.round.stakes.count(None) > 1:
            return self.match.round.number
        return None

    @property
    def limits(self) -> Limits | None:
        """The limits of the open turn, if it asks for a bet."""
        ask = self.ask
        return self.match.limits if self.match and ask and ask.kind == "bet" else None

    @property
    def phase(self) -> Phase:
        return "playing" if self.match else "ended" if self.ending else "lobby"

    @property
    def matches_finished(self) -> int:
        return self.match_number - (self.match is not None)

    @property
    def deadline(self) -> Millis | None:
        return min(self.timers.values()) if self.timers else None

    @property
    def humans(self) -> int:
        count = 0
        for seat in self.seats:
            if seat and seat.person:
                count += 1
        return count

    def seat_of(self, person: PersonId) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat and seat.person == person:
                return index
        return None

    def reservation_of(self, person: PersonId) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat and seat.reserved and seat.reserved.person == person:
                return index
        return None

    def has_place(self, person: PersonId) -> bool:
        return self.seat_of(person) is not None or self.reservation_of(person) is not None

    def lost_seat_of(self, person: PersonId) -> LostSeat | None:
        return next((lost for lost in self.lost_seats if lost.person == person), None)

    def is_waiting(self, person: PersonId) -> bool:
        return any(guest.person == person for guest in self.waiting)

    def shares_device(self, person: PersonId) -> bool:
        device = self.people[person].device
        return device is not None and [p.device for p in self.people.values()].count(device) > 1

    def seated(self, index: int) -> Seat:
        seat = self.seats[index]
        if seat is None:
            raise LookupError(f"Seat {index} is empty.")
        return seat

    def score_at(self, index: int) -> int:
        return self.match.scores[index] if self.match else self.seated(index).last_score


def new_room(
    code: str, watch_code: str, settings: Settings, host: PersonId, secret: str, now: Millis
) -> Room:
    return Room(
        code=code,
        watch_code=watch_code,
        settings=settings,
        host=host,
        people={host: Presence(away_since=now)},
        seats=(None,) * settings.seats,
        timers={},
        root_secret=secret,
        commitment=match_commitment(secret, MAX_ROUNDS),
        chain_length=MAX_ROUNDS,
    )
