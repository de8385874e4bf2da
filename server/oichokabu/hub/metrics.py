"""The node's Prometheus metrics."""

from prometheus_client import Counter, Gauge, Histogram

SOCKETS = Gauge("oichokabu_sockets", "Open sockets.")
ROOMS = Gauge("oichokabu_rooms", "Rooms held in memory.")
REDIS_UP = Gauge("oichokabu_redis_up", "1 while Redis takes writes.")
REDIS_MEMORY = Gauge("oichokabu_redis_memory_ratio", "The share of its maxmemory that Redis uses.")
ROOMS_CREATED = Counter("oichokabu_rooms_created", "Rooms created.")
COMMIT_SECONDS = Histogram(
    "oichokabu_commit_seconds",
    "Time to store a change.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2),
)
CONFLICTS = Counter("oichokabu_commit_conflicts", "Commits that had to be made again.")
RESYNCS = Counter("oichokabu_resyncs", "Times that a room's viewers were all sent a snapshot.")
UNREADABLE = Counter("oichokabu_rooms_unreadable", "Rooms found damaged or in a newer format.")
REFUSALS = Counter("oichokabu_refusals", "Error frames sent.", ["code"])
SLOW_CLIENTS = Counter("oichokabu_slow_clients", "Sockets dropped for not reading.")
