"""What is copied or typed from paper gives that very maze, or a message that names the cause."""

import re

import pypdf
import pytest
from checks import call
from maze_checks import Drawn

from hedgerow import HedgerowError, from_recipe, generate

TITLES = [
    "Mrs Wilson",
    "Class 3",
    "Week 1/2",
    "Star of the hex",
    "Prim",
    "Maze #3",
    "E=mc2 braid=0.5",
    "12/10/2026",
    "5x5/3",
    "Sheet 3",
    "Rings 5",
    "Recipe 9x9/7/hex",
    "Width 5 Height 5 Sheet number 1",
    "الصف ٣",
]
RECIPES = [
    "18x26/4821",
    "5rings/7",
    "9x9/7/hex/shape=star/levels=2/end=4,4+top",
    "8x5/3/braid=0.5/mask=bcccbbccccgbbbebdbccb",
]


@pytest.mark.parametrize("language", ["en", "ar", "ru"])
@pytest.mark.parametrize("recipe", RECIPES)
@pytest.mark.heavy
def test_all_the_text_of_a_sheet_brings_its_maze_back_whatever_its_title(recipe, language):
    maze = from_recipe(recipe)
    for title in TITLES:
        look = {"language": language, "title": title, "heat_map": True, "name_line": True}
        texts = Drawn(maze.to_svg(solution=len(title) % 2, **look), 0.01).texts
        for between in ("\n", " ", " · "):
            assert from_recipe(between.join(texts)).recipe == recipe


@pytest.mark.parametrize(
    ("text", "recipe"),
    [
        ("Rings 12 · Sheet number 188479", "12rings/188479"),
        ("Width 28. Height 40. Sheet number 188479.", "28x40/188479"),
        ("28-40-188479", "28x40/188479"),
        ("28/40/188479", "28x40/188479"),
        ("28/40/188479/hunt-and-kill", "28x40/188479/hunt-and-kill"),
        ("28*40/188479", "28x40/188479"),
        ("28 x 40 sheet 188479", "28x40/188479"),
        ("sheet no. 188479, height is 40, width is 28", "28x40/188479"),
        ("188479 رقم الورقة · 40 الارتفاع · 28 العرض", "28x40/188479"),
        ("номер листа 5, ширина 6, высота 7", "6x7/5"),
        ("Width 18 · Height 26 · Sheet number 4821 · Wilson", "18x26/4821"),
        ("Width 18 Height 26 Sheet number 4821 Mrs Wilson", "18x26/4821"),
        ("Width 18, Height 26, Sheet number 4821, wilson", "18x26/4821/wilson"),
        ("Mrs Wilson 18 26 4821", "18x26/4821"),
        ("Week 1/2 18x26/4821", "18x26/4821"),
        ("18 26 4 hex star", "18x26/4/hex/shape=star"),
        ("https://example.org/#9x9/7/hex&title=Week+1%2F2&name-line=1", "9x9/7/hex"),
    ],
)
def test_as_people_type_it(text, recipe):
    assert from_recipe(text).recipe == recipe


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Class 3 · Width 18 · Height 26", "not a recipe"),
        ("Class 3 18 26 4821", "not a recipe"),
        ("Width 18 Height 26 Sheet number 4 821", "not a recipe"),
        ("18 26 4821 Mrs Wilson", "'wilson' is an option or part of a title"),
        ("Width 9 · Height 9 · Sheet number 7 Recipe 9x9/8/hex", "say 9x9/7, but"),
        ("47x19/236102/mask=... The word “Maya”", "four characters"),
        ("47x19/236102/mask=...12ab", "give its word or its picture"),
    ],
)
def test_what_could_be_another_maze_is_refused(text, words):
    with pytest.raises(HedgerowError, match=words):
        from_recipe(text)


@pytest.mark.parametrize("language", ["en", "ar", "ru"])
def test_the_first_line_alone_never_gives_a_rectangle_for_another_kind(language):
    first = Drawn(from_recipe("9x9/7/hex").to_svg(language=language), 0.01).texts[0]
    with pytest.raises(HedgerowError, match="lacks the recipe"):
        from_recipe(first)


@pytest.mark.parametrize("word", ["Maya", "نور", "a/b=c #1", "“Al” · 'B'"])
def test_a_word_is_drawn_again_from_its_caption(word):
    maze = generate(text=word, sheet=3, grid="hex")
    assert re.fullmatch(r"[a-z0-9/=_-]+", maze.recipe)
    for language in ("en", "ar", "ru"):
        printed = "\n".join(Drawn(maze.to_svg(language=language), 0.01).texts)
        assert from_recipe(printed) == maze
    with pytest.raises(HedgerowError, match="does not give the outline"):
        from_recipe(printed.replace(word, "Mayo"))
    for cut in (1, 2, 30):
        with pytest.raises(HedgerowError, match="copy the whole recipe or link"):
            from_recipe(maze.recipe[:-cut])


def test_a_picture_is_asked_for_and_checked(tmp_path):
    for name, step in (("right", 3), ("wrong", 4)):
        rows = ["#" * 30] + ["#" * (y * step % 29 + 1) for y in range(29)]
        (tmp_path / f"{name}.txt").write_text("\n".join(rows))
    maze = generate(mask=tmp_path / "right.txt", sheet=3)
    maze.save(tmp_path / "maze.pdf", solution=False)
    printed = pypdf.PdfReader(tmp_path / "maze.pdf").pages[0].extract_text()
    with pytest.raises(HedgerowError, match="its picture too"):
        from_recipe(printed)
    with pytest.raises(HedgerowError, match="that file does not give"):
        from_recipe(printed, mask=tmp_path / "wrong.txt")
    with pytest.raises(HedgerowError, match="leave the mask out"):
        from_recipe("9x9/7", mask=tmp_path / "right.txt")
    assert from_recipe(printed, mask=tmp_path / "right.txt") == maze
    result = call("maze", "--recipe", printed, "--mask", tmp_path / "right.txt", "--format=json")
    assert maze.recipe in result.stdout
