"""Assets are the files of vendor/ that the engine reads: art, the table of characters, and fonts.

A host that has them on a disk sets a reader. A page's worker lends the engine its own.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def ask_worker(module: str, request: str) -> str:
    """Call what web/shared/worker.js lends as a module. If that fails, the worker tells why."""
    answer: str | None = __import__(module).call(request)
    if answer is None:
        raise OSError(request)
    return answer


def _read_in_page(name: str) -> str:
    return ask_worker("assets", name)


_reader: Callable[[str], str] = _read_in_page


def set_reader(reader: Callable[[str], str]) -> None:
    """``reader`` gives the text of an asset from its name, such as "art/rabbit.json"."""
    global _reader
    _reader = reader


def art_file(icon: str) -> str:
    return f"art/{icon}.json"


def read_text(name: str) -> str:
    return _reader(name)


def read_asset(name: str) -> Any:  # noqa: ANN401
    """One that is JSON. They are all in ASCII."""
    import json

    return json.loads(_reader(name))
