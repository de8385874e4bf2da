"""The routes of a contest: opening it, entering it, reading its ranking, and running it."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import JSONResponse
from msgspec import UNSET
from pydantic import BaseModel

from oichokabu.contests.par import par_of
from oichokabu.contests.rankings import Rankings
from oichokabu.contests.store import Contest, ContestStore, NoMoreEntries
from oichokabu.hub import space
from oichokabu.hub.tokens import new_token, person_of
from oichokabu.room.state import SetTable
from oichokabu.store.commits import DAY_MS
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.keys import contest_key, new_codes
from oichokabu.web import limits
from oichokabu.web.bodies import JsonRoute, answer, invalid, json_content
from oichokabu.web.long_work import long_work_of
from oichokabu.web.lookup import Visitor, hub_of
from oichokabu.wire.contests import ContestView
from oichokabu.wire.errors import Refusal
from oichokabu.wire.requests import ContestRequest, EntryRequest
from oichokabu.wire.text import clean_name

router = APIRouter(prefix="/api/contests", route_class=JsonRoute)

_ROWS_SHOWN = 100


class NewContest(BaseModel):
    """`token` is the organiser's."""

    code: str
    token: str


class NewEntry(BaseModel):
    """`entry` is a public id. The rest is for the entrant's table, where they already sit."""

    entry: str
    code: str
    watch_code: str
    token: str


@router.post("", status_code=201)
async def create_contest(request: Request, asked: ContestRequest) -> NewContest:
    """Open a contest. Every setting is optional."""
    try:
        settings = asked.settings
    except Refusal as refusal:
        raise invalid(refusal.message, "laps") from None
    limits.spend(request, limits.CONTESTS_PER_ADDRESS)
    hub, work = hub_of(request), long_work_of(request)
    root, par = None, None
    if asked.cards == "same":
        root = hub.services.new_secret()
        with work.records.place(request):
            par = await work.run(partial(par_of, root, settings))
    lifetime = min(hub.services.lifetimes.usual, DAY_MS)
    while True:
        code, _ = new_codes()
        token = new_token(code)
        contest = Contest(code, person_of(token), settings, root, par)
        async with hub.space.taking(space.ROOM, contest_key(code)):
            if await _store(request).create(contest, lifetime):
                return NewContest(code=code, token=token)


@router.post("/{code}/entries", status_code=201, response_model=NewEntry)
async def enter(request: Request, code: str, asked: EntryRequest) -> NewEntry | Response:
    """Enter under a name, and get a table of your own. 409 if the contest is closed or full."""
    hub, store, contest = hub_of(request), _store(request), await _find(request, code)
    try:
        name = clean_name(asked.name)
    except Refusal as refusal:
        raise invalid(refusal.message, "name", kind=refusal.reason or "value_error") from None
    if hub.services.offends(name):
        raise invalid("That name is not allowed here.", "name", kind="filtered")
    limits.spend(request, limits.ENTRIES_PER_ADDRESS)
    try:
        entry, name = await store.enter(contest.code, name, hub.services.lifetimes.usual)
    except NoMoreEntries as refusal:
        body = {"detail": f"The contest is {refusal.reason}.", "reason": refusal.reason}
        return JSONResponse(body, 409)
    table = SetTable("same" if contest.root else "own", contest.par, None, contest.code, entry)
    try:
        room, token = await hub.create_room(contest.settings, table, root=contest.root, seated=name)
        await store.note_table(contest.code, entry, room.code)
    except (space.ServerFull, StoreUnavailable):
        # Creating the table is what checks for free memory, for the entry too.
        with suppress(StoreUnavailable):
            await store.undo_entry(contest.code, entry, name)
        raise
    return NewEntry(entry=entry, code=room.code, watch_code=room.watch_code, token=token)


@router.get("/{code}", responses={200: json_content(ContestView)})
async def describe_contest(
    request: Request,
    code: str,
    entry: str | None = None,
    every_row: Annotated[bool, Query(alias="all")] = False,
) -> Response:
    """The settings and the first 100 rows. `entry` adds that row. `all` needs the organiser."""
    limits.spend(request, limits.RANKINGS_PER_ADDRESS)
    contest = await (_find_as_organiser if every_row else _find)(request, code)
    return await _described(request, contest, entry, every_row=every_row)


@router.post("/{code}/close", responses={200: json_content(ContestView)})
async def close(request: Request, code: str) -> Response:
    """The organiser freezes the ranking for good. Tables in play go on, but no longer count."""
    limits.spend(request, limits.RANKINGS_PER_ADDRESS)
    contest = await _find_as_organiser(request, code)
    await _store(request).close(contest.code)
    return await _described(request, contest)


@router.delete("/{code}/entries/{entry}", status_code=204)
async def drop(request: Request, code: str, entry: str) -> None:
    """The organiser drops a row of the ranking for good."""
    limits.spend(request, limits.RANKINGS_PER_ADDRESS)
    contest = await _find_as_organiser(request, code)
    # The ranking's hash also has fields such as `#closed`, which must not be dropped as entries.
    if not (entry.isalnum() and await _store(request).drop(contest.code, entry)):
        raise HTTPException(404, "The contest has no such entry.")


async def _described(
    request: Request, contest: Contest, entry: str | None = None, *, every_row: bool = False
) -> Response:
    rankings: Rankings = request.app.state.rankings
    ranked, settings = await rankings.of(contest), contest.settings
    view = ContestView(
        closed=ranked.closed,
        cards="same" if contest.root else "own",
        rules=settings.rules,
        seats=settings.seats,
        laps=settings.laps,
        cpu_level=settings.cpu_level,
        pace=settings.pace,
        entries=len(ranked.rows),
        ranking=ranked.top(len(ranked.rows) if every_row else _ROWS_SHOWN),
        you=UNSET if entry is None else ranked.rows.get(entry),
    )
    return answer(view)


def _store(request: Request) -> ContestStore:
    hub = hub_of(request)
    hub.heartbeat.require_available()
    return ContestStore(hub.store)


async def _find(request: Request, typed: str) -> Contest:
    return await Visitor.of(request).look_up(typed, _store(request).load)


async def _find_as_organiser(request: Request, typed: str) -> Contest:
    contest = await _find(request, typed)
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or person_of(token.strip()) != contest.organiser:
        raise HTTPException(403, "That needs the organiser's token.")
    return contest
