"""The error with which the rankings refuse a request, and its codes."""

from ..engine.core.errors import HedgerowError

# Each code, and the HTTP status that goes with it. A client may rely on both.
STATUSES = {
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
    "too-large": 413,
    "too-often": 429,
    "unavailable": 503,
}


class Refusal(HedgerowError):
    """``wait`` is the seconds after which the same request may succeed, if waiting helps."""

    def __init__(self, code: str, message: str, wait: int = 0) -> None:
        super().__init__(message)
        self.code = code
        self.wait = wait
