from prometheus_client import REGISTRY, Histogram

from oichokabu.hub.timings import Timings


def test_it_reports_what_the_librarys_histogram_would():
    ours = Timings("waits", "Waits.", buckets=(0.001, 0.5, 2))
    REGISTRY.unregister(ours)
    theirs = Histogram("waits", "Waits.", buckets=(0.001, 0.5, 2), registry=None)

    for seconds in (0, 0.001, 0.0011, 0.5, 2, 7):
        ours.observe(seconds)
        theirs.observe(seconds)

    (*our_samples, our_start), (*their_samples, their_start) = (
        family.samples for meter in (ours, theirs) for family in meter.collect()
    )
    assert our_samples == their_samples
    assert our_start.name == their_start.name
