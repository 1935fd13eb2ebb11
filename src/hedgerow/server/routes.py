"""The routes under /api/v1. Each is one transaction, committed before its answer is sent."""

import asyncio
import functools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Path, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ..rankings import attempts, players, rules, standings
from ..rankings.database import CONNECTIONS, Database, Row, Session
from ..rankings.errors import Refusal
from . import messages
from .limits import Rate, address_of

DEADLINE = 10.0  # In seconds, for the wait for a thread and the work together.

_threads = ThreadPoolExecutor(CONNECTIONS)


@dataclass
class Service:
    database: Database
    clock: Callable[[], int]
    joining: Rate
    starting: Rate


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _token(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str:
    return given.credentials if given else ""


Shared = Annotated[Service, Depends(_service)]
Token = Annotated[str, Depends(_token)]
Number = Annotated[int, Path(ge=1, le=2**53 - 1)]
Page = Annotated[messages.Paging, Query()]


async def _arrival(service: Shared) -> int:
    """When the request had come in full, before any wait for a thread or the database."""
    return service.clock()


async def _joining(request: Request, service: Shared) -> None:
    service.joining.spend(address_of(request.scope))


async def _starting(token: Token, service: Shared) -> None:
    service.starting.spend(players.fingerprint(token))


def _problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": messages.Problem} for status in statuses}


class _Router(APIRouter):
    """Runs each route on one of the database's threads, within the deadline.

    FastAPI would use a thread too, but a second one to check the answer, and that costs more.
    """

    def add_api_route(self, path: str, endpoint: Callable[..., object], **options: Any) -> None:  # noqa: ANN401
        @functools.wraps(endpoint)
        async def run(**values: object) -> object:
            work = _threads.submit(endpoint, **values)
            try:
                return await asyncio.wait_for(asyncio.wrap_future(work), DEADLINE)
            except TimeoutError:  # Work that has begun may yet be committed, as with a lost reply.
                reason = f"the database did not answer within {DEADLINE:g} s"
                raise Refusal("unavailable", reason) from None

        super().add_api_route(path, run, **options)


router = _Router(responses=_problems(400, 413, 422, 429, 503))


@router.get("/health")
def health(service: Shared) -> messages.Health:
    """Whether the database answers."""
    with service.database.reading() as db:
        db.run("SELECT 1 FROM players LIMIT 1").first()
    return messages.Health()


_SIGNING_UP: dict[str, Any] = {"status_code": 201, "dependencies": [Depends(_joining)]}


@router.post("/players", responses=_problems(403, 409), **_SIGNING_UP)
def join(joining: messages.Joining, service: Shared) -> messages.NewPlayer:
    """Take a nickname."""
    with service.database.writing() as db:
        player, code = players.create(db, joining.name, joining.retry_key)
        token = players.add_device(db, player)
    return messages.NewPlayer(name=player.name, token=token, recovery_code=code)


@router.post("/devices", responses=_problems(403), **_SIGNING_UP)
def recover(recovery: messages.Recovery, service: Shared) -> messages.Device:
    """Sign in on another device. The code stays good."""
    with service.database.writing() as db:
        player = players.with_code(db, recovery.recovery_code)
        return messages.Device(name=player.name, token=players.add_device(db, player))


@router.get("/me", responses=_problems(401))
def show_me(token: Token, service: Shared) -> messages.Me:
    """The player, and any attempt to resume."""
    with service.database.reading() as db:
        return _me(db, players.with_token(db, token, lock=False), service.clock())


@router.patch("/me", responses=_problems(401, 403, 409))
def rename(naming: messages.Naming, token: Token, service: Shared) -> messages.Me:
    with service.database.writing() as db:
        player = players.rename(db, players.with_token(db, token), naming.name)
        return _me(db, player, service.clock())


@router.delete("/me", status_code=204, responses=_problems(401))
def delete_me(token: Token, service: Shared) -> None:
    """Delete the player, with all their devices, attempts and places."""
    with service.database.writing() as db:
        players.delete(db, players.with_token(db, token))


@router.post("/me/recovery-code", responses=_problems(401))
def renew_code(
    token: Token, service: Shared, renewal: messages.Repeatable | None = None
) -> messages.NewCode:
    """Replace the recovery code, and sign out every other device."""
    retry_key = renewal.retry_key if renewal else None
    with service.database.writing() as db:
        code = players.renew_code(db, players.with_token(db, token), token, retry_key)
    return messages.NewCode(recovery_code=code)


@router.post("/me/sign-out", status_code=204, responses=_problems(401))
def sign_out(token: Token, service: Shared) -> None:
    """Forget this device's token."""
    with service.database.writing() as db:
        players.with_token(db, token)
        players.sign_out(db, token)


@router.post("/attempts", dependencies=[Depends(_starting)], responses=_problems(401, 409))
def start(starting: messages.Starting, token: Token, service: Shared) -> messages.Attempt:
    """Start the clock on a fresh board. An open attempt of the same kind is given again."""
    with service.database.writing() as db:
        attempt = attempts.start(db, players.with_token(db, token), starting.kind, service.clock)
    return _attempt(attempt, service.clock())


@router.post("/attempts/{id}/result", responses=_problems(401, 404, 409))
def finish(
    id: Number,
    sent: messages.Turns,
    now: Annotated[int, Depends(_arrival)],
    token: Token,
    service: Shared,
) -> messages.Result:
    """Stop the clock. Sending the same turns again gives the same answer, and scores nothing."""
    with service.database.writing() as db:
        row = attempts.finish(db, players.with_token(db, token), id, sent.turns, now)
    return messages.Result.model_validate({**row._asdict(), "time_ms": row.millis})


@router.post("/attempts/{id}/abandon", status_code=204, responses=_problems(401, 404, 409))
def abandon(id: Number, token: Token, service: Shared) -> None:
    """Give up. The attempt keeps its 0 points."""
    with service.database.writing() as db:
        attempts.abandon(db, players.with_token(db, token), id)


_FOR_ANYONE: dict[str, Any] = {"responses": _problems(401), "openapi_extra": {"security": [{}]}}


@router.get("/tables/rating", **_FOR_ANYONE)
def rating_table(page: Page, token: Token, service: Shared) -> messages.Table:
    """The mean points of each player's latest 20 attempts."""
    return _table(service, rules.RATING, page, token)


@router.get("/tables/race/{day}", **_FOR_ANYONE)
def race_table(
    day: Literal["today", "yesterday"], page: Page, token: Token, service: Shared
) -> messages.Table:
    """The daily race, which changes at 00:00 UTC."""
    moment = service.clock() - (rules.DAY if day == "yesterday" else 0)
    return _table(service, rules.race_ranking(rules.day_of(moment)), page, token)


@router.get("/tables/{size}/{period}", **_FOR_ANYONE)
def size_table(
    size: rules.Size, period: rules.Period, page: Page, token: Token, service: Shared
) -> messages.Table:
    """Each player's best time. Days and weeks are UTC's, and a week starts on Monday."""
    return _table(service, rules.size_ranking(size, period, service.clock()), page, token)


def _attempt(row: Row, now: int) -> messages.Attempt:
    elapsed = max(now - row.started, 0)  # The clock may have been set back.
    return messages.Attempt.model_validate({**row._asdict(), "elapsed_ms": elapsed})


def _me(db: Session, player: players.Player, now: int) -> messages.Me:
    recent = attempts.latest(db, player)
    is_playing = recent and attempts.is_open(recent[0], now)
    return messages.Me(
        name=player.name,
        rating=rules.rating([row.points for row in recent]),
        raced_today=attempts.has_raced(db, player, now),
        open_attempt=_attempt(recent[0], now) if is_playing else None,
    )


def _table(service: Service, ranking: str, page: messages.Paging, token: str) -> messages.Table:
    with service.database.reading() as db:
        me = players.with_token(db, token, lock=False) if token else None
        rows = standings.page(db, ranking, page.offset, page.limit)
        lines = [
            messages.Placing(place=place, name=name, score=abs(score), you=me == (player, name))
            for place, player, name, score, _ in rows
        ]
        you = None
        if me and (own := standings.held_by(db, me.id, [ranking]).get(ranking)):
            place = standings.place(db, ranking, own.score)
            you = messages.Placing(place=place, name=me.name, score=abs(own.score), you=True)
        return messages.Table(players=standings.size(db, ranking), lines=lines, you=you)
