"""The twelve simple shapes. A recipe only names one, so a released shape never changes."""

from __future__ import annotations

from ...core.paths import edges_of
from .stencil import Stencil

# Path data in a box 1000 wide, from y = 0 down. What is inside twice is a hole.
SHAPES = {
    "heart": "M500 215C545 80 630 0 745 0C895 0 1000 115 1000 280C1000 520 740 700 500 920"
    "C260 700 0 520 0 280C0 115 105 0 255 0C370 0 455 80 500 215Z",
    "star": "M500 0L655 312L1000 363L751 607L809 951L500 790L191 951L249 607L0 363L345 312Z",
    "circle": "M500 0C776 0 1000 224 1000 500C1000 776 776 1000 500 1000C224 1000 0 776 0 500"
    "C0 224 224 0 500 0Z",
    "diamond": "M500 0L1000 640L500 1280L0 640Z",
    "ring": "M500 0C776 0 1000 224 1000 500C1000 776 776 1000 500 1000C224 1000 0 776 0 500"
    "C0 224 224 0 500 0ZM500 300C610 300 700 390 700 500C700 610 610 700 500 700"
    "C390 700 300 610 300 500C300 390 390 300 500 300Z",
    "moon": "M640 0C440 130 380 380 490 580C590 760 810 850 1000 800C910 1000 730 1110 540 1110"
    "C240 1110 0 860 0 560C0 240 280 -10 640 0Z",
    "house": "M500 0L700 190L700 60L840 60L840 325L1000 480L890 480L890 1100L110 1100L110 480"
    "L0 480ZM390 580L610 580L610 800L390 800Z",
    "tree": "M500 0L790 370L660 370L900 720L760 720L1000 1090L610 1090L610 1320L390 1320"
    "L390 1090L0 1090L240 720L100 720L340 370L210 370Z",
    "fish": "M1000 340C920 160 780 80 640 70L470 0L450 105C360 140 290 195 240 250L0 90L70 340"
    "L0 590L240 430C340 540 470 620 630 620C790 620 920 520 1000 340Z"
    "M790 225C820 225 842 247 842 277C842 307 820 329 790 329C760 329 738 307 738 277"
    "C738 247 760 225 790 225Z",
    "cat": "M60 0L350 200C450 175 550 175 650 200L940 0L935 370C980 440 1000 510 1000 590"
    "C1000 830 780 980 500 980C220 980 0 830 0 590C0 510 20 440 65 370Z"
    "M215 520C260 425 360 425 405 520C360 615 260 615 215 520Z"
    "M595 520C640 425 740 425 785 520C740 615 640 615 595 520ZM405 680L595 680L500 800Z",
    "butterfly": "M500 150C530 150 550 200 555 260C660 70 830 0 930 0C990 0 1000 60 1000 120"
    "C1000 290 920 410 770 450C880 500 910 580 900 680C885 790 810 840 740 840"
    "C650 840 590 740 555 640C550 720 530 760 500 760C470 760 450 720 445 640"
    "C410 740 350 840 260 840C190 840 115 790 100 680C90 580 120 500 230 450"
    "C80 410 0 290 0 120C0 60 10 0 70 0C170 0 340 70 445 260C450 200 470 150 500 150Z",
    "rocket": "M500 0C720 200 820 480 790 920L1000 1170L1000 1560L720 1330L640 1330L690 1500"
    "L310 1500L360 1330L280 1330L0 1560L0 1170L210 920C180 480 280 200 500 0Z"
    "M500 440C566 440 620 494 620 560C620 626 566 680 500 680C434 680 380 626 380 560"
    "C380 494 434 440 500 440Z",
}

# A curve becomes so many straight pieces: to decide the cells, and to be drawn without facets.
_PIECES = 8
_DRAWN_PIECES = 24


def shape_named(name: str, is_for_drawing: bool = False) -> Stencil:
    if name not in SHAPES:
        from .illustrated import illustrated

        return illustrated(name)
    return Shape(name, _DRAWN_PIECES if is_for_drawing else _PIECES)


class Shape(Stencil):
    width = 1000

    def __init__(self, name: str, pieces: int) -> None:
        self._edges = [  # Each from its upper end.
            (ax, ay, bx, by) if ay < by else (bx, by, ax, ay)
            for ax, ay, bx, by in edges_of(SHAPES[name], lambda _: pieces)
        ]
        self.height = max([edge[3] for edge in self._edges])

    def spans(self, y: int) -> list[int]:
        return sorted(
            [
                ax + ((bx - ax) * (2 * (y - ay) + 1) + by - ay) // (2 * (by - ay))
                for ax, ay, bx, by in self._edges
                if ay <= y < by
            ]
        )
