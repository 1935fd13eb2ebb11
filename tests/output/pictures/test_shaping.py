"""Without uharfbuzz, only text that needs shaping is refused."""

import os
from pathlib import Path
from subprocess import CompletedProcess

import pypdf
import pytest
from checks import assert_refused, run


def without_harfbuzz(folder: Path, arguments: str) -> CompletedProcess[str]:
    (folder / "uharfbuzz.py").write_text("raise ImportError")
    paths = os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])
    environment = os.environ | {"PYTHONPATH": paths, "PYTHONUTF8": "1"}
    return run(*arguments.split(), cwd=folder, env=environment, encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("maze --sheet 7 --title Cafe\u0301", ["Café", "· Sheet number 7"]),
        ("maze --sheet 7 --text مها", ["Sheet number 7"]),
        ("book --count 1 --pack a4 --language ru --title Ёжик", ["Лабиринт 1"]),
    ],
)
@pytest.mark.heavy
def test_plain_letters_are_set(tmp_path: Path, arguments: str, words: list[str]) -> None:
    result = without_harfbuzz(tmp_path, arguments + " -o a.pdf")
    assert result.returncode == 0, result.stderr
    text = pypdf.PdfReader(tmp_path / "a.pdf").pages[0].extract_text()
    assert all(word in text for word in words), text


@pytest.mark.parametrize(
    "arguments", ["maze --language ar", "maze --title متاهة", "book --count 30 --language ar"]
)
def test_arabic_in_a_pdf_is_refused(tmp_path: Path, arguments: str) -> None:
    assert_refused(without_harfbuzz(tmp_path, arguments + " -o a.pdf"), "pip install uharfbuzz")
    assert not (tmp_path / "a.pdf").exists()


def test_a_png_has_arabic_all_the_same(tmp_path: Path) -> None:
    assert without_harfbuzz(tmp_path, "maze --language ar --title متاهة -o a.png").returncode == 0
