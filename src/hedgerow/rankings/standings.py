"""The tables: each player's one line in each, and their place.

A lower score is better: a time in milliseconds, or minus a rating. Equal scores share a place.

Counting all the better scores would take as long as the table is. So each table also keeps tallies:
how many players lie in each narrow band of scores. A place is then the sum of the better bands,
of which there are at most a few thousand, plus the better scores inside one band.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from .database import Session


class Standing(NamedTuple):
    score: int
    attempt: int  # The one that set the score. Among equals, the earlier is listed first.


class Line(NamedTuple):
    place: int
    player: int
    name: str
    score: int
    attempt: int


def band(score: int) -> int:
    """The lowest score of a score's band: a time to 8 binary digits, or a rating as it is."""
    spare = max(score.bit_length() - 8, 0) if score > 0 else 0
    return score >> spare << spare


def held_by(db: Session, player: int, rankings: list[str] | None = None) -> dict[str, Standing]:
    """A player's standings in some tables, or in all."""
    sql = "SELECT ranking, score, attempt FROM standings WHERE player = :player"
    names = {f"r{index}": ranking for index, ranking in enumerate(rankings or [])}
    if rankings is not None:
        sql += f" AND ranking IN ({', '.join(f':{name}' for name in names)})"
    return {ranking: Standing(*rest) for ranking, *rest in db.run(sql, player=player, **names)}


def change(
    db: Session,
    player: int,
    changes: Mapping[str, Standing | None],
    held: Mapping[str, Standing] | None = None,
) -> None:
    """Set a locked player's standings, or with None remove them. Call it once in a transaction."""
    held = held_by(db, player) if held is None else held
    tallies: Counter[tuple[str, int]] = Counter()
    for ranking, new in changes.items():
        if old := held.get(ranking):
            tallies[ranking, band(old.score)] -= 1
        if new:
            tallies[ranking, band(new.score)] += 1
    for ranking, new in changes.items():
        if not new and ranking in held:
            sql = "DELETE FROM standings WHERE player = :player AND ranking = :ranking"
            db.run(sql, player=player, ranking=ranking)
    db.insert(
        "standings",
        [{"player": player, "ranking": r, **new._asdict()} for r, new in changes.items() if new],
        "ON CONFLICT (player, ranking)"
        " DO UPDATE SET score = excluded.score, attempt = excluded.attempt",
    )
    # Players share these rows. All take them last and in one order, so none can deadlock.
    rows = [{"ranking": r, "band": b, "players": n} for (r, b), n in sorted(tallies.items()) if n]
    adding = (
        "ON CONFLICT (ranking, band) DO UPDATE SET players = tallies.players + excluded.players"
    )
    for first in range(0, len(rows), 100):  # A player of many years is in thousands of tables.
        db.insert("tallies", rows[first : first + 100], adding)


def place(db: Session, ranking: str, score: int) -> int:
    sql = (
        "SELECT 1 + (SELECT COALESCE(SUM(players), 0) FROM tallies"
        " WHERE ranking = :ranking AND band < :band) + (SELECT COUNT(*) FROM standings"
        " WHERE ranking = :ranking AND score >= :band AND score < :score)"
    )
    return int(db.run(sql, ranking=ranking, band=band(score), score=score).scalar_one())


def size(db: Session, ranking: str) -> int:
    sql = "SELECT COALESCE(SUM(players), 0) FROM tallies WHERE ranking = :ranking"
    return int(db.run(sql, ranking=ranking).scalar_one())


def page(db: Session, ranking: str, offset: int, limit: int) -> list[Line]:
    rows = db.run(
        "SELECT player, name, score, attempt FROM (SELECT player, score, attempt FROM standings"
        " WHERE ranking = :ranking ORDER BY score, attempt LIMIT :limit OFFSET :offset) AS part"
        " JOIN players ON players.id = player ORDER BY score, attempt",
        ranking=ranking,
        limit=limit,
        offset=offset,
    )
    lines: list[Line] = []
    for position, (player, name, score, attempt) in enumerate(rows.all(), offset + 1):
        if lines and lines[-1].score == score:
            position = lines[-1].place
        elif not lines and offset:  # It may be level with the end of the page before.
            position = place(db, ranking, score)
        lines.append(Line(position, player, name, score, attempt))
    return lines
