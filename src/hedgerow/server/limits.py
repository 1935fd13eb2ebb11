"""Limits on the rate of requests and the size of their bodies, and the API's fixed headers."""

import ipaddress
import json
import math
from collections.abc import Callable, Mapping

from fastapi import HTTPException, Response
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..rankings.errors import Refusal

MAX_BODY = 131_072
MAX_CALLERS = 100_000

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}
# Each refusal's code, and the HTTP status that goes with it. A client may rely on both.
_STATUSES = {
    "signed-out": 401,
    "bad-name": 403,
    "bad-character": 403,
    "bad-code": 403,
    "not-found": 404,
    "name-taken": 409,
    "attempt-open": 409,
    "already-raced": 409,
    "not-solved": 409,
    "already-finished": 409,
    "abandoned": 409,
    "too-often": 429,
    "unavailable": 503,
}


def problem(
    status: int, code: str, message: str, headers: Mapping[str, str] | None = None
) -> Response:
    """Make an error's answer. It is in ASCII, since a message may quote half a surrogate pair."""
    body = json.dumps({"code": code, "message": message})
    return Response(body, status, headers, "application/json")


def refused(error: Refusal) -> Response:
    headers = {"Retry-After": str(error.wait)} if error.wait else {}
    if error.code == "signed-out":
        headers["WWW-Authenticate"] = "Bearer"
    return problem(_STATUSES[error.code], error.code, str(error), headers)


class Rate:
    """A burst, and then a steady rate, for each caller. Used from the event loop alone."""

    def __init__(
        self, what: str, burst: float, per_minute: float, clock: Callable[[], int]
    ) -> None:
        self._what = what
        self._clock = clock
        self._last_reading = clock()
        self._elapsed = 0
        self._gap = 60_000 / per_minute if per_minute else 0
        self._slack = self._gap * burst
        self._paid_until: dict[str, float] = {}  # The longest unseen first.

    def spend(self, caller: str) -> None:
        now = self._now()
        until = max(self._paid_until.get(caller, now), now) + self._gap
        if until - now > self._slack + 1:
            wait = math.ceil((until - now - self._slack) / 1000)
            raise Refusal("too-often", f"too many {self._what}: try again in {wait} s", wait)
        self._paid_until.pop(caller, None)
        self._paid_until[caller] = until
        if len(self._paid_until) > MAX_CALLERS:
            del self._paid_until[next(iter(self._paid_until))]

    def _now(self) -> int:
        """Only the clock's steps forward count, or one back would put every caller in debt."""
        reading = self._clock()
        self._elapsed += max(reading - self._last_reading, 0)
        self._last_reading = reading
        return self._elapsed


def address_of(scope: Scope) -> str:
    """One IPv6 subscriber has a whole /64 to choose from, so that counts as one address."""
    host = str(scope["client"][0]) if scope.get("client") else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or int(address) >> 64)


class Gate:
    """Holds each request to the limits, and gives each answer the fixed headers."""

    def __init__(self, app: ASGIApp, rate: Rate) -> None:
        self._app = app
        self._rate = rate

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BODY:  # FastAPI would take any other exception for bad JSON.
                raise HTTPException(413, f"the body is over the limit of {MAX_BODY:,} bytes")
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        try:
            self._rate.spend(address_of(scope))
        except Refusal as error:
            return await refused(error)(scope, receive, send_with_headers)
        if scope["method"] == "HEAD":  # The HTTP server leaves out the body.
            scope = {**scope, "method": "GET"}
        return await self._app(scope, receive_within_limit, send_with_headers)
