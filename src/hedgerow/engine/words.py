"""The words on a printed sheet. The Arabic and the Russian are model-translated."""

from __future__ import annotations

from hashlib import sha256

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .recipe import Recipe

LANGUAGES = ("en", "ar", "ru")

CUT = "..."

_LONGEST_RECIPE = 80
_WORDS = {
    "width": ("Width", "العرض", "Ширина"),
    "height": ("Height", "الارتفاع", "Высота"),
    "rings": ("Rings", "الحلقات", "Кольца"),
    "sheet": ("Sheet number", "رقم الورقة", "Номер листа"),
    "recipe": ("Recipe", "الوصفة", "Рецепт"),
    "maze": ("Maze", "متاهة", "Лабиринт"),
    "solution": ("Solution", "الحل", "Решение"),
    "name": ("Name", "الاسم", "Имя"),
    "date": ("Date", "التاريخ", "Дата"),
    "level": ("Level {}", "الطابق {}", "Этаж {}"),
    "stairs": (
        "Stairs lead up ▲ or down ▼ to the same letter on the next level",
        "الدرج يصعد ▲ أو ينزل ▼ إلى الحرف نفسه في الطابق المجاور",
        "Лестницы ведут вверх ▲ или вниз ▼ к той же букве на соседнем этаже",
    ),
    "heat": (
        "Colour: steps from the start, from yellow (0) to blue ({})",
        "اللون: عدد الخطوات من البداية، من الأصفر (0) إلى الأزرق ({})",
        "Цвет: число шагов от старта, от жёлтого (0) до синего ({})",
    ),
    "word": ("The word “{}”", "الكلمة «{}»", "Слово «{}»"),
    "picture": ("An outline of your own", "شكل من اختيارك", "Ваш собственный контур"),
    "rest": (
        "Its link or JSON file holds the whole recipe",
        "الوصفة الكاملة في الرابط أو في ملف JSON",
        "Полный рецепт — в ссылке или в файле JSON",
    ),
}


def word(key: str, language: str) -> str:
    return _WORDS[key][LANGUAGES.index(language)]


def caption(
    recipe: Recipe, language: str, separator: str = " \u00b7 ", can_spell: bool = True
) -> list[str]:
    """The lines from which a sheet can be made again. A font may be unable to spell its word."""
    facts = [("width", recipe.width), ("height", recipe.height), ("sheet", recipe.sheet)]
    if recipe.rings:
        facts[:2] = [("rings", recipe.rings)]
    lines = [separator.join([f"{word(key, language)} {value}" for key, value in facts])]
    if recipe.options:
        # After Arabic letters, the width would be parted from the rest without a direction mark.
        mark = "\u200e" if language == "ar" else ""
        text = short_form(recipe)
        lines.append(word("recipe", language) + " " + mark + text + (mark if CUT in text else ""))
        if CUT in text:
            name = word("word" if recipe.word and can_spell else "picture", language).format(
                recipe.word
            )
            lines.append(name + separator + word("rest", language))
    return lines


def short_form(recipe: Recipe) -> str:
    """A recipe's text, without its mask if that is too long to print.

    A few digits of the mask's hash stand for it, so that two sheets with one caption are one maze.
    """
    if not recipe.mask or len(recipe.text) <= _LONGEST_RECIPE:
        return recipe.text
    check = "".join([f"{byte:02x}" for byte in sha256(recipe.mask).digest()[:2]])
    return recipe.text.split("/text=")[0].split("/mask=")[0] + "/mask=" + CUT + check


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
        if 0x590 <= code <= 0x8FF or 0xFB1D <= code <= 0xFDFF or 0xFE70 <= code <= 0xFEFC:
            return True
        if 65 <= code <= 90 or 97 <= code <= 122 or 0xC0 <= code < 0x2000:
            return False
    return otherwise
