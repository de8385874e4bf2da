"""The room's one entry: a room, an action and the time give a new room and its events."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, TypeAlias

from oichokabu.game.moves import IllegalMove
from oichokabu.room import (
    chat,
    claims,
    hosting,
    lost_seats,
    matches,
    presence,
    season,
    seating,
    turns,
    waiting,
)
from oichokabu.room.draft import Draft, Sender
from oichokabu.room.gate import access_of
from oichokabu.room.schedule import schedule_play
from oichokabu.room.set_tables import require_allowed
from oichokabu.room.standings import note_holders
from oichokabu.room.state import Millis, Room, RoomEvent
from oichokabu.room.unattended import stop_waiting, watch_host
from oichokabu.wire import commands
from oichokabu.wire.errors import Refusal

Action: TypeAlias = Callable[[Draft], None]

_HANDLERS: dict[type[commands.RoomCommand], Callable[[Draft, Sender, Any], None]] = {
    commands.PlaceBet: turns.make_move,
    commands.DecideThird: turns.make_move,
    commands.BetAhead: turns.bet_ahead,
    commands.AskHint: turns.ask_hint,
    commands.TakeDevice: turns.take_device,
    commands.Next: turns.mark_ready,
    commands.Sit: waiting.sit,
    commands.TakeOver: seating.take_over,
    commands.Rename: seating.rename,
    commands.Leave: seating.leave,
    commands.AddEntropy: seating.add_entropy,
    commands.Wait: waiting.wait,
    commands.MakeRoom: waiting.make_room,
    commands.ShareDevice: presence.share_device,
    commands.TakeBack: presence.take_back,
    commands.ClaimSeat: lost_seats.claim_seat,
    commands.AnswerClaim: claims.answer_claim,
    commands.Start: matches.start,
    commands.EndMatch: matches.end_early,
    commands.Configure: hosting.configure,
    commands.SetTimeLimit: hosting.set_time_limit,
    commands.Pause: hosting.pause,
    commands.Resume: hosting.resume,
    commands.PassHost: hosting.pass_host,
    commands.AllowHints: hosting.allow_hints,
    commands.SetFilter: hosting.set_filter,
    commands.Remove: hosting.remove,
    commands.Lock: hosting.lock,
    commands.NewInvitation: hosting.new_invitation,
    commands.Unseat: season.unseat,
    commands.MergeStandings: season.merge_standings,
    commands.DiscardMatch: season.discard_match,
    commands.ResetStandings: season.reset_standings,
    commands.Say: chat.say,
    commands.React: chat.react,
}
# A page sends these by itself, so they do not show that anyone is looking at it.
_SENT_UNASKED = (commands.AddEntropy, commands.ShareDevice)

# All that `_follow_people` depends on. A move or a held bet changes none of it, so skips that work.
_who_is_where = attrgetter(
    "seating_changes",
    "room.people",
    "room.host",
    "room.match_number",
    "room.ending",
    "room.claims",
    "room.waiting",
    "room.settings",
)


def apply(
    room: Room, action: Action, now: Millis, new_secret: Callable[[], str]
) -> tuple[Room, list[RoomEvent]]:
    """Raises `Refusal` where the action is not allowed. `room` itself is never changed.

    `new_secret` is asked for the next match's root secret, should this change end a match.
    """
    draft = Draft(room, now, new_secret)
    if room.match and not room.holders:  # Format 1 stored no holders.
        note_holders(draft, room.match)
    before = _who_is_where(draft)
    action(draft)
    if _who_is_where(draft) != before:
        _follow_people(draft)
        before = _who_is_where(draft)
    schedule_play(draft)
    if _who_is_where(draft) != before:
        _follow_people(draft)
    if draft.room.claims or room.claims:
        claims.time_claims(draft)
    watch_host(draft)
    return draft.room, draft.events


def handle_command(
    sender: Sender, command: commands.RoomCommand, offends: Callable[[str], bool], draft: Draft
) -> None:
    """The action for a frame that came over the invitation link. `offends` is the text filter."""
    require_allowed(draft.room, sender.person, command)
    access = access_of(draft.room, sender.person)
    if access == "removed":
        raise Refusal("removed", "The host has removed you from this room.")
    if access == "locked_out" and not isinstance(command, commands.ClaimSeat | commands.Leave):
        raise Refusal("locked", "The host has locked this room.")
    from_host = sender.person == draft.room.host
    try:
        _HANDLERS[type(command)](draft, sender, command)
    except IllegalMove as error:
        raise Refusal("illegal_move", str(error)) from None
    if draft.room.filtered:
        chat.check_filter(draft.room, sender, command, offends)
    if from_host and type(command) not in _SENT_UNASKED:
        stop_waiting(draft)


def _follow_people(draft: Draft) -> None:
    waiting.serve_queue(draft)
    presence.keep_host_seated(draft)
    presence.track_absences(draft)
    claims.drop_lapsed_claims(draft)
