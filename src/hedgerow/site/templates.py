"""Fills in the templates in web/, from the engine's tables and the rankings' rules."""

import json
import re
from collections.abc import Mapping

from jinja2 import Environment, FunctionLoader, StrictUndefined, select_autoescape
from markupsafe import escape

from ..engine.book.options import (
    ABSTRACTS,
    MOST_MAZES,
    MOST_PICTURES,
    NOT_IN_A_PACK,
    ONLY_IN_A_PACK,
    VERSION,
    BookOptions,
    ChapterOptions,
)
from ..engine.book.palettes import Palette
from ..engine.bridge.book_files import MARK
from ..engine.bridge.class_set import PUPILS
from ..engine.bridge.form import RINGS, SIDE
from ..engine.bridge.game import SIDE as NET_SIDE
from ..engine.core.options import Choice, Option, Whole
from ..engine.draw import own
from ..engine.draw.photo import PHOTO_SIDE
from ..engine.draw.style import LOOKS, Looks
from ..engine.grids.compass import COMPASS
from ..engine.grids.outlines import MAX_TEXT
from ..engine.grids.outlines.bitmaps import FINEST
from ..engine.grids.outlines.subject import MAX_PHOTO_PIXELS
from ..engine.language import TAGS, Language
from ..engine.language.books import BookLanguage
from ..engine.maze.ages import ADULT, YOUNGEST
from ..engine.maze.options import OPTIONS, PRESETS, SHEET, Options, Request
from ..engine.maze.spots import CENTRE, FARTHEST, MAX_ENDS, RANDOM
from ..engine.maze.task.letters import ALPHABETS
from ..engine.net.deals import NUMBER
from ..engine.net.tiles import KINDS
from ..rankings.rules import MAX_TURNS, SIZES
from .policy import site_policy

_SUBJECTS = (
    "count",
    "alphabet",
    "spell",
    "add",
    "subtract",
    "times",
    "questions",
    "collect",
    "avoid",
)
_OWN_PICTURES = json.dumps(
    {
        "own_side": own.SIDE,
        "own_dots": own.DOTS,
        "clear_share": own.CLEAR_SHARE,
        "faintest": own.FAINTEST,
        "crop": own.CROP,
        "zooms": own.ZOOMS,
    }
)
# Each page's limits. They are data attributes of its body, and blanks that its texts may have.
_LIMITS: dict[str, dict[str, object]] = {
    "mazes": {
        "low": SIDE.low,
        "high": SIDE.high,
        "most_copies": PUPILS.high,
        "last_sheet": SHEET.high,
        "most_rings": RINGS.high,
        "most_ends": MAX_ENDS,
        "photo_side": PHOTO_SIDE,
        "finest": FINEST,
        "own_pictures": _OWN_PICTURES,
        "max_pixels": MAX_PHOTO_PIXELS,
    },
    "book": {
        "version": VERSION,
        "most_mazes": MOST_MAZES,
        "most_pictures": MOST_PICTURES,
        "last_sheet": SHEET.high,
        "only_in_books": " ".join(NOT_IN_A_PACK),
        "only_in_packs": " ".join(ONLY_IN_A_PACK),
        "own_picture": MARK,
        "own_pictures": _OWN_PICTURES,
        "max_pixels": MAX_PHOTO_PIXELS,
    },
    "play": {
        "max_turns": MAX_TURNS,
        "low": NET_SIDE.low,
        "high": NET_SIDE.high,
        "last_deal": NUMBER.high,
    },
}


