"""Files are written whole or not at all, and a failure is told in one line.

No output replaces an input. Every file of the user's is read under `explained`, which notes it
for the `keeping_inputs` that is open, and every file is written after `check_targets`.
"""

from __future__ import annotations

import codecs
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO, TypeVar

from ..engine.core.errors import HedgerowError, quote

AnyPath = str | os.PathLike[str]
Read = TypeVar("Read")

_MAX_BYTES = 100_000_000
_LOCKS_OPEN_FILES = os.name == "nt"
# For the real path of each input, its name as it was typed.
_inputs: ContextVar[dict[str, AnyPath]] = ContextVar("inputs")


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


@contextmanager
def keeping_inputs(earlier: Iterable[AnyPath] = ()) -> Iterator[dict[str, AnyPath]]:
    """Within this, no file is replaced that has been read, nor one of the ``earlier`` inputs.

    It gives their real paths. A value that is saved later remembers those as its ``earlier``.
    """
    inputs = dict(_inputs.get({}))
    token = _inputs.set(inputs)
    try:
        for path in earlier:
            note_input(path)
        yield inputs
    finally:
        _inputs.reset(token)


def note_input(path: AnyPath) -> None:
    """For a file that the work depends on, but that it has not read yet."""
    with suppress(ValueError):  # A name with a null character is refused when it is read.
        _inputs.get({}).setdefault(os.path.realpath(at_home(path)), path)


def check_targets(paths: Sequence[AnyPath], earlier: Iterable[AnyPath] = ()) -> list[Path]:
    """Refuse, before any work is done, what cannot be written. Follows symbolic links."""
    with keeping_inputs(earlier) as inputs:
        kept = {_identity(real): name for real, name in inputs.items()}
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
                    _check_replaceable(target, path, kept)
                if target.parent not in folders:
                    _check_folder(target, path)
                    folders.add(target.parent)
        # Letter case is ignored, as the file systems of Windows and macOS ignore it.
        if str(target).casefold() in targets:
            raise FileError(f"{named(path)} is named twice: give each file its own name")
        targets[str(target).casefold()] = target
    return list(targets.values())


def _identity(path: AnyPath) -> object:
    """What all the names of one file share. Some network drives number no files."""
    with suppress(OSError):
        status = Path(path).stat()
        if status.st_ino:
            return status.st_dev, status.st_ino
    return os.path.normcase(path)


def _check_replaceable(target: Path, path: AnyPath, kept: dict[object, AnyPath]) -> None:
    if source := kept.get(_identity(target)):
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
    files: Sequence[tuple[AnyPath, Iterable[bytes]]], earlier: Iterable[AnyPath] = ()
) -> None:
    """Write each file under a spare name, and put them all in place once all are complete."""
    with whole_files([path for path, _ in files], earlier) as opened:
        for path, chunks in files:
            with opened(path) as file:
                file.writelines(chunks)


@contextmanager
def whole_files(
    paths: Sequence[AnyPath], earlier: Iterable[AnyPath] = ()
) -> Iterator[Callable[[AnyPath], AbstractContextManager[BinaryIO]]]:
    """Gives the way to open each of these files. They take their names if the block ends well."""

    @contextmanager
    def opened(path: AnyPath) -> Iterator[BinaryIO]:
        with explained("write", path), spare_of[path].open("wb") as file:
            yield file

    with _spares(check_targets(paths, earlier)) as spares:
        spare_of = dict(zip(paths, spares, strict=True))
        yield opened


@contextmanager
def _spares(targets: Sequence[Path]) -> Iterator[list[Path]]:
    """Gives the paths to write to, and afterwards puts those files in place or removes them."""
    spares = {target: _spare_for(target) for target in targets if not _is_stream(target)}
    try:
        yield [spares.get(target, target) for target in targets]
        try:
            _put_in_place(spares)
        except (KeyboardInterrupt, SystemExit):  # To stop halfway would mix old files with new.
            _put_in_place({target: one for target, one in spares.items() if one.exists()})
            raise
    finally:
        for spare in spares.values():
            if spare.exists():
                spare.unlink()


def _put_in_place(spares: dict[Path, Path]) -> None:
    for target, spare in spares.items():
        with explained("write", target):
            if target.exists():
                shutil.copymode(target, spare)
            spare.replace(target)


@contextmanager
def reserved(path: AnyPath) -> Iterator[None]:
    """Keep other runs from this path, so that what was found there still holds at the end.

    The system frees the lock when its process ends, even if that is killed.
    """
    from filelock import FileLock, Timeout

    target = check_targets([path])[0]
    lock = FileLock(target.with_name(f".{target.name[:50]}.hedgerow-lock"), timeout=0)
    with explained("write", path):
        try:
            lock.acquire()
        except Timeout:
            problem = f"another run of Hedgerow is writing {named(path)}"
            raise FileError(f"{problem}: give this one another place with -o") from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows removes it only on release.
            Path(lock.lock_file).unlink()
        lock.release()


def check_space(path: AnyPath, size: int) -> None:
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
    if verb == "read":
        note_input(path)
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


def from_file(option: str, path: object, read: Callable[[bytes], Read]) -> Read:
    """What ``read`` makes of the file that an option names."""
    if not isinstance(path, str | os.PathLike):
        raise HedgerowError(f"{option} must be the path of a file, not {quote(path)}")
    with explained("read", path), Path(at_home(path)).open("rb") as file:
        return from_open(named(path), file, read)


def from_open(name: str, file: BinaryIO, read: Callable[[bytes], Read]) -> Read:
    """Whatever is wrong with the content is told under the file's ``name``."""
    content = file.read(_MAX_BYTES + 1)
    if len(content) > _MAX_BYTES:
        raise HedgerowError(f"{name}: it is over the limit of 100 MB: give a smaller file")
    try:
        return read(content)
    except HedgerowError as error:
        error.args = (f"{name}: {error}",)
        raise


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
