"""The fixed text of a book. The Arabic and the Russian are model-translated."""

from ...engine.language.words import LANGUAGES

_WORDS = {
    "title": ("Mazes", "متاهات", "Лабиринты"),
    "rights": ("All rights reserved.", "جميع الحقوق محفوظة.", "Все права защищены."),
    "contents": ("Contents", "المحتويات", "Содержание"),
    "chapter": ("Chapter {}", "الفصل {}", "Глава {}"),
    "mazes": ("Mazes {} to {}", "المتاهات من {} إلى {}", "Лабиринты с {} по {}"),
    "maze": ("Maze {}", "المتاهة {}", "Лабиринт {}"),
    "answers": ("Answers", "الحلول", "Ответы"),
    "answer on": ("Answer on page {}", "الحل في الصفحة {}", "Ответ на с. {}"),
    "maze on": ("Maze {}, page {}", "المتاهة {}، الصفحة {}", "№ {}, с. {}"),
    "own": ("Draw your own maze", "ارسم متاهتك بنفسك", "Нарисуйте свой лабиринт"),
    "how": ("How to play", "طريقة اللعب", "Как играть"),
    "how.lead": (
        "Lead the hedgehog to the apple. Draw a line along the paths, and never cross a wall.",
        "أوصل القنفذ إلى التفاحة. ارسم خطًا على طول الممرات، ولا تعبر أي جدار.",
        "Проведите ёжика к яблоку. Рисуйте линию по дорожкам и не пересекайте стен.",
    ),
    "how.stuck": (
        "At a dead end, go back to the last fork and try another way. A pencil lets you rub out.",
        "إذا انسدّ الطريق فعُد إلى آخر مفترق وجرّب طريقًا آخر. استخدم قلم رصاص لتتمكن من المحو.",
        "В тупике вернитесь к последней развилке и идите иначе. Карандаш можно стереть.",
    ),
    "how.weave": (
        "At a bridge, one path runs straight under another. You cannot turn there.",
        "عند الجسر يمر طريق تحت آخر مباشرة، ولا يمكنك الانعطاف هناك.",
        "У моста один путь проходит прямо под другим. Свернуть там нельзя.",
    ),
    "how.levels": (
        "Stairs are marked with a letter. They lead to the same letter on the next level.",
        "لكل درج حرف، وهو يؤدي إلى الحرف نفسه في الطابق المجاور.",
        "Лестница отмечена буквой и ведёт к той же букве на соседнем этаже.",
    ),
    "how.braid": (
        "Some mazes have more than one route. The answer shows a shortest one.",
        "لبعض المتاهات أكثر من طريق، ويُظهر الحل أحد أقصرها.",
        "В некоторых лабиринтах путей несколько. В ответе показан кратчайший.",
    ),
    "how.dots": (
        "The more black dots a maze has, the harder it is. The answers start on page {}.",
        "كلما زادت النقاط السوداء فوق المتاهة زادت صعوبتها. تبدأ الحلول في الصفحة {}.",
        "Чем больше чёрных точек, тем труднее лабиринт. Ответы начинаются на странице {}.",
    ),
}


def phrase(key: str, language: str, *values: object) -> str:
    return _WORDS[key][LANGUAGES.index(language)].format(*values)


def every_phrase(language: str) -> list[str]:
    return [phrase(key, language, 1, 2) for key in _WORDS]
