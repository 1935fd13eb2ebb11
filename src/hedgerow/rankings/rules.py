"""What is ranked, in which tables, and for how many points. Times are in milliseconds."""

import time
from datetime import UTC, datetime
from typing import Literal, get_args

Size = Literal["5x5", "7x7", "9x9", "13x13", "25x25"]
Period = Literal["today", "week", "all"]

SIZES: tuple[str, ...] = get_args(Size)
PERIODS: tuple[str, ...] = get_args(Period)
RACE = "race"
RATING = "rating"

DAY = 86_400_000
LIFETIME = DAY  # Of an open attempt.
MAX_TURNS = 5000
WINDOW = 20  # The attempts that make a rating.


def board_for(kind: str) -> tuple[int, str]:
    """The side and the grade. One grade for all leaves less to luck."""
    return (7, "medium") if kind == RACE else (int(kind.split("x")[0]), "easy")


def least_time(turns: int) -> int:
    """A second to see the board, then ten turns a second with no pause for thought."""
    return 1000 + 100 * turns


def points(millis: int, par: int) -> int:
    """1,000 at a second and a half for each turn of par. Always above 0, and below 2,000."""
    usual = 1500 * par
    return max(1, 2000 * usual // (usual + millis))


def rating(latest: list[int]) -> int:
    """The mean points of the latest attempts. Any not yet played, or not finished, count 0."""
    return -(-sum(latest[:WINDOW]) // WINDOW)


def now() -> int:
    return time.time_ns() // 1_000_000


def day_of(moment: int) -> str:
    return _utc(moment).date().isoformat()


def race_ranking(day: str) -> str:
    return f"{RACE}/{day}"


def size_ranking(size: str, period: str, moment: int) -> str:
    """The table for the UTC day or the ISO week of a moment, or for all time."""
    year, week, _ = _utc(moment).isocalendar()
    spans = {"today": day_of(moment), "week": f"{year}-W{week:02}", "all": "all"}
    return f"{size}/{spans[period]}"


def rankings_for(kind: str, race_day: str | None, finished: int) -> list[str]:
    """The tables that a time goes into, today's first. A race stays with the day of its board."""
    if race_day:
        return [race_ranking(race_day)]
    return [size_ranking(kind, period, finished) for period in PERIODS]


def _utc(moment: int) -> datetime:
    return datetime.fromtimestamp(moment // 1000, UTC)
