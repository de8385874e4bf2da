"""A histogram for something that happens on every move."""

from bisect import bisect_left
from itertools import accumulate
from time import time

from prometheus_client import REGISTRY, Metric
from prometheus_client.core import HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString


class Timings(Collector):
    """prometheus-client's own takes two locks a value. Only the event loop writes to this one."""

    def __init__(self, name: str, documentation: str, buckets: tuple[float, ...]) -> None:
        self._name, self._documentation, self._created = name, documentation, time()
        self._bounds = (*buckets, float("inf"))
        self._counts = [0] * len(self._bounds)
        self._sum = 0.0
        REGISTRY.register(self)

    def observe(self, seconds: float) -> None:
        self._counts[bisect_left(self._bounds, seconds)] += 1
        self._sum += seconds

    def collect(self) -> list[Metric]:
        buckets = zip(map(floatToGoString, self._bounds), accumulate(self._counts), strict=True)
        family = HistogramMetricFamily(self._name, self._documentation, list(buckets), self._sum)
        family.add_sample(f"{self._name}_created", {}, self._created)
        return [family]
