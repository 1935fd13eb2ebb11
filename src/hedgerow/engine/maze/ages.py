"""Ages as people write them: 7, 4-8, 6 to 8, 9+, adult."""

from __future__ import annotations

from ..core.errors import HedgerowError, quote
from ..core.options import Option
from ..core.values import is_digits, native, plain

YOUNGEST, ADULT = 2, 16
_OLDEST = 120

_ADULTS = ("adults", "adult", "grown-ups", "grown-up", "взрослые", "للكبار")
_TO = ("\u2013", "\u2014", "\u2212", "..", "to", "до", "إلى")
_FILLERS = ("ages", "age", "years old", "years", "year", "yrs", "от", "лет", "года")


class Ages(Option):
    """The youngest and the oldest of some ages. From `ADULT` on, all count as that."""

    form = "AGES"

    def read(self, value: object) -> tuple[int, int]:
        given = native(value)
        parts = [str(part) for part in given] if isinstance(given, (list, tuple)) else [str(given)]
        text = plain("-".join(parts))
        for word in _ADULTS:
            text = text.replace(word, str(ADULT))
        for word in _FILLERS:
            text = text.replace(word, "")
        for word in _TO:
            text = text.replace(word, "-")
        text = text.strip()
        text = text[:-1] + f"-{_OLDEST}" if text.endswith("+") else text
        ends = [end.strip() for end in text.split("-")]
        if len(ends) <= 2 and all(is_digits(end) for end in ends):
            youngest, oldest = int(ends[0]), int(ends[-1])
            if YOUNGEST <= youngest <= oldest <= _OLDEST:
                return min(youngest, ADULT), min(oldest, ADULT)
        raise HedgerowError(f"{self.name} must be {self.limits()}, not {quote(value)}")

    def limits(self) -> str:
        return f"an age from {YOUNGEST} on such as 7, a range such as 4-8, or adult"
