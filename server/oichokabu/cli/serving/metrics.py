"""Prometheus metrics, on a port of their own so that no proxy publishes them by accident."""

from collections.abc import Iterable

from prometheus_client import CollectorRegistry, Metric, start_http_server
from prometheus_client.registry import Collector

from oichokabu.cli.serving.ports import CannotListen
from oichokabu.config import Config


def serve_metrics(config: Config, source: Collector) -> None:
    if config.metrics_port is None:
        return
    registry = CollectorRegistry()
    registry.register(source)
    try:
        start_http_server(config.metrics_port, config.metrics_host, registry)
    except (OSError, UnicodeError) as error:
        raise CannotListen(config.metrics_host, config.metrics_port, error, "--metrics-") from error


def merge_by_worker(reports: list[list[Metric]]) -> Iterable[Metric]:
    """Labels samples by worker. A sum would fall when one is replaced, and spoil every rate."""
    merged: dict[str, Metric] = {}
    for worker, report in enumerate(reports):
        for metric in report:
            family = merged.setdefault(
                metric.name, Metric(metric.name, metric.documentation, metric.type, metric.unit)
            )
            family.samples += [
                sample._replace(labels={**sample.labels, "worker": str(worker)})
                for sample in metric.samples
            ]
    return merged.values()
