"""The user's own files survive, and what cannot be written is refused before the work."""

import errno
import os
import shutil
import signal
import subprocess
import sys
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

import pytest
from checks import assert_refused, call, run
from clip_art import chick
from PIL import Image

import hedgerow
from hedgerow import HedgerowError
from hedgerow.output.files import write_files
from hedgerow.output.vendor import vendor_file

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
        "maze --photo photo.png -o photo.png",
        "maze --mask symbolic.png -o logo.png",
        "maze --font font.ttf --title Hi --format svg -o font.ttf",
        "maze --mask mask.jsonl --count 2 -o mask.jsonl",
        "book --count 30 --theme plain --pictures sub --front sub/p1.png",
        "book --count 30 --cover-picture logo.png --front linked.png",
        "book spec.csv --list spec.csv",
        "book spec.csv --font font.pdf -o font.pdf",
    ],
)
def test_no_output_replaces_an_input(tmp_path: Path, arguments: str) -> None:
    (tmp_path / "sub").mkdir()
    Image.new("L", (9, 9)).save(tmp_path / "logo.png")
    Image.linear_gradient("L").save(tmp_path / "photo.png")
    os.link(tmp_path / "logo.png", tmp_path / "linked.png")
    (tmp_path / "symbolic.png").symlink_to("logo.png")
    chick().save(tmp_path / "sub/p1.png")
    shutil.copy(vendor_file("DejaVuSans.ttf"), tmp_path / "font.ttf")
    (tmp_path / "mask.jsonl").write_text("###\n###")
    hedgerow.generate(3, 3).save(tmp_path / "saved.json")
    (tmp_path / "mask.zip").write_text("###\n###")
    (tmp_path / "spec.csv").write_text('count = 1\npack = "a4"')
    (tmp_path / "font.pdf").write_text("a font")
    refuse(tmp_path, tuple(arguments.split()), "would replace the input")


@pytest.mark.skipif(os.name != "posix", reason="Only there has standard input a name")
def test_standard_input_is_an_input(tmp_path: Path) -> None:
    hedgerow.generate(3, 3).save(path := tmp_path / "maze.txt")
    with path.open() as file:
        assert_refused(run("solve", "-", "-o", path, stdin=file), "would replace the input")


@pytest.mark.heavy
def test_a_folder_of_pictures_stays_as_it_is(tmp_path: Path) -> None:
    for name in ("p1.png", "p2.png"):
        chick().save(tmp_path / name)
    chapters = [{"count": 1, "pictures": tmp_path}, {"count": 20}]
    book = hedgerow.book(theme="plain", chapters=chapters)
    with pytest.raises(HedgerowError, match="would replace the input"):
        book.save_cover(tmp_path / "p2.png")  # The chapter is too short to use it.
    with pytest.raises(HedgerowError, match="one of the book's pictures"):
        book.save_cover(tmp_path / "front.png")


def test_a_maze_keeps_every_file_that_it_was_made_from(tmp_path: Path) -> None:
    mask, photo, font = (tmp_path / name for name in ("mask.txt", "photo.png", "font.txt"))
    mask.write_text("###\n###")
    Image.linear_gradient("L").save(photo)
    shutil.copy(vendor_file("DejaVuSans.ttf"), font)
    before = contents(tmp_path)
    for maze, path in [
        (hedgerow.generate(mask=mask), mask),
        (hedgerow.generate(5, 5, photo=photo), photo),
        (hedgerow.generate(text="I", font=font), font),
        (hedgerow.from_recipe("4x4/1", font=font), font),
    ]:
        with pytest.raises(HedgerowError, match="would replace the input"):
            maze.save(path)
    assert contents(tmp_path) == before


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


def test_a_second_batch_loses_and_orphans_nothing(tmp_path: Path) -> None:
    (tmp_path / "maze-2024.pdf").write_text("mine")
    for theme in ("sea", "plain"):
        again = (*BATCH, "--format", "svg", "--sheet", 5, "--theme", theme)
        assert call(*again, cwd=tmp_path).returncode == 0
    refuse(tmp_path, (*BATCH, "--format", "svg"), "sheet 5, which would be lost")
    other = (*BATCH, "--format", "json", "--sheet", 5, "--braid", 1)
    refuse(tmp_path, other, "maze-001.svg of another run")
    assert call(*BATCH, "--format", "json", "--sheet", 5, cwd=tmp_path).returncode == 0
    assert hedgerow.load(tmp_path / "maze-002.json").recipe == "4x4/6"
    assert "4x4/6" in (tmp_path / "index.csv").read_text()
    again = ("maze", "--count", 2, "-o", ".", "--format", "json", "--from", "maze-001.json")
    refuse(tmp_path, again, "would replace the input")


