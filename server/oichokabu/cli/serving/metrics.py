"""Prometheus metrics, on a port of their own so that no proxy publishes them by accident."""

import contextlib
import os
import time
from collections.abc import Iterable
from pathlib import Path

from prometheus_client import REGISTRY, Metric, start_http_server, write_to_textfile
from prometheus_client.parser import text_string_to_metric_families
from prometheus_client.registry import CollectorRegistry

from oichokabu.cli.serving.ports import CannotListen
from oichokabu.config import Config

_STALE_SECONDS = 5


def serve_metrics(config: Config) -> None:
    if config.metrics_port is None:
        return
    registry = REGISTRY
    if config.workers > 1 and config.run_folder:
        registry = CollectorRegistry()
        registry.register(_Workers(config.run_folder))
    try:
        start_http_server(config.metrics_port, config.metrics_host, registry)
    except (OSError, UnicodeError) as error:
        raise CannotListen(config.metrics_host, config.metrics_port, error, "--metrics-") from error


def report_metrics(config: Config) -> None:
    """Writes a worker's metrics to a file, for the parent process to serve.

    The library's own multiprocess mode is of no use here, as its gauges cannot call a function.
    """
    if config.metrics_port and config.run_folder:
        with contextlib.suppress(OSError):
            write_to_textfile(str(config.run_folder / f"{os.getpid()}.prom"), REGISTRY)


class _Workers:
    """Labels samples by worker. A sum would fall when a worker is replaced, and spoil rates."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def collect(self) -> Iterable[Metric]:
        merged: dict[str, Metric] = {}
        for report in self._folder.glob("*.prom"):
            if time.time() - report.stat().st_mtime < _STALE_SECONDS:
                for metric in text_string_to_metric_families(report.read_text()):
                    for sample in metric.samples:
                        sample.labels["worker"] = report.stem
                    if merged.setdefault(metric.name, metric) is not metric:
                        merged[metric.name].samples += metric.samples
        return merged.values()
