"""Reaching Redis in each of its shapes: one server, Sentinel or Cluster."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import Connection, Redis, RedisCluster, Sentinel
from redis.asyncio.connection import AbstractConnection, parse_url
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException, RedisError

TIMEOUT_SECONDS = 2.0
REDIS_FAULTS = (RedisError, RedisClusterException, OSError)

_SENTINEL_URL = re.compile(r"(rediss?)\+sentinel://(.*@)?([^/@]+)/([^/?]+)(/\d+)?(\?.*)?")
_SENTINEL_PORT = 26379


class StoreUnavailable(Exception):
    """Redis is away, full or refusing us. A write that raised this may still have been made."""


@dataclass
class Backend:
    client: Redis | RedisCluster
    sentinel: Sentinel | None = None

    @cached_property
    def sharded(self) -> bool:
        return isinstance(self.client, RedisCluster)

    @cached_property
    def _sentinel_pool(self) -> SentinelConnectionPool | None:
        pool = getattr(self.client, "connection_pool", None)
        return pool if isinstance(pool, SentinelConnectionPool) else None

    def server_of(self, key: str) -> str:
        """A name for the server that holds a key now."""
        if not (self.sharded and isinstance(self.client, RedisCluster)):
            return ""
        try:
            node = self.client.get_node_from_key(key)
        except REDIS_FAULTS:
            return ""
        return node.name if node else ""

    async def own_connection(self, key: str) -> AbstractConnection:
        """A connection outside the pool, not yet opened, to the server that holds a key."""
        if not isinstance(self.client, RedisCluster):
            connection: Connection = self.client.connection_pool.make_connection()
            return connection
        # Any command on the key follows redirections, and so brings the slot map up to date.
        await self.client.exists(key)
        node = self.client.get_node_from_key(key)
        if node is None:
            raise RedisClusterException("No node holds the key's slot.")
        return node.connection_class(**node.connection_kwargs)

    def leads_to(self, connection: AbstractConnection, key: str) -> bool:
        """Whether the connection is open and leads to the key's master. A replaced master may keep
        its connections open."""
        if not connection.is_connected:
            return False
        if not isinstance(connection, Connection):
            return True
        if self.sharded:
            return self.server_of(key) == f"{connection.host}:{connection.port}"
        pool = self._sentinel_pool
        return pool is None or bool(pool.owns_connection(connection))

    async def follow_master(self) -> None:
        """Asks Sentinel who is master. A master that has been replaced goes on taking writes for
        some seconds, and those writes are lost."""
        if pool := self._sentinel_pool:
            with suppress(*REDIS_FAULTS):
                await pool.get_master_address()

    async def reconnect(self) -> None:
        if not isinstance(self.client, RedisCluster):
            with suppress(*REDIS_FAULTS):
                await self.client.connection_pool.disconnect(inuse_connections=False)

    async def close(self) -> None:
        for client in [self.client, *(self.sentinel.sentinels if self.sentinel else [])]:
            await client.aclose()


async def connect(url: str) -> Backend:
    try:
        backend = _sentinel(url) if "+sentinel://" in url else _single(url)
    except (ValueError, TypeError):
        raise StoreUnavailable(
            "The Redis URL is not valid. It should look like redis://host:6379, rediss://host, "
            "unix:///path or redis+sentinel://host:26379/service."
        ) from None
    try:
        async with asyncio.timeout(3 * TIMEOUT_SECONDS):
            # A user made by `ACL SETUSER` may use no channels. This finds that out before play.
            await backend.client.publish("oichokabu:check", "")
            if (await backend.client.info("cluster")).get("cluster_enabled"):
                await backend.close()
                backend = Backend(RedisCluster.from_url(url, **_options()))
                await backend.client.initialize()
    except (*REDIS_FAULTS, TypeError) as error:
        await backend.close()
        cause = " ".join(str(error).split()) or "it did not answer in time"
        raise StoreUnavailable(f"Cannot use Redis at {_without_secrets(url)}: {cause}") from None
    return backend


async def check_redis(url: str) -> None:
    await (await connect(url)).close()


def _options() -> dict[str, Any]:
    # Retrying is the pipeline's job: it knows that what it sends is safe to send twice.
    return {
        "protocol": 2,
        "socket_timeout": TIMEOUT_SECONDS,
        "socket_connect_timeout": TIMEOUT_SECONDS,
        "retry": Retry(NoBackoff(), 0),
    }


def _single(url: str) -> Backend:
    return Backend(Redis.from_url(url, **_options()))


def _sentinel(url: str) -> Backend:
    found = _SENTINEL_URL.fullmatch(url)
    if found is None:
        raise ValueError("Not a Sentinel URL.")
    scheme, credentials, hosts, service, database, query = found.groups("")
    options: dict[str, Any] = {**parse_url(f"{scheme}://{credentials}master{database}{query}")}
    del options["host"]
    if options.pop("connection_class", None):
        options["ssl"] = True
    shared = {name: value for name, value in options.items() if name.startswith("ssl")}
    of_sentinels = {**_options(), **shared, "password": options.pop("sentinel_password", None)}
    addresses = [urlsplit(f"//{host}") for host in hosts.split(",")]
    sentinel = Sentinel(
        [(address.hostname or "", address.port or _SENTINEL_PORT) for address in addresses],
        sentinel_kwargs=of_sentinels,
        **{**_options(), **options},
    )
    return Backend(sentinel.master_for(service), sentinel)


def _without_secrets(url: str) -> str:
    return re.sub(r"//.*@", "//", url).partition("?")[0]
