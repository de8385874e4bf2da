"""The facts about this server that the privacy page shows. The page's text is in the client."""

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from oichokabu.config import Config
from oichokabu.store.commits import DAY_MS
from oichokabu.store.lifetimes import Lifetimes


class Privacy:
    def __init__(self, config: Config) -> None:
        room_ms, group_ms = Lifetimes.of(config.room_days)
        self._facts = {
            "room_ms": room_ms,
            "group_ms": group_ms,
            "lobby_ms": min(room_ms, DAY_MS),
            "feedback": not config.no_feedback,
            "tunnel": config.share,
            # Notepad may start a file with a byte order mark.
            "notice": config.notice.read_text("utf-8-sig").strip() if config.notice else "",
        }

    async def facts(self, request: Request) -> Response:
        return JSONResponse(self._facts)
