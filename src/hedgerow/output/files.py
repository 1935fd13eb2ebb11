"""Files are written whole or not at all, and a failure is told in one line."""

from __future__ import annotations

import codecs
import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ..engine.core.errors import HedgerowError, quote

AnyPath = str | os.PathLike[str]

_LOCKS_OPEN_FILES = os.name == "nt"


class FileError(HedgerowError, OSError):
    """A file cannot be read or written."""


def at_home(path: AnyPath) -> str:
    """A path with a leading ~/ spelt out, which no spec, library call or Windows shell does."""
    text = os.fspath(path)
    is_home = Path(text).parts[:1] == ("~",)
    return os.path.expanduser(text) if is_home else text  # noqa: PTH111


def font_file(font: object) -> str:
    """The path of the user's font, which is empty if there is none."""
    if font is not None and not isinstance(font, str | os.PathLike):
        raise HedgerowError(f"font must be the path of a file, not {quote(font)}")
    return at_home(font or "")


def check_targets(paths: Sequence[AnyPath], sources: Sequence[AnyPath] = ()) -> list[Path]:
    """Refuse, before any work is done, what cannot be written. Follows symbolic links.

    ``sources`` are the files that the work reads, which must outlast it.
    """
    targets: dict[str, Path] = {}
    folders: set[Path] = set()
    for path in paths:
        with explained("write", path):
            target = Path(path)
            if target.is_dir() or os.fspath(path).endswith(("/", os.sep)):
                raise FileError(f"cannot write {named(path)}: it is a folder, so add a file name")
            if not _is_stream(target):
                target = target.resolve()
                if target.exists():
                    _check_replaceable(target, path, sources)
                if target.parent not in folders:
                    _check_folder(target, path)
                    folders.add(target.parent)
        # Letter case is ignored, as the file systems of Windows and macOS ignore it.
        if str(target).casefold() in targets:
            raise FileError(f"{named(path)} is named twice: give each file its own name")
        targets[str(target).casefold()] = target
    return list(targets.values())


def _check_replaceable(target: Path, path: AnyPath, sources: Sequence[AnyPath]) -> None:
    for source in sources:
        if Path(source).exists() and target.samefile(source):
            problem = f"writing {named(path)} would replace the input {named(source)}"
            raise FileError(f"{problem}: give the output another name")
    if not os.access(target, os.W_OK):
        raise FileError(f"cannot write {named(path)}: it is read-only")
    target.open("r+b").close()  # Windows refuses this while a viewer holds the file.


def _check_folder(target: Path, path: AnyPath) -> None:
    """Only an attempt tells for sure: `os.access` knows nothing of Windows' permissions."""
    if not target.parent.is_dir():
        raise FileError(f"cannot write {named(path)}: make its folder first")
    trial = _spare_for(target)
    try:
        trial.open("wb").close()
    except PermissionError:
        raise closed_folder(path, target.parent) from None
    finally:
        with suppress(OSError):
            trial.unlink()


def closed_folder(path: AnyPath, folder: Path) -> FileError:
    """The error for a path that cannot be made, because the user may not write in this folder."""
    problem = f"you may not write in the folder {named(folder)}"
    return FileError(f"cannot write {named(path)}: {problem}, so choose another")


def _spare_for(target: Path) -> Path:
    return target.with_name(f".hedgerow-{os.urandom(6).hex()}.part")


def write_files(
    files: Sequence[tuple[AnyPath, Iterable[bytes]]], sources: Sequence[AnyPath] = ()
) -> None:
    """Write each file under a spare name, and put them all in place once all are complete."""
    paths = [path for path, _ in files]
    with _spares(check_targets(paths, sources)) as spares:
        for spare, (path, chunks) in zip(spares, files, strict=True):
            with explained("write", path), spare.open("wb") as file:
                file.writelines(chunks)


@contextmanager
def whole_file(path: AnyPath) -> Iterator[BinaryIO]:
    """An open file for a writer that must seek. It takes its name only if the block ends well."""
    with (
        _spares(check_targets([path])) as (spare,),
        explained("write", path),
        spare.open("wb") as file,
    ):
        yield file


@contextmanager
def _spares(targets: Sequence[Path]) -> Iterator[list[Path]]:
    """Gives the paths to write to, and afterwards puts those files in place or removes them."""
    spares = {target: _spare_for(target) for target in targets if not _is_stream(target)}
    try:
        yield [spares.get(target, target) for target in targets]
        for target, spare in spares.items():
            with explained("write", target):
                if target.exists():
                    shutil.copymode(target, spare)
                spare.replace(target)
    finally:
        for spare in spares.values():
            if spare.exists():
                spare.unlink()


def check_room(path: AnyPath, size: int) -> None:
    """Refuse a file of so many bytes if its disk has less free. An old one stays until the end."""
    if _is_stream(Path(path)):
        return
    try:
        disk = shutil.disk_usage(Path(path).resolve().parent)
    except OSError:
        return
    if disk.total and size > disk.free:  # Some network drives give 0 for both.
        problem = f"{named(path)} needs {_amount(size)}, and its disk has {_amount(disk.free)} free"
        raise FileError(f"{problem}: ask for less, or write it elsewhere")


def _amount(size: int) -> str:
    return f"{size / 1e9:,.1f} GB" if size >= 1e9 else f"{size / 1e6:.1f} MB"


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
        if isinstance(error, PermissionError) and _LOCKS_OPEN_FILES:
            with suppress(OSError):
                if Path(path).is_file():
                    reason += " (is it open in another program?)"
                elif verb == "read" and Path(path).is_dir():
                    reason = "it is a folder"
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