class Templates:
    """``sources`` has the files of web/ by their paths. ``is_file`` is for the one file's pages."""

    def __init__(self, sources: Mapping[str, bytes], is_file: bool = False) -> None:
        self._sources = sources
        self._is_file = is_file
        self._jinja = Environment(
            loader=FunctionLoader(self.source),
            autoescape=select_autoescape(),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        self._jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
        self._jinja.globals.update(
            Options=Options,
            OPTIONS=OPTIONS,
            Looks=Looks,
            LOOKS=LOOKS,
            Request=Request,
            PRESETS=PRESETS,
            AGES=(*range(YOUNGEST, 13), 14, "adult"),
            Book=BookOptions,
            Chapter=ChapterOptions,
            Palette=Palette,
            ABSTRACTS=ABSTRACTS,
            BOOK_AGES=range(YOUNGEST, ADULT),
            SPOTS=(*COMPASS, CENTRE, FARTHEST, RANDOM),
            ROAD_SPOTS=(*COMPASS, CENTRE),
            MAX_TEXT=MAX_TEXT,
            ALPHABETS=ALPHABETS,
            RANKED_SIZES=SIZES,
            NET_KINDS=KINDS,
            LANGUAGES=[Language(tag) for tag in TAGS],
            policy=site_policy(),
            source=self.source,
            is_file=is_file,
            entries_of=_entries_of,
        )

    def source(self, name: str) -> str:
        return self._sources[name].decode()

    def file(self, name: str, **values: object) -> bytes:
        return self._jinja.get_template(name).render(values).encode()

    def page(self, name: str, static: str, **values: object) -> bytes:
        """A page, with the English text of each data-t in place for before scripts run."""
        texts = self.texts(name)
        if name == "book":
            texts = {tag: own | _workbook_titles(tag) for tag, own in texts.items()}
        words: dict[str, str] = texts["en"]
        values |= {"static": static, "texts": texts}
        page = self.file(f"{name}/index.html", limits=_LIMITS[name], **values).decode()

        def worded(tag: re.Match[str]) -> str:
            if tag[1] not in words:
                raise KeyError(f"web/{name}/text/en.json lacks the text {tag[1]}")
            if "data-blanks" in tag[0]:  # A script fills it in.
                return tag[0]
            return tag[0] + str(escape(words[tag[1]].format_map(_LIMITS[name])))

        return re.sub(r'data-t="([\w.-]+)"[^>]*>', worded, page).encode()

    def part(self, folder: str, name: str) -> bytes:
        """JSON with the markup and the texts of something that a page fetches when it is wanted."""
        markup = self.file(f"{folder}/{name}").decode()
        part = {"markup": markup, "texts": self.texts(folder)}
        return json.dumps(part, ensure_ascii=False).encode()

    def texts(self, folder: str) -> dict[str, dict[str, str]]:
        """In the one file, a text FOLDER/KEY of web/file/text/ replaces that folder's KEY."""
        texts = {tag: json.loads(self._sources[f"{folder}/text/{tag}.json"]) for tag in TAGS}
        for tag in TAGS if self._is_file else ():
            for key, text in json.loads(self._sources[f"file/text/{tag}.json"]).items():
                if key.startswith(f"{folder}/"):
                    texts[tag][key.removeprefix(f"{folder}/")] = text
        return texts


def _workbook_titles(tag: str) -> dict[str, str]:
    words = BookLanguage(tag)
    return {f"title.{name}": words.say(f"book.title.{name}") for name in _SUBJECTS}


def _entries_of(option: Option) -> list[tuple[str, str, bool]]:
    """What an option's list holds: each value, the key of its text, and whether it is the default.

    A value with no key stands for itself. An option with no entries is typed.
    """
    menu, usual = option.menu, option.write(option.default)
    if menu:  # An empty value is the default, whichever that is.
        entries = [("" if value == usual else value, key, value == usual) for value, key in menu]
    else:
        entries = [(value, f"{option.key}.{value}", value == usual) for value in _values_of(option)]
    if entries and not any(is_usual for _, _, is_usual in entries):
        entries.insert(0, ("", f"{option.key}.any", True))
    return entries


def _values_of(option: Option) -> list[str]:
    """All that an option takes, if that is few enough for a list."""
    if isinstance(option, Whole) and option.high - option.low < 10:
        return [str(number) for number in range(option.low, option.high + 1)]
    return list(option.choices) if isinstance(option, Choice) else []
