"""Values as people write them: each kind has one reader."""

from pathlib import Path

import pytest

import hedgerow
from hedgerow import HedgerowError

MAZE = hedgerow.generate(5, 5, sheet=1)


@pytest.mark.parametrize(
    "size",
    ["18*26", "18 by 26", "18 BY 26", "18 × 26", "１８ｘ２６", "１８＊２６", "١٨×٢٦", "18 на 26"],
)
def test_a_size_is_read_however_it_is_written(size: str) -> None:
    assert hedgerow.generate(size=size, sheet=1).recipe == "18x26/1"


@pytest.mark.parametrize("size", ["18 26", "18**26", "18x26x2", "by 26", "18 by", "experts"])
def test_what_is_no_pair_is_no_size(size: str) -> None:
    with pytest.raises(HedgerowError, match="size must be easy"):
        hedgerow.generate(size=size)


@pytest.mark.parametrize("name", ["name_line", "no_caption", "heat_map", "solution"])
def test_a_yes_or_no_means_what_it_says(name: str) -> None:
    def drawn(value: object) -> str:
        return MAZE.to_svg(**{name: value})  # type: ignore[arg-type]

    assert drawn(True) != drawn(False)
    assert {drawn(no) for no in ("false", "No", " off ", "0", 0, None)} == {drawn(False)}
    assert {drawn(yes) for yes in ("true", "YES", "on", "1", 1)} == {drawn(True)}
    for neither in ("maybe", "", 2, 0.5, [], "answer.svg"):
        with pytest.raises(HedgerowError, match=f"{name.replace('_', ' ')} must be true or false"):
            drawn(neither)


def test_a_no_applies_to_every_format(tmp_path: Path) -> None:
    MAZE.save(tmp_path / "maze.json", heat_map="no")  # type: ignore[arg-type]
    assert hedgerow.load(tmp_path / "maze.json") == MAZE


@pytest.mark.parametrize(
    ("share", "read"), [("50%", "0.5"), ("12,5 %", "0.125"), ("٥٠٪", "0.5"), ("1%", "0.01")]
)
def test_a_share_may_be_a_percentage(share: str, read: str) -> None:
    maze = hedgerow.generate(5, 5, sheet=1, braid=share)  # type: ignore[arg-type]
    assert maze.recipe == f"5x5/1/braid={read}"


@pytest.mark.parametrize("share", ["101%", "50", "%", "5%0", "50%%"])
def test_a_share_is_not_guessed_at(share: str) -> None:
    with pytest.raises(HedgerowError, match="braid must be a number from 0 to 1"):
        hedgerow.generate(5, 5, braid=share)  # type: ignore[arg-type]
