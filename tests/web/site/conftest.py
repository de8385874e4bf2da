from contextlib import AsyncExitStack

import httpx
import pytest
from fastapi import FastAPI, Request

from oichokabu.config import Config
from oichokabu.web.site import addresses, install_site


@pytest.fixture
async def visit(monkeypatch):
    """Gives a visitor to a site with these settings, on a machine at 192.168.1.20."""
    monkeypatch.setattr(addresses, "lan_address", lambda: "192.168.1.20")

    async def visitor(url="http://localhost:8000", peer="127.0.0.1", **settings):
        app = FastAPI(docs_url=None)

        @app.get("/api/visitor")
        async def who(request: Request) -> str:
            return request.client.host

        install_site(app, Config(**settings))
        transport = httpx.ASGITransport(app, client=(peer, 50000))
        return await clients.enter_async_context(
            httpx.AsyncClient(transport=transport, base_url=url)
        )

    async with AsyncExitStack() as clients:
        yield visitor
