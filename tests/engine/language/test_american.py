"""American English changes our own words, and nothing else."""

import ctypes
import ctypes.util
import importlib
import io
import pkgutil
import re
from pathlib import Path

import pypdf
import pytest
from checks import need

import hedgerow
from hedgerow.engine import language
from hedgerow.engine.language import Language, LanguageOption, lines
from hedgerow.engine.language.books import BookLanguage
from hedgerow.engine.solvers.words import WORDS

AMERICAN = Language("en-US")
DICTIONARY = Path("/usr/share/hunspell/en_US.dic")
# Names, noises and rare words that it lacks in any spelling.
UNLISTED = """ankylosaurus boing dreidel eid mooncake nowruz parasaurolophus piñata rex
ribbit splish vroom zag zig"""


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | tuple | list):
        for one in value.values() if isinstance(value, dict) else value:
            yield from strings(one)


def english_texts():
    yield from WORDS["en"].values()
    for found in pkgutil.iter_modules(lines.__path__):
        yield from strings(lines.sentences_in(found.name, "en"))
    for found in pkgutil.walk_packages(language.__path__, language.__name__ + "."):
        if found.name.endswith(".en"):
            module = vars(importlib.import_module(found.name))
            yield from strings([module[name] for name in module if name.isupper()])


def test_hunspell_knows_every_word():
    library = ctypes.util.find_library("hunspell-1.7")
    need(library and DICTIONARY.exists(), "hunspell-en-us")
    hunspell = ctypes.CDLL(library)
    hunspell.Hunspell_create.restype = ctypes.c_void_p
    files = bytes(DICTIONARY.with_suffix(".aff")), bytes(DICTIONARY)
    speller = ctypes.c_void_p(hunspell.Hunspell_create(*files))

    def unknown(texts):
        words = set(re.findall(r"[^\W\d_]{2,}(?:'[a-z]+)?", " ".join(texts)))
        wrong = {word for word in words if not hunspell.Hunspell_spell(speller, word.encode())}
        return {word.lower() for word in wrong} - set(UNLISTED.split())

    assert "colour" in unknown(english_texts())
    assert unknown(map(AMERICAN.spelt, english_texts())) == set()


@pytest.mark.parametrize(
    ("british", "american"),
    [
        ("Colour in the grey centre", "Color in the gray center"),
        ("The maximum for Mum's lorries", "The maximum for Mom's trucks"),
        ("Fire Engines and parcels", "Fire Trucks and packages"),
        ("Count in {0}s, then count inwards", "Count by {0}s, then count inwards"),
    ],
)
def test_whole_words_change_and_keep_their_capitals(british, american):
    assert AMERICAN.spelt(british) == american
    assert Language("en").spelt(british) == british


def test_a_tag_is_read_as_people_type_it():
    read = LanguageOption("language").read
    tags = ("en-US", "en-us", "en_US", "EN US", "en-GB", "en_gb")
    assert [read(tag).locale for tag in tags] == ["en-US"] * 4 + ["en"] * 2


def test_a_value_is_never_changed():
    assert BookLanguage("en-US").say("book.type", "Grey Colour") == "Type: Grey Colour"


def test_a_sheet_keeps_its_title_and_its_caption_and_names_its_language(tmp_path):
    def printed(tag):
        file = tmp_path / f"{tag}.pdf"
        maze = hedgerow.generate(8, 8, sheet=5, end="centre")
        maze.save(file, title="Mum's colours", pair="ladybird-flower", language=tag)
        pdf = pypdf.PdfReader(io.BytesIO(file.read_bytes()))
        return pdf.pages[0].extract_text(), pdf.root_object["/Lang"]

    (british, _), (american, tag) = printed("en"), printed("en_us")
    assert tag == "en-US"
    assert all(words in american for words in ("Mum's colours", "ladybug"))
    assert american == british.replace("the ladybird", "the ladybug")