def test_a_batch_replaces_only_a_batchs_zip(tmp_path: Path) -> None:
    batch = (*BATCH[:-1], "z.zip", "--format")
    for name in ("tmx", "json", "svg"):
        assert call(*batch, name, cwd=tmp_path).returncode == 0
    for mode in ("a", "w"):
        with zipfile.ZipFile(tmp_path / "z.zip", mode) as archive:
            archive.writestr("marks.txt", "mine")
        refuse(tmp_path, (*batch, "svg"), "not a batch's")


@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_book_with_no_name_replaces_only_its_specs_book(tmp_path: Path, language: str) -> None:
    pack = (*PACK, "--language", language)
    assert call(*pack, cwd=tmp_path).returncode == 0
    refuse(tmp_path, pack, "there already", "-o")
    (tmp_path / "book.toml").write_text("sheet = 4821")
    refuse(tmp_path, (*pack, "book.toml"), "there already")
    assert call(*pack, "book.toml", "-o", "book.pdf", cwd=tmp_path).returncode == 0
    assert call(*pack, "book.toml", "--title", "Mended", cwd=tmp_path).returncode == 0
    refuse(tmp_path, (*pack, "book.toml", "--sheet", 1), "there already")  # It is a page's number.
    (tmp_path / "book.pdf").write_bytes(b"%PDF-1.4 a novel 4821")
    refuse(tmp_path, (*pack, "book.toml"), "there already")


@contextmanager
def at_work(folder: Path, *arguments: object) -> Iterator[subprocess.Popen[str]]:
    """A long batch in a group of its own, once it has made some of its files."""
    command = [sys.executable, "-m", "hedgerow", *map(str, (*BATCH, "--count", 999, *arguments))]
    with subprocess.Popen(
        command, cwd=folder, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            while len(list(folder.glob("*.part"))) < 3 and process.poll() is None:
                time.sleep(0.02)
            yield process
        finally:
            process.kill()


@pytest.mark.heavy
def test_a_folder_takes_one_batch_at_a_time(tmp_path: Path) -> None:
    with at_work(tmp_path, "--jobs", 1):
        assert_refused(call(*BATCH, cwd=tmp_path), "another run")
    assert call(*BATCH, cwd=tmp_path).returncode == 0  # The first was killed, and holds no lock.


def test_a_default_name_takes_one_book_at_a_time(tmp_path: Path) -> None:
    def after_a_second_run(files: Any, earlier: Any) -> None:
        assert_refused(call(*PACK, cwd=tmp_path), "another run")
        write_files(files, earlier)

    with mock.patch("hedgerow.library.publishing.write_files", after_a_second_run):
        assert call(*PACK, cwd=tmp_path).returncode == 0
    assert list(contents(tmp_path)) == [tmp_path / "book.pdf"]


@pytest.mark.heavy
@pytest.mark.skipif(os.name != "posix", reason="Windows has no such signals")
@pytest.mark.parametrize(
    ("send", "name"),
    [
        ("killpg", "SIGHUP"),
        ("killpg", "SIGTERM"),
        ("kill", "SIGHUP"),
    ],
)
def test_a_request_to_stop_leaves_nothing(tmp_path: Path, send: str, name: str) -> None:
    with at_work(tmp_path, "--jobs", 2) as process:
        getattr(os, send)(process.pid, number := getattr(signal, name))
        assert process.communicate()[1] == ""
    assert (process.returncode, contents(tmp_path)) == (128 + number, {})


def test_an_interrupt_does_not_mix_old_files_with_new(tmp_path: Path) -> None:
    for name in "ab":
        (tmp_path / name).write_text("old")
    with (
        mock.patch("shutil.copymode", side_effect=[None, KeyboardInterrupt, None]),
        pytest.raises(KeyboardInterrupt),
    ):
        write_files([(tmp_path / name, [b"new"]) for name in "ab"])
    assert list(contents(tmp_path).values()) == [b"new", b"new"]


@pytest.mark.parametrize(
    ("arguments", "work"),
    [
        (PACK, "hedgerow.output.book.book_files"),
        (("maze", "-o", "a.pdf"), "hedgerow.cli.maze.build"),
        (BATCH, "hedgerow.output.batch._files"),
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
        mock.patch("hedgerow.output.book.book_files", side_effect=AssertionError),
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
