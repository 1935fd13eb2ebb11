"""Files are written whole or not at all, and a failure is told in one line."""

from __future__ import annotations

import codecs
import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ..engine.errors import HedgerowError

AnyPath = str | os.PathLike[str]


class FileError(HedgerowError, OSError):
    """A file cannot be read or written."""


def check_targets(paths: Sequence[AnyPath]) -> list[Path]:
    """Refuse, before any work is done, what plainly cannot be written. Follows symbolic links."""
    targets: dict[str, Path] = {}
    for path in paths:
        with explained("write", path):
            target = Path(path)
            if target.is_dir() or os.fspath(path).endswith(("/", os.sep)):
                raise FileError(f"cannot write {named(path)}: it is a folder, so add a file name")
            if not _is_stream(target):
                target = target.resolve()
            if not target.parent.is_dir():
                raise FileError(f"cannot write {named(path)}: make its folder first")
            if target.exists() and not os.access(target, os.W_OK):
                raise FileError(f"cannot write {named(path)}: it is read-only")
        # Letter case is ignored, as the file systems of Windows and macOS ignore it.
        if str(target).casefold() in targets:
            raise FileError(f"{named(path)} is named twice: give each file its own name")
        targets[str(target).casefold()] = target
    return list(targets.values())


def write_files(files: Sequence[tuple[AnyPath, Iterable[bytes]]]) -> None:
    """Write each file under a spare name, and put them all in place once all are complete."""
    targets = check_targets([path for path, _ in files])
    spares: list[tuple[Path, Path]] = []
    try:
        for target, (path, chunks) in zip(targets, files, strict=True):
            with explained("write", path):
                spare = target
                if not _is_stream(target):
                    spare = target.with_name(f".hedgerow-{os.urandom(6).hex()}.part")
                    spares.append((spare, target))
                with spare.open("wb") as file:
                    file.writelines(chunks)
        for spare, target in spares:
            with explained("write", target):
                if target.exists():
                    shutil.copymode(target, spare)
                spare.replace(target)
    finally:
        for spare, _ in spares:
            if spare.exists():
                spare.unlink()


@contextmanager
def explained(verb: str, path: AnyPath) -> Iterator[None]:
    """Turn the system's complaint about a file into Hedgerow's own error."""
    if "\0" in os.fspath(path):
        raise FileError(f"cannot {verb} {named(path)}: a file name cannot hold a null character")
    try:
        yield
    except FileError:
        raise
    except OSError as error:
        reason = (error.strerror or str(error)).lower()
        if isinstance(error, PermissionError):
            reason += " (is it open in another program?)"
        raise FileError(f"cannot {verb} {named(path)}: {reason}") from error


def decode_text(content: bytes) -> str | None:
    """Text as editors save it: UTF-8, or whatever a byte order mark says. None if it is neither."""
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        return None


def named(path: AnyPath) -> str:
    """A path for a message: in full and as typed, with only unprintable characters escaped."""
    return "'" + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in os.fspath(path)) + "'"


def _is_stream(path: Path) -> bool:
    """A device or a pipe must be written to, never replaced."""
    return path.exists() and not path.is_file()
