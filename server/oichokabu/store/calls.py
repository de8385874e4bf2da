"""What waits in the pipeline: a command, or one run of a script on behalf of many callers."""

import asyncio
import hashlib
from importlib.resources import files
from string import Template
from typing import Any, TypeAlias

from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.direct import Argument, Command
from oichokabu.store.format import RoomUnreadable

Reply: TypeAlias = "asyncio.Future[Any]"


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()

    @classmethod
    def named(cls, name: str, **constants: int | str) -> "Script":
        """`constants` fill each `$NAME`, which spares sending them with every call."""
        source = (files("oichokabu.store") / "lua" / f"{name}.lua").read_text("utf-8")
        return cls(Template(source).substitute(constants))


class Call:
    """A command by its name, or a script."""

    __slots__ = ("action", "arguments", "keys", "replies")

    def __init__(self, action: str | Script) -> None:
        self.action = action
        self.keys: list[str] = []
        self.arguments: list[Argument] = []
        self.replies: list[Reply] = []

    def add(self, keys: tuple[str, ...], arguments: tuple[Argument, ...]) -> Reply:
        self.keys += keys
        self.arguments += arguments
        reply: Reply = asyncio.Future()
        self.replies.append(reply)
        return reply

    def command(self, *, with_source: bool) -> Command:
        action, keys = self.action, self.keys
        if isinstance(action, str):
            return (action, *keys, *self.arguments)
        start = ("EVAL", action.source) if with_source else ("EVALSHA", action.sha)
        return (*start, len(keys), *keys, *self.arguments)

    @property
    def awaited(self) -> bool:
        return not all(reply.done() for reply in self.replies)

    def settle(self, answer: Any) -> None:
        self._settle_each([answer] * len(self.replies))

    def _settle_each(self, answers: list[Any]) -> None:
        for reply, answer in zip(self.replies, answers, strict=True):
            if reply.done():
                continue
            if not isinstance(answer, Exception):
                reply.set_result(answer)
            elif is_damage(answer):
                reply.set_exception(RoomUnreadable("damaged: a key has the wrong type"))
            else:
                reply.set_exception(StoreUnavailable(type(answer).__name__))


class JointCall(Call):
    """Its script gets the callers' keys and arguments end to end, and answers each in a list."""

    __slots__ = ()

    def settle(self, answer: Any) -> None:
        self._settle_each(answer if type(answer) is list else [answer] * len(self.replies))


def is_damage(error: Exception) -> bool:
    """Such an error is one key's trouble, and no outage."""
    return "WRONGTYPE" in str(error)
