"""The words of an animation. The Arabic and the Russian are model-translated.

The page gets them from here too, so that its first load does not carry them.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..language import Language

WORDS = {
    "en": {
        "opened": "Passages opened: {} of {}",
        "visited": "Cells visited: {} of {}",
        "filled": "Cells filled in: {} of {}",
        "route": "Steps in the route: {}",
        "circled": "The wall follower came back to where it first touched the wall, and would only"
        " go round again: this maze has loops, and that round passes no exit.",
        "loops": "Dead-end filling leaves the loops open, since a loop has no dead end. The route"
        " is a shortest one through what is left.",
        "exits": "Dead-end filling leaves the way to every exit open. The route leads to the"
        " nearest.",
        "breadth-first": "Breadth-first",
        "breadth-first.how": "It visits all the cells one step from the start, then two steps, and"
        " so on. Its route is a shortest one.",
        "depth-first": "Depth-first",
        "depth-first.how": "It goes on as far as it can, then back to the last fork with a way"
        " that it has not tried.",
        "a-star": "A*",
        "a-star.how": "It picks the cell with the fewest steps so far plus steps to go if there"
        " were no walls. Its route is a shortest one.",
        "wall-follower": "Wall follower",
        "wall-follower.how": "It walks with its right hand on the wall. It needs no memory, but"
        " loops can lead it round in a circle.",
        "dead-end-filling": "Dead-end filling",
        "dead-end-filling.how": "It sees the whole maze from above, and fills in dead ends until"
        " there are none.",
    },
    "ar": {
        "opened": "الممرات المفتوحة: {} من {}",
        "visited": "الخلايا التي زارها: {} من {}",
        "filled": "الخلايا المردومة: {} من {}",
        "route": "خطوات الطريق: {}",
        "circled": "عاد متتبّع الجدار إلى حيث لمس الجدار أول مرة، ولو تابع لكرّر دورته: في هذه"
        " المتاهة مسارات دائرة، ودورته لا تمرّ بأي مخرج.",
        "loops": "ردم الطرق المسدودة يترك المسارات الدائرة مفتوحة، إذ لا نهاية مسدودة لها. والطريق"
        " هو أحد أقصر الطرق في ما تبقّى.",
        "exits": "ردم الطرق المسدودة يترك الطريق إلى كل مخرج مفتوحًا. والطريق المرسوم يؤدي إلى"
        " أقربها.",
        "breadth-first": "البحث بالعرض",
        "breadth-first.how": "يزور كل الخلايا التي تبعد خطوة عن البداية، ثم خطوتين، وهكذا. طريقه"
        " أحد أقصر الطرق.",
        "depth-first": "البحث بالعمق",
        "depth-first.how": "يتقدّم إلى أبعد ما يستطيع، ثم يعود إلى آخر مفترق فيه طريق لم يجرّبه.",
        "a-star": "A*\u200e",  # The mark keeps the star on the right of the letter.
        "a-star.how": "يختار الخلية ذات أقل مجموع للخطوات المقطوعة والخطوات الباقية لو لم تكن هناك"
        " جدران. طريقه أحد أقصر الطرق.",
        "wall-follower": "متتبّع الجدار",
        "wall-follower.how": "يمشي ويده اليمنى على الجدار. لا يحتاج إلى ذاكرة، لكن المسارات الدائرة"
        " قد تعيده إلى مكانه.",
        "dead-end-filling": "ردم الطرق المسدودة",
        "dead-end-filling.how": "يرى المتاهة كلها من أعلى، ويردم الطرق المسدودة حتى لا يبقى منها"
        " شيء.",
    },
    "ru": {
        "opened": "Открыто проходов: {} из {}",
        "visited": "Посещено клеток: {} из {}",
        "filled": "Закрашено клеток: {} из {}",
        "route": "Шагов в пути: {}",
        "circled": "Обход вернулся туда, где впервые коснулся стены, и дальше шёл бы по кругу:"
        " в лабиринте есть петли, и на этом круге нет выхода.",
        "loops": "Закраска тупиков оставляет петли: у петли нет тупика. Путь — один из кратчайших"
        " по оставшимся клеткам.",
        "exits": "Закраска тупиков оставляет дорогу к каждому выходу. Путь ведёт к ближайшему.",
        "breadth-first": "Поиск в ширину",
        "breadth-first.how": "Посещает все клетки в одном шаге от старта, затем в двух и так"
        " далее. Находит кратчайший путь.",
        "depth-first": "Поиск в глубину",
        "depth-first.how": "Идёт вперёд, пока может, а затем возвращается к последней развилке,"
        " где остался непройденный ход.",
        "a-star": "A*",
        "a-star.how": "Выбирает клетку с наименьшей суммой шагов от старта и шагов до выхода, если"
        " бы не было стен. Находит кратчайший путь.",
        "wall-follower": "Обход вдоль стены",
        "wall-follower.how": "Идёт, держась правой рукой за стену. Память не нужна, но петли могут"
        " водить по кругу.",
        "dead-end-filling": "Закраска тупиков",
        "dead-end-filling.how": "Видит весь лабиринт сверху и закрашивает тупики, пока они не"
        " кончатся.",
    },
}


def say(language: Language, key: str, *numbers: int) -> str:
    """The words for a key, with a number in place of each {}. No key has no words."""
    return key and language.spelt(WORDS[language.tag][key]).format(*numbers)
