"""Each server process holds one lease, which tells the others that it is alive."""

from typing import NamedTuple

from oichokabu.room.state import Millis, NodeId
from oichokabu.store.keys import LEASES
from oichokabu.store.pipeline import Pipeline, Script

RENEW_EVERY_MS = 1000
LEASE_MS = 5000
_SILENCE_IS_OUTAGE_MS = 2500
# After an outage, a renewal writes this much as a test. A full disk often has room for a lease but
# not for a move, and Redis would then seem to come back and fail again and again.
_TRIAL_BYTES = 32 * 1024

_RENEW = Script.named("lease")


class Renewal(NamedTuple):
    now: Millis
    clock_lead: Millis
    outage_ended: Millis
    live: frozenset[NodeId]
    promised_elsewhere: int


async def renew(
    pipeline: Pipeline, node: NodeId, promised: int = 0, *, was_cut_off: bool, has_written: bool
) -> Renewal:
    """`promised` is the bytes that this node's matches will yet add, for the others to know.

    With `has_written` the time goes to disk too, so that it is never far behind a stored
    deadline: that is how a clock that is set back during a restart gets noticed."""
    flags, trial = (int(was_cut_off), int(has_written)), _TRIAL_BYTES if was_cut_off else 0
    now, lead, outage_ended, live, elsewhere = await pipeline.run(
        _RENEW, (LEASES,), node, *flags, LEASE_MS, _SILENCE_IS_OUTAGE_MS, trial, promised
    )
    return Renewal(now, lead, outage_ended, frozenset(other.decode() for other in live), elsewhere)
