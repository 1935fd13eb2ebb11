"""The rankings API: its routes, its limits, and one shape for every error."""

import logging
from collections.abc import Callable

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException

from ..rankings import rules
from ..rankings.database import Database
from ..rankings.errors import Refusal
from .limits import Gate, Rate, problem, refused
from .routes import Service, router

PREFIX = "/api/v1"

_log = logging.getLogger("hedgerow")


def create_api(
    database: Database, rates: float = 1, clock: Callable[[], int] = rules.now
) -> FastAPI:
    """``rates`` multiplies every rate limit, and 0 lifts them."""
    api = FastAPI(
        title="Hedgerow rankings",
        version="1",
        # Relative to openapi.json, so that it holds under any path that a proxy adds. It names all
        # of the prefix for tools, such as schemathesis, that resolve it from the host's root.
        servers=[{"url": f"../..{PREFIX}"}],
        root_path_in_servers=False,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    api.include_router(router)

    def rate(what: str, burst: int, per_minute: int) -> Rate:
        return Rate(what, burst * rates, per_minute * rates, clock)

    # A class of 40 behind one address can all join three times over, and make a request a second.
    joining = rate("sign-ups from this address", 120, 2)
    api.state.service = Service(database, clock, joining, rate("new attempts", 30, 20))
    api.add_middleware(GZipMiddleware, compresslevel=4)
    api.add_middleware(Gate, rate=rate("requests from this address", 1200, 2400))
    api.exception_handler(Refusal)(_refused)
    api.exception_handler(RequestValidationError)(_invalid)
    api.exception_handler(HTTPException)(_unread)
    return api


async def _refused(request: Request, error: Refusal) -> Response:
    if error.code == "unavailable":  # The reason is for the operator alone, and is told once.
        if getattr(request.app.state, "last_trouble", None) != str(error):
            request.app.state.last_trouble = str(error)
            _log.warning("hedgerow: %s", error)
        error = Refusal("unavailable", "the database is unavailable", wait=5)
    return refused(error)


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"]))[:80]
    if isinstance(error.body, bytes):
        return problem(422, "invalid", "send the body as JSON, with Content-Type: application/json")
    if first["type"] == "json_invalid":
        fault = f"{first['ctx']['error'].removesuffix(' at')} at character {first['loc'][1] + 1}"
        return problem(422, "invalid", f"the body is not valid JSON: {fault}")
    if first["type"] == "extra_forbidden" and first["loc"][0] == "query":
        return problem(422, "invalid", f"{place}: a table takes offset and limit")
    return problem(422, "invalid", f"{place}: {first['msg']}")


async def _unread(request: Request, error: HTTPException) -> Response:
    """A request that reached no route, or whose body could not be read."""
    if error.status_code == 404:
        return problem(404, "not-found", "there is no such route: openapi.json lists them")
    if error.status_code == 413:
        return problem(413, "too-large", error.detail)
    if error.status_code != 405:
        return problem(error.status_code, "invalid", "the body is not JSON in UTF-8")
    # Starlette names the methods of only the first route that has the path.
    path = request.scope["path"].removeprefix(request.scope["root_path"])
    routes = [r for r in router.routes if isinstance(r, APIRoute) and r.path_regex.match(path)]
    methods = {method for route in routes for method in route.methods or ()} or {"GET"}
    allowed = ", ".join(sorted(methods | {"HEAD"} if "GET" in methods else methods))
    return problem(405, "wrong-method", f"this route takes {allowed}", {"Allow": allowed})
