"""What is copied or typed from paper gives that very maze, or a message that names the cause."""

import json
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pypdfium2
import pytest
from cases import further
from checks import call

from hedgerow import HedgerowError, from_recipe, generate
from hedgerow.engine.algorithms import NAMES as ALGORITHMS
from hedgerow.engine.algorithms import PICKS
from hedgerow.engine.grids.compass import COMPASS
from hedgerow.engine.grids.outlines.catalogue import ENTRIES
from hedgerow.engine.grids.outlines.mask import write_word
from hedgerow.engine.maze.digits import in_digits
from hedgerow.engine.maze.parse import read_recipe
from hedgerow.engine.maze.short_form import abridged

ARABIC_DIGITS = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")
TITLES = [
    "Mrs Wilson",
    "Class 3",
    "Week 1/2",
    "Star of the hex",
    "Prim",
    "Maze #3",
    "E=mc2 braid=0.5",
    "12/10/2026",
    "1-2-3-4",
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
    "12x6/3/lines=1/braid=0.5/text=_41l",
]


def texts_in(svg):
    return ["".join(one.itertext()) for one in ElementTree.fromstring(svg).iterfind(".//{*}text")]


@pytest.mark.heavy
@pytest.mark.parametrize("language", ["en", "ar", "ru"])
@pytest.mark.parametrize("recipe", RECIPES)
def test_all_the_text_of_a_sheet_brings_its_maze_back_whatever_its_title(recipe, language):
    look = {"language": language, "title": "TITLE", "heat_map": True, "name_line": True}
    maze = from_recipe(recipe)
    sheets = [texts_in(maze.to_svg(solution=is_solved, **look)) for is_solved in (False, True)]
    for title in TITLES:
        for between in ("\n", " ", " · "):
            text = between.join(sheets[len(title) % 2])
            assert "TITLE" in text
            assert read_recipe(text.replace("TITLE", title)).text == recipe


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
        ("41x34/470733/ shape=elephant", "41x34/470733/shape=elephant"),
        ("41 34 470733 elephant", "41x34/470733/shape=elephant"),
        ("28x40/470733/ designed", "28x40/470733/designed"),
        ("28/40/188479/hex", "28x40/188479/hex"),
        ("Class 3 العرض 6 · االرتفاع 7 · رقم الورقة 4821", "6x7/4821"),
        ("9 9 7 hunt and kill", "9x9/7/hunt-and-kill"),
        ("مخادعة + 7 رقم الورقة · 9 الارتفاع · 8 العرض", "8x9/7/designed"),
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
        ("Width 18 Height 26 Sheet number 4821 12-10-2026", "cannot read '12-10-2026'"),
        ("18 26 4821 Mrs Wilson", "cannot read 'mrs'"),
        ("Width 18 · Height 26 · Sheet number 4821 · Wilson", "'wilson' is an option or part of"),
        ("hex 18 26 4821", "'hex' is an option or part of a title"),
        ("18 elefant 26 4821", "cannot read 'elefant'"),
        ("18x26/4821&weave=1", "cannot read 'weave=1'"),
        ("47x19/236102/mask=...12ab The word “Maya” hex", "cannot read 'hex'"),
        ("أدناه الوصفة + 7 رقم الورقة · 9 الارتفاع · 8 العرض", "lacks the recipe"),
        ("Width 9 · Height 9 · Sheet number 7 Recipe 9x9/8/hex", "say 9x9/7, but"),
        ("47x19/236102/mask=... The word “Maya”", "four characters"),
        ("47x19/236102/mask=...12ab", "give its word or its picture"),
    ],
)
def test_what_could_be_another_maze_is_refused(text, words):
    with pytest.raises(HedgerowError, match=words):
        from_recipe(text)


HEADS = [
    "21x20/77",
    "21x20/77/",
    "21 20 77",
    "21-20-77",
    "21/20/77",
    "21 x 20, sheet 77",
    "https://example.org/#21x20/77",
    "Class 3 · Width 21 · Height 20 · Sheet number 77",
    "Ширина 21 · Высота 20 · Номер листа 77",
    "77 رقم الورقة · 20 الارتفاع · 21 العرض",
    "Width 21 · Height 20 · Sheet number 77 + the recipe below\nRecipe 21x20/77/levels=2",
]
# What is typed, and the part of a recipe that it stands for. Of each row a text takes one or none.
TYPED = [
    {"hex": "hex", "Triangle": "triangle", "grid=hex": "hex"},
    {"designed": "designed", "tricky": "designed", "Хитрый": "designed", "PRIM": "prim"},
    {"elephant": "shape=elephant", "shape=elephant": "shape=elephant", "star": "shape=star"},
    {"braid=0.5": "braid=0.5", "braid=0,3": "braid=0.3"},
]
NONSENSE = ["elefant", "hx", "weave", "colour=red", "code", "rings", "below", "9", "слон", "فيل"]


