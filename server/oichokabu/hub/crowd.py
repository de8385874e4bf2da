"""Crowd play for a room's sockets on this node: their picks, the counts and the results."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from itertools import islice
from typing import cast

from oichokabu.game.cards import Hand
from oichokabu.hub.crowd_scores import CrowdScores, name_of
from oichokabu.hub.fanout import Fanout
from oichokabu.hub.replica import Replica
from oichokabu.hub.services import Services
from oichokabu.hub.viewer import Viewer, encode_frame
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.format import Change, RoomUnreadable
from oichokabu.store.picks import PickStore
from oichokabu.tasks import spawn
from oichokabu.wire.commands import PickHand
from oichokabu.wire.crowd import CrowdPicks, Picked
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import MatchStarted

# This is a little over a second, so that two frames are still a second apart if one is delayed.
_COUNT_EVERY_SECONDS = 1.05
_RETRY_SECONDS = 1
_WELCOMES_AT_A_TIME = 20
_NOBODY = (0, 0, 0, 0)


class _MatchReport:
    """How much of one match this node has sent to its viewers."""

    def __init__(self, picks: PickStore, results: int) -> None:
        self.picks = picks
        self.results = self.exact_counts = self.round = results
        self.counts: dict[int, tuple[int, ...]] = {}
        self.scores: CrowdScores | None = None


class Crowd:
    """This only reads what the room has stored, so it does not need the room's lock."""

    def __init__(
        self, services: Services, replica: Replica, fanout: Fanout, viewers: Collection[Viewer]
    ) -> None:
        self._pipeline, self._clock = services.store.pipeline, services.clock
        self._replica = replica
        self._fanout = fanout
        self._viewers = viewers
        self._to_welcome: dict[Viewer, None] = {}
        self._counting: asyncio.Task[None] | None = None
        self._scoring: asyncio.Task[None] | None = None
        self._start_over(len(replica.archive.results))

    async def pick(self, viewer: Viewer, command: PickHand) -> None:
        if viewer.audience.seat is not None:
            raise Refusal("illegal_move", "Those with a seat bet, and do not pick.")
        picks = self._report.picks
        if not command.is_for(picks.match):
            raise Refusal("wrong_phase", "That match is not being played.")
        try:
            number = await picks.add(viewer.crowd_id, command.round, command.hand)
        except RoomUnreadable as error:
            # Damage to the crowd's key is no reason to close the room.
            raise StoreUnavailable(str(error)) from None
        if number == b"full":
            raise Refusal("rate_limited", "The crowd is full.", "room_crowded")
        if number == b"late":
            raise Refusal("wrong_phase", "The crowd cannot pick in that round now.")
        picked = Picked(command.round, command.hand, name_of(viewer.crowd_id, number))
        self._fanout.send_in_order(viewer, encode_frame(picked))

    def welcome(self, viewer: Viewer) -> None:
        """Call this after a snapshot. It sends the last result, the viewer's pick and the
        counts."""
        self._to_welcome[viewer] = None
        self.follow()
        report = self._report
        report.counts.pop(report.round, None)
        report.exact_counts = max(0, min(report.exact_counts, report.round - 1))

    def follow(self, changes: Sequence[Change] | None = ()) -> None:
        """Call this when the room has changed. `changes` is None if they are not known."""
        room = self._replica.saved.room
        if changes is None:
            self._start_over(len(self._replica.archive.results))
        elif any(type(event) is MatchStarted for change in changes for event in change.events):
            self._start_over(0)
        if room.match:
            self._report.round = room.match.round.number
        if self._counting is None or self._counting.done():
            self._counting = spawn(self._repeat_while_useful(self._send_counts))
        if self._scoring is None or self._scoring.done():
            self._scoring = spawn(self._repeat_while_useful(self._send_scores))

    def _start_over(self, results_sent: int) -> None:
        room = self._replica.saved.room
        picks = PickStore(self._pipeline, room.code, room.match_number)
        self._report = _MatchReport(picks, results_sent)

    async def _repeat_while_useful(self, step: Callable[[_MatchReport], Awaitable[bool]]) -> None:
        """Repeats `step` until it returns False, which means that it found nothing to do."""
        while self._viewers and self._replica.saved.room.crowd_rules:
            try:
                if not await step(self._report):
                    return
            except (StoreUnavailable, RoomUnreadable):
                await self._clock.sleep(_RETRY_SECONDS)

    async def _send_counts(self, report: _MatchReport) -> bool:
        round = report.exact_counts + 1
        if round > report.round:
            return False
        # Only a reading that began after the last bet is sure to be exact.
        closed = self._replica.saved.room.picking != round
        counts = await report.picks.counts(round)
        changed = report is self._report and counts != report.counts.get(round, _NOBODY)
        if closed:
            report.exact_counts = round
        if changed:
            report.counts[round] = counts
            self._fanout.send_to_all(CrowdPicks(round, counts))
        if changed or not closed:
            await self._clock.sleep(_COUNT_EVERY_SECONDS)
        return True

    async def _send_scores(self, report: _MatchReport) -> bool:
        if report.results < len(self._replica.archive.results):
            report.scores = await self._scores(report, report.results + 1)
            report.results += 1
            if report is self._report:
                self._fanout.post(report.scores.frame_for)
        elif not self._to_welcome:
            return False
        elif report.results and report.scores is None:
            report.scores = await self._scores(report, report.results)
        else:
            await self._welcome_some(report)
        return True

    async def _scores(self, report: _MatchReport, round: int) -> CrowdScores:
        rules = self._replica.saved.room.crowd_rules
        assert rules
        scores = CrowdScores(self._replica.archive.results[:round], rules)
        async for picker in report.picks.everyone():
            scores.add(picker)
        return scores

    async def _welcome_some(self, report: _MatchReport) -> None:
        viewers = list(islice(self._to_welcome, _WELCOMES_AT_A_TIME))
        pickers = await report.picks.find([viewer.crowd_id for viewer in viewers])
        if report is not self._report:
            return
        for viewer in viewers:
            del self._to_welcome[viewer]
            picker = pickers.get(viewer.crowd_id)
            if picker and len(picker.picks) == report.round:
                hand = cast(Hand, picker.picks[-1])
                picked = Picked(report.round, hand, name_of(picker.id, picker.number))
                self._fanout.send_in_order(viewer, encode_frame(picked))
            if report.scores:
                self._fanout.send_in_order(viewer, report.scores.frame_for(viewer))
