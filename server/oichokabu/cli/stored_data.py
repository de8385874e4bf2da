"""For commands that read a server's data, whether that server is running or not."""

from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from oichokabu.cli.options import fail, load_config

if TYPE_CHECKING:
    from oichokabu.store.rooms import RoomStore

T = TypeVar("T")

DataDir = Annotated[
    str | None, typer.Option(metavar="FOLDER", help="The --data-dir of the server, if it has one.")
]
RedisUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="The --redis-url of the server, if it has one.")
]


def with_store(context: typer.Context, use: Callable[["RoomStore"], Awaitable[T]]) -> T:
    """Runs `use` on the store named by `data_dir` or `redis_url` of the command or its group."""
    import asyncio

    from oichokabu.store.connection import StoreUnavailable
    from oichokabu.store.embedded import EmbeddedRedisError, run_or_join_redis
    from oichokabu.store.rooms import opened

    async def run(url: str) -> T:
        async with opened(url) as store:
            try:
                return await use(store)
            except StoreUnavailable as error:
                raise StoreUnavailable(f"Redis did not carry out the request ({error}).") from None

    own, outer = context.params, context.parent.params if context.parent else {}
    config = load_config(**{key: own[key] or outer.get(key) for key in ("data_dir", "redis_url")})
    url, folder = config.redis_url, config.data_dir
    if not url and not (folder / "redis").is_dir():
        fail(f"No server has kept data in {folder}. Give the server's --data-dir or --redis-url.")
    try:
        with nullcontext(url) if url else run_or_join_redis(folder) as running:
            return asyncio.run(run(running))
    except (EmbeddedRedisError, StoreUnavailable) as error:
        fail(str(error))
