"""What is ranked, in which tables, and for how many points. Times are in milliseconds."""

import time
from datetime import UTC, datetime
from typing import Literal, get_args

from ..engine.core.values import split_pair
from ..engine.net.deals import Settings
from ..engine.net.tiles import split_size

Size = Literal[
    "5x5", "7x7", "9x9", "13x13", "25x25", "5x5hex", "7x7hex", "9x9hex", "13x13hex", "25x25hex"
]
Period = Literal["today", "week", "all"]

SIZES: tuple[str, ...] = get_args(Size)
PERIODS: tuple[str, ...] = get_args(Period)
RACE = "race"
RATING = "rating"

DAY = 86_400_000
LIFETIME = DAY  # An attempt stays open so long.
MAX_TURNS = 5000
WINDOW = 20  # So many attempts make a rating.


def board_for(kind: str) -> Settings:
    """Give the kind of board for a size, or for the race. One grade leaves less to luck."""
    written, wrap, tiles = split_size(kind)
    size = split_pair(written)
    return Settings(*size, wrap, "easy", tiles.name) if size else Settings(7, 7, False, "medium")


def least_time(turns: int) -> int:
    """A player needs a second to see the board, then makes at most ten turns a second."""
    return 1000 + 100 * turns


def points(millis: int, par: int, kind: str) -> int:
    """Six seconds for each full circle in par earn 1,000. Any time earns from 1 to 1,999."""
    usual = 6000 * par // board_for(kind).kind.sides
    return max(1, 2000 * usual // (usual + millis))


def rating(latest: list[int]) -> int:
    """Average the points of the latest attempts. Any not yet played, or not finished, count 0."""
    return -(-sum(latest[:WINDOW]) // WINDOW)


def now() -> int:
    return time.time_ns() // 1_000_000


def day_of(moment: int) -> str:
    return _utc(moment).date().isoformat()


def race_ranking(day: str) -> str:
    return f"{RACE}/{day}"


def size_ranking(size: str, period: str, moment: int) -> str:
    """Name the table for the UTC day or the ISO week of a moment, or for all time."""
    year, week, _ = _utc(moment).isocalendar()
    spans = {"today": day_of(moment), "week": f"{year}-W{week:02}", "all": "all"}
    return f"{size}/{spans[period]}"


def rankings_for(kind: str, race_day: str | None, finished: int) -> list[str]:
    """List the tables that a time goes into, today's first. A race stays with its board's day."""
    if race_day:
        return [race_ranking(race_day)]
    return [size_ranking(kind, period, finished) for period in PERIODS]


def _utc(moment: int) -> datetime:
    return datetime.fromtimestamp(moment // 1000, UTC)
