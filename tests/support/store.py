"""The room store by itself, without a node."""

from contextlib import asynccontextmanager

from oichokabu.store.connection import connect
from oichokabu.store.pipeline import Pipeline
from oichokabu.store.rooms import RoomStore


@asynccontextmanager
async def opened(url):
    pipeline = Pipeline(await connect(url))
    yield RoomStore(pipeline)
    await pipeline.close()
    await pipeline.backend.close()
