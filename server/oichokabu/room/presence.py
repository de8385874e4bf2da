"""Who is here, and what happens when someone is away: a CPU covers their seat, and the host's role
passes to someone else."""

from collections.abc import Collection

from msgspec.structs import replace

from oichokabu.room.draft import Draft, Sender
from oichokabu.room.state import NodeId, Presence, Room
from oichokabu.room.unattended import stop_waiting
from oichokabu.wire.commands import ShareDevice, TakeBack
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import HostChanged, PersonId

COVER_AFTER_MS = 20_000
PASS_HOST_AFTER_MS = 180_000


def admit(draft: Draft, sender: Sender) -> None:
    nodes = draft.room.people.get(sender.person, Presence()).nodes
    if sender.node not in nodes:
        change_person(draft, sender.person, nodes=(*nodes, sender.node), away_since=None)


def change_person(draft: Draft, person: PersonId, **changes: object) -> None:
    people = draft.room.people
    draft.room.people = {**people, person: replace(people.get(person, Presence()), **changes)}


def share_device(draft: Draft, sender: Sender, command: ShareDevice) -> None:
    if sender.person not in draft.room.people:
        raise Refusal("not_seated", "You have no seat.")
    change_person(draft, sender.person, device=command.device)


def attendance_differs(room: Room, node: NodeId, here: Collection[PersonId]) -> bool:
    return any((node in known.nodes) != (person in here) for person, known in room.people.items())


def take_attendance(draft: Draft, node: NodeId, here: Collection[PersonId]) -> None:
    """`node` holds sockets of the people in `here`, and of nobody else."""
    for person, known in draft.room.people.items():
        if person in here:
            admit(draft, Sender(person, node))
        elif node in known.nodes:
            nodes = tuple(other for other in known.nodes if other != node)
            change_person(draft, person, nodes=nodes, away_since=None if nodes else draft.now)


def take_back(draft: Draft, sender: Sender, _: TakeBack) -> None:
    index = draft.require_seat(sender)
    if not draft.room.seated(index).covered:
        raise Refusal("wrong_phase", "No CPU is covering your seat.")
    uncover(draft, index)


def uncover(draft: Draft, index: int) -> None:
    seat = draft.room.seated(index)
    if seat.covered or seat.timeouts:
        draft.change_seat(index, replace(seat, covered=None, timeouts=0))


def make_host(draft: Draft, person: PersonId) -> None:
    draft.room.host = person
    draft.emit(HostChanged(person))
    stop_waiting(draft)


def next_host(room: Room) -> PersonId | None:
    """Who would become host: the first person present, preferring one who is playing.

    It is never a bot, because a bot would not start the next match.
    """
    here = [person for person, known in room.people.items() if known.nodes and not known.bot]
    present = list(filter(room.has_place, here))
    playing = [seat.person for seat in room.seats if seat and seat.attended]
    return next((person for person in playing + present if person in present), None)


def keep_host_seated(draft: Draft) -> None:
    """At an open table, the role passes at once from a host without a seat."""
    room = draft.room
    if room.settings.open_table and not room.has_place(room.host) and (person := next_host(room)):
        make_host(draft, person)


def track_absences(draft: Draft) -> None:
    """Bring the seats' marks and the absence timers in line with `people`."""
    room = draft.room
    asking = {room.host, *(c.person for c in room.claims), *(g.person for g in room.waiting)}
    room.people = {
        person: known
        for person, known in room.people.items()
        if person in asking or room.has_place(person)
    }
    room.timers = {name: due for name, due in room.timers.items() if not name.startswith("cover:")}
    for index, seat in enumerate(room.seats):
        if seat is None or seat.person is None:
            continue
        away_since = room.people[seat.person].away_since
        if seat.away and away_since is None:
            draft.change_seat(index, replace(seat, away=False, covered=None, timeouts=0))
        elif away_since is not None:
            draft.change_seat(index, replace(seat, away=True))
            if room.match and not (seat.covered or room.set_table):
                room.timers[f"cover:{index}"] = away_since + COVER_AFTER_MS
    room.absent = tuple(p for p in room.absent if not room.people.get(p, Presence()).nodes)
    room.timers.pop("host", None)
    host_away_since = room.people[room.host].away_since
    if host_away_since is not None and next_host(room):
        room.timers["host"] = host_away_since + PASS_HOST_AFTER_MS
