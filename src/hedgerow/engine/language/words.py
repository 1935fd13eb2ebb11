"""The words on a printed sheet. The Arabic and the Russian are model-translated."""

from __future__ import annotations

from hashlib import sha256

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.recipe import Recipe

LANGUAGES = ("en", "ar", "ru")

CUT = "..."

_LONGEST_RECIPE = 80
_WORDS = {
    "width": ("Width", "العرض", "Ширина"),
    "height": ("Height", "الارتفاع", "Высота"),
    "rings": ("Rings", "الحلقات", "Кольца"),
    "sheet": ("Sheet number", "رقم الورقة", "Номер листа"),
    "recipe": ("Recipe", "الوصفة", "Рецепт"),
    "more": ("+ the recipe below", "+ الوصفة أدناه", "+ рецепт ниже"),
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
        "Keep it, or the maze's link or JSON file",
        "احتفظ به، أو برابط المتاهة أو ملف JSON",
        "Сохраните его, ссылку на лабиринт или файл JSON",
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
        if recipe.text.count("/") > 1:  # The numbers alone would give another maze.
            lines[0] += " " + word("more", language)
        # After Arabic letters, the width would be parted from the rest without a direction mark.
        mark = "\u200e" if language == "ar" else ""
        text = short_form(recipe)
        lines.append(word("recipe", language) + " " + mark + text + (mark if CUT in text else ""))
        if CUT in text and recipe.word and can_spell:
            lines.append(word("word", language).format(recipe.word))
        elif CUT in text:
            lines.append(word("picture", language) + separator + word("rest", language))
    return lines


def short_form(recipe: Recipe) -> str:
    """A recipe's text, with `mask_digits` for its mask if that is too long to print."""
    if not recipe.mask or len(recipe.text) <= _LONGEST_RECIPE:
        return recipe.text
    head = recipe.text.split("/text=")[0].split("/mask=")[0]
    return f"{head}/mask={CUT}{mask_digits(recipe.mask)}"


def mask_digits(mask: bytearray) -> str:
    """Four digits of a mask's hash, so that two sheets with one caption are one maze."""
    return "".join([f"{byte:02x}" for byte in sha256(mask).digest()[:2]])


def is_rtl(text: str, otherwise: bool) -> bool:
    """Whether text runs from right to left, as its first letter says."""
    for letter in text:
        code = ord(letter)
        if 0x590 <= code <= 0x8FF or 0xFB1D <= code <= 0xFDFF or 0xFE70 <= code <= 0xFEFC:
            return True
        if 65 <= code <= 90 or 97 <= code <= 122 or 0xC0 <= code < 0x2000:
            return False
    return otherwise
