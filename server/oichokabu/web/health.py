"""Probes for proxies and orchestrators."""

import asyncio

from fastapi import APIRouter, Request

from oichokabu.store.connection import TIMEOUT_SECONDS, StoreUnavailable
from oichokabu.tasks import spawn
from oichokabu.web.lookup import hub_of

router = APIRouter()


@router.get("/healthz")
async def alive() -> dict[str, str]:
    """200 while the process runs."""
    return {"status": "ok"}


@router.get("/readyz")
async def ready(request: Request) -> dict[str, str]:
    """200 while Redis takes writes, otherwise 503."""
    heartbeat = hub_of(request).heartbeat
    heartbeat.require_available()
    beat = spawn(heartbeat.beat())
    await asyncio.wait([beat], timeout=TIMEOUT_SECONDS)
    if not (beat.done() and heartbeat.available):
        raise StoreUnavailable("Redis did not answer")
    return {"status": "ok"}
