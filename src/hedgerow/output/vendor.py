"""Other people's files, which the build fetches: the pages' libraries, fonts and art."""

from pathlib import Path

from ..engine.core.errors import HedgerowError

FOLDER = Path(__file__).parent.parent / "vendor"


def vendor_file(name: str) -> Path:
    path = FOLDER / name
    if not path.is_file():
        raise HedgerowError(f"{name} is missing from this copy of Hedgerow: install it again")
    return path


def vendor_text(name: str) -> str:
    return vendor_file(name).read_text(encoding="utf-8")
