"""The error with which the rankings refuse a request."""

from ..engine.core.errors import HedgerowError


class Refusal(HedgerowError):
    """``wait`` is the seconds after which the same request may succeed, if waiting helps."""

    def __init__(self, code: str, message: str, wait: int = 0) -> None:
        super().__init__(message)
        self.code = code
        self.wait = wait