@pytest.mark.parametrize("count", [400, *further(1500)])
def test_a_word_after_the_numbers_is_read_or_refused_and_never_dropped(count):
    chance, read = random.Random(20), 0
    for _ in range(count):
        typed = dict(chance.choice(list(row.items())) for row in TYPED if chance.random() < 0.4)
        nonsense = chance.sample(NONSENSE, chance.choice([0, 0, 1]))
        words, head = [*typed, *nonsense], chance.choice(HEADS)
        chance.shuffle(words)
        gaps = chance.choices([" ", " ", ", ", "/", "/ ", " / ", " + ", " · ", "\n"], k=len(words))
        text = head + "".join(gap + word for gap, word in zip(gaps, words, strict=True))
        try:
            parts = read_recipe(text).text.split("/")
        except HedgerowError:
            assert nonsense or set(gaps) - {" "}, text
            continue
        wanted = {"21x20", "77", *typed.values(), *re.findall("levels=2", head)}
        assert (set(parts), nonsense) == (wanted, []), text
        read += bool(typed)
    assert read > count // 4


def test_the_captions_of_released_sheets_find_their_mazes():
    released = Path(__file__).parents[2] / "released" / "captions.json"
    for recipe, captions in json.loads(released.read_text(encoding="utf-8")).items():
        for caption in captions:
            for between in ("\n", " "):
                assert from_recipe(between.join(caption)).recipe == recipe


def test_the_captions_in_digits_keep_their_mazes():
    released = Path(__file__).parents[2] / "released" / "captions-in-digits.json"
    for recipe, captions in json.loads(released.read_text(encoding="utf-8")).items():
        for caption in captions:
            assert from_recipe(caption).recipe == recipe


@pytest.mark.parametrize("language", ["en", "ar", "ru"])
@pytest.mark.parametrize("qr", [False, True])
def test_a_foot_is_one_line_without_latin_that_a_pdf_gives_back(language, qr, tmp_path):
    named = from_recipe("15x7/3/lines=1/text=_4daya")
    for maze in (named, from_recipe("9x9/7"), generate(9, 9, shape="owl", braid=0.25)):
        maze.save(tmp_path / "a.pdf", language=language, qr=qr, title="12-10-2026")
        for page in pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes()):
            text = page.get_textpage().get_text_range()
            assert from_recipe(text) == maze
        lines = [line for line in text.splitlines() if "Microsoft" not in line]
        assert len(lines) == 4 + qr  # With the heading, Start and Finish.
        assert language == "en" or not re.search("[A-Za-z=_/]", "".join(lines))


def test_every_option_and_any_word_goes_into_digits_and_back():
    recipes = [f"9x9/1/{name}" for name in ALGORITHMS[1:]] + [f"9x9/1/shape={n}" for n in ENTRIES]
    recipes += [f"9x9/1/growing-tree/pick={pick}" for pick in PICKS]
    recipes += [f"9x9/1/start={spot}/end=0,4,left+random" for spot in COMPASS]
    recipes += ["7rings/999999999/levels=9/challenge=5", "9x9/1/eller/join=0.125/down=1"]
    recipes += ["9x9/1/rooms=12/prune=0.8", "9x9/1/scene/weave=0.5", "40x40/1/hidden=cd08"]
    for word in ("a", "Ёжик & Zoë", "مُحَمَّد", "明子", "~ 9-9-9 🎂", "\U0010fffd"):
        recipes.append(f"9x9/1/triangle/lines=1/text={write_word(word)}")
    for recipe in map(read_recipe, recipes):
        digits = in_digits(recipe)
        assert re.fullmatch(r"\d+(-\d+){2}(-\d{3,5})+", digits)
        for typed in (digits, digits.replace("-", " "), digits.translate(ARABIC_DIGITS)):
            assert read_recipe(typed).text == recipe.text


def test_digits_may_be_broken_over_lines_or_typed_apart():
    recipe = read_recipe("13x13/505/shape=frog/scene")
    digits, lead = in_digits(recipe), "To find this maze again: "
    typed = [f"{digits[: at.end()]}\r\n{digits[at.end() :]}" for at in re.finditer("-", digits)]
    for text in [*typed, digits.replace("-", " - "), digits.replace("-", " ")]:
        assert read_recipe(text).text == read_recipe(lead + text).text == recipe.text


def test_a_slip_of_the_finger_is_noticed():
    digits = in_digits(read_recipe("27x22/4821/hex/shape=elephant/braid=0.3"))
    places = range(len(digits) - 1)
    slips = {digits[:at] + one + digits[at + 1 :] for at in places for one in "0123456789"}
    slips |= {digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :] for at in places}
    for slip in slips | {digits[:-1], digits.rsplit("-", 1)[0]}:
        if slip.replace("-", "") != digits.replace("-", ""):
            with pytest.raises(HedgerowError, match="check each digit"):
                read_recipe(slip)


@pytest.mark.heavy
@pytest.mark.parametrize(
    "word",
    ["نور", "“Al” · 'B'", *further("Maya", "a/b=c #1")],
)
def test_a_word_is_drawn_again_from_its_caption(word):
    maze = generate(text=word, sheet=3, grid="hex")
    assert re.fullmatch(r"[a-z0-9/=_-]+", maze.recipe)
    for language in ("en", "ar", "ru"):
        printed = "\n".join(texts_in(maze.to_svg(language=language)))
        assert from_recipe(printed) == maze
    with pytest.raises(HedgerowError, match="does not give the outline"):
        from_recipe(abridged(read_recipe(maze.recipe)) + " The word “Mayo”")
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
