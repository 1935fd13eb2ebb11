"""The user's own files survive, and what cannot be written is refused before the work."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

import pytest
from checks import assert_refused, call
from PIL import Image

import hedgerow
from hedgerow import HedgerowError

BATCH = ("maze", "--count", 2, "--size", "4x4", "-o", ".")
PACK = ("book", "--count", 1, "--pack", "a4", "--size", "5x5")


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def refuse(folder: Path, arguments: tuple[object, ...], *words: str) -> None:
    before = contents(folder)
    assert_refused(call(*arguments, cwd=folder), *words)
    assert contents(folder) == before


@contextmanager
def denied(folder: Path) -> Iterator[None]:
    """As if its files could not be written, which permissions cannot arrange for every user."""
    real = Path.open

    def guarded(path: Path, mode: str = "r", *rest: Any, **options: Any) -> Any:
        if path.parent == folder.resolve() and mode not in ("r", "rb"):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, mode, *rest, **options)

    with mock.patch.object(Path, "open", guarded):
        yield


@pytest.mark.parametrize(
    "arguments",
    [
        "maze --mask logo.png -o logo.png",
        "maze --mask logo.png -o ./sub/../logo.png",
        "maze --mask logo.png -o linked.png",
        "maze --mask logo.png -o maze.svg --solution logo.png",
        "maze --from saved.json -o saved.json",
        "maze --mask mask.zip --count 2 -o mask.zip",
        "book spec.csv --list spec.csv",
        "book spec.csv --font font.pdf -o font.pdf",
    ],
)
def test_no_output_replaces_an_input(tmp_path: Path, arguments: str) -> None:
    (tmp_path / "sub").mkdir()
    Image.new("L", (9, 9)).save(tmp_path / "logo.png")
    os.link(tmp_path / "logo.png", tmp_path / "linked.png")
    hedgerow.generate(3, 3).save(tmp_path / "saved.json")
    (tmp_path / "mask.zip").write_text("###\n###")
    (tmp_path / "spec.csv").write_text('count = 1\npack = "a4"')
    (tmp_path / "font.pdf").write_text("a font")
    refuse(tmp_path, tuple(arguments.split()), "would replace the input")


def test_the_library_keeps_the_mask(tmp_path: Path) -> None:
    (mask := tmp_path / "mask.txt").write_text("###\n###")
    with pytest.raises(HedgerowError, match="would replace the input"):
        hedgerow.generate(mask=mask).save(mask)
    assert mask.read_text() == "###\n###"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("index.csv", "pupil,mark\n"),
        ("index.csv", ""),
        ("index.csv", 'maze,recipe,estimate\n1,"4x4/1",2.0,too easy\n'),
        ("maze-001.png", "mine"),
        ("Solution-002.PNG", "mine"),
    ],
)
def test_a_batch_replaces_no_foreign_file(tmp_path: Path, name: str, text: str) -> None:
    (tmp_path / name).write_text(text)
    refuse(tmp_path, BATCH, f"its own {name.lower()}")


def test_a_second_batch_orphans_nothing(tmp_path: Path) -> None:
    (tmp_path / "maze-2024.pdf").write_text("mine")
    for sheet in (1, 5):
        assert call(*BATCH, "--format", "svg", "--sheet", sheet, cwd=tmp_path).returncode == 0
    refuse(tmp_path, (*BATCH, "--format", "json", "--sheet", 9), "maze-001.svg of another run")
    assert call(*BATCH, "--format", "json", "--sheet", 5, cwd=tmp_path).returncode == 0
    assert hedgerow.load(tmp_path / "maze-002.json").recipe == "4x4/6"
    assert "4x4/6" in (tmp_path / "index.csv").read_text()
    again = ("maze", "--count", 2, "-o", ".", "--format", "json", "--from", "maze-001.json")
    refuse(tmp_path, again, "would replace the input")


def test_a_book_with_no_name_replaces_only_a_book(tmp_path: Path) -> None:
    for _ in range(2):
        assert call(*PACK, cwd=tmp_path).returncode == 0
    (tmp_path / "book.pdf").write_bytes(b"%PDF-1.4 a novel")
    refuse(tmp_path, PACK, "did not make it", "-o")
    assert call(*PACK, "-o", "book.pdf", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "work"),
    [
        (PACK, "hedgerow.output.book.pdf.interior_pdf"),
        (("maze", "-o", "a.pdf"), "hedgerow.cli.maze.build"),
        (BATCH, "hedgerow.output.batch.build"),
        (("stream", "--size", "9x9", "-o", "a.png"), "hedgerow.cli.stream.to_bitmap"),
    ],
)
def test_a_closed_folder_is_named_before_the_work(
    tmp_path: Path, arguments: tuple[object, ...], work: str
) -> None:
    with denied(tmp_path), mock.patch(work, side_effect=AssertionError):
        refuse(tmp_path, arguments, "may not write in the folder")


@pytest.mark.parametrize("output", ["sub", "sub/deeper"])
def test_a_batch_names_the_closed_folder_above_its_own(tmp_path: Path, output: str) -> None:
    real = os.mkdir

    def guarded(path: Path, *rest: Any) -> None:
        if Path(path).resolve().parent == tmp_path.resolve():
            raise PermissionError(errno.EACCES, "Permission denied", os.fspath(path))
        real(path, *rest)

    with denied(tmp_path), mock.patch("os.mkdir", guarded):
        batch = call(*BATCH[:-1], output, cwd=tmp_path)
        book = call(*PACK, "-o", "a.pdf", cwd=tmp_path)
    assert_refused(batch, "may not write in the folder")
    assert batch.stderr == book.stderr.replace("'a.pdf'", f"'{output}'")


@pytest.mark.parametrize("is_windows", [True, False])
def test_only_windows_blames_another_program(tmp_path: Path, is_windows: bool) -> None:
    (tmp_path / "a.pdf").write_text("held by a viewer")
    with (
        denied(tmp_path),
        mock.patch("hedgerow.output.files._LOCKS_OPEN_FILES", is_windows),
        mock.patch("hedgerow.output.book.pdf.interior_pdf", side_effect=AssertionError),
    ):
        result = call(*PACK, "-o", "a.pdf", cwd=tmp_path)
    assert_refused(result, "permission denied")
    assert ("another program" in result.stderr) == is_windows


def test_a_path_may_start_at_home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (home := tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    (home / "mask.txt").write_text("###\n#.#")
    assert call("maze", "--mask", "~/mask.txt", "-o", "~/a.json", cwd=tmp_path).returncode == 0
    hedgerow.generate(mask="~/mask.txt").save("~/b.json")
    assert hedgerow.load("~/a.json").cells == hedgerow.load(home / "b.json").cells == 5
    assert call("maze", "-o", "~draft.svg", cwd=tmp_path).returncode == 0
    assert (tmp_path / "~draft.svg").exists()


def test_windows_leaves_a_title_as_it_is(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("click.core.os", mock.Mock(wraps=os, environ=os.environ))
    monkeypatch.setattr("click.core.os.name", "nt")
    (tmp_path / "Whom").touch()
    assert "Who?" in call("maze", "--size", "3x3", "--title", "Who?", cwd=tmp_path).stdout


def test_jobs_belongs_to_a_batch(tmp_path: Path) -> None:
    refuse(tmp_path, ("maze", "--jobs", 1), "--count")
    with mock.patch("hedgerow.output.workers.ProcessPoolExecutor", side_effect=AssertionError):
        result = call("maze", "--count", 9, "--format", "json", "--jobs", 1, "-o", tmp_path)
    assert result.returncode == 0
