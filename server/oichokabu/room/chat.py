"""Messages and reactions, and the filter on what people write."""

from collections.abc import Callable

from oichokabu.room.draft import Draft, Sender
from oichokabu.room.names import distinct_name
from oichokabu.room.state import Room
from oichokabu.wire.commands import React, RoomCommand, Say
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import Reacted, Said
from oichokabu.wire.text import clean_chat, clean_name


def say(draft: Draft, sender: Sender, command: Say) -> None:
    seat, name = _speaker(draft.room, sender, command.name)
    draft.emit(Said(sender.person, seat, name, clean_chat(command.text)))


def react(draft: Draft, sender: Sender, command: React) -> None:
    seat, name = _speaker(draft.room, sender, command.name)
    draft.emit(Reacted(sender.person, seat, name, command.reaction))


def check_filter(
    room: Room, sender: Sender, command: RoomCommand, offends: Callable[[str], bool]
) -> None:
    name, text = getattr(command, "name", None), getattr(command, "text", None)
    if isinstance(command, Say | React) and room.has_place(sender.person):
        name = None  # They speak under their seat's name.
    # The cleaned text is checked, as dropping a control character can join the halves of a word.
    if (name and offends(clean_name(name))) or (text and offends(clean_chat(text))):
        raise Refusal("bad_message", "The room's filter does not allow that.", "filtered")


def _speaker(room: Room, sender: Sender, given: str | None) -> tuple[int | None, str | None]:
    if (index := room.seat_of(sender.person)) is not None:
        return index, room.seated(index).name
    if (index := room.reservation_of(sender.person)) is not None:
        guest = room.seated(index).reserved
        return None, guest.name if guest else None
    return None, distinct_name(clean_name(given), room, sender.person) if given else None
