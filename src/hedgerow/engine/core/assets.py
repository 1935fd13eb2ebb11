"""Assets are JSON files that the build makes from other people's art. They are all in ASCII.

A host that has them on a disk sets a reader. In the page they lie in MicroPython's own file system:
the worker sees a `MissingAsset`, fetches that one file, and makes its call again.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class MissingAsset(Exception):
    """Its message is the asset's name. It is no fault of the user's, so no `HedgerowError`."""


def _read_fetched(name: str) -> str:
    try:
        with open("/lib/hedgerow/vendor/" + name) as file:  # noqa: PTH123
            return file.read()
    except OSError:
        pass
    raise MissingAsset(name)


_reader: Callable[[str], str] = _read_fetched


def set_reader(reader: Callable[[str], str]) -> None:
    """``reader`` gives the text of an asset from its name, such as "art/rabbit.json"."""
    global _reader
    _reader = reader


def read_asset(name: str) -> Any:  # noqa: ANN401
    import json

    return json.loads(_reader(name))
