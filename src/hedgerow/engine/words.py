"""The words on a printed sheet. The Arabic and the Russian are model-translated."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .recipe import Recipe

LANGUAGES = ("en", "ar", "ru")

_WORDS = {
    "width": ("Width", "العرض", "Ширина"),
    "height": ("Height", "الارتفاع", "Высота"),
    "sheet": ("Sheet number", "رقم الورقة", "Номер листа"),
    "recipe": ("Recipe", "الوصفة", "Рецепт"),
    "maze": ("Maze", "متاهة", "Лабиринт"),
    "solution": ("Solution", "الحل", "Решение"),
    "name": ("Name", "الاسم", "Имя"),
    "date": ("Date", "التاريخ", "Дата"),
}


def word(key: str, language: str) -> str:
    return _WORDS[key][LANGUAGES.index(language)]


def caption(recipe: Recipe, language: str, separator: str = " \u00b7 ") -> list[str]:
    """The lines from which a sheet can be made again."""
    facts = (("width", recipe.width), ("height", recipe.height), ("sheet", recipe.sheet))
    lines = [separator.join([f"{word(key, language)} {value}" for key, value in facts])]
    if not recipe.is_plain:
        # After Arabic letters, the width would be parted from the rest without a direction mark.
        mark = "\u200e" if language == "ar" else ""
        lines.append(word("recipe", language) + " " + mark + recipe.text)
    return lines


def label_order(caption: str) -> list[int]:
    """Which of a caption's three numbers are its width, its height and its sheet number."""
    for language in LANGUAGES:
        # Without its first letter a label needs no lower-casing, which MicroPython lacks.
        labels = [word(key, language).split()[0][1:] for key in ("width", "height", "sheet")]
        places = [caption.find(label) for label in labels]
        if min(places) >= 0:
            return [sorted(places).index(place) for place in places]
    return [0, 1, 2]


def is_rtl(text: str, otherwise: bool) -> bool:
    """Whether text runs from right to left, as its first letter says."""
    for letter in text:
        code = ord(letter)
        if 0x590 <= code <= 0x8FF or 0xFB1D <= code <= 0xFEFC:
            return True
        if 65 <= code <= 90 or 97 <= code <= 122 or 0xC0 <= code < 0x2000:
            return False
    return otherwise
