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


class Entry(NamedTuple):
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
    db: Session, player: int, held: Mapping[str, Standing], wanted: Mapping[str, Standing]
) -> None:
    """Replace some standings of a locked player by others. Call it once in a transaction."""
    gone, new = held.items() - wanted.items(), wanted.items() - held.items()
    db.run_each(
        "DELETE FROM standings WHERE player = :player AND ranking = :ranking",
        [{"player": player, "ranking": ranking} for ranking, _ in gone],
    )
    db.run_each(
        "INSERT INTO standings (player, ranking, score, attempt)"
        " VALUES (:player, :ranking, :score, :attempt)",
        [{"player": player, "ranking": ranking, **one._asdict()} for ranking, one in new],
    )
    tallies = Counter((ranking, band(one.score)) for ranking, one in new)
    tallies.subtract((ranking, band(one.score)) for ranking, one in gone)
    # Players share these rows. All take them last and in one order, so none can deadlock.
    db.run_each(
        "INSERT INTO tallies (ranking, band, players) VALUES (:ranking, :band, :players)"
        " ON CONFLICT (ranking, band) DO UPDATE SET players = tallies.players + excluded.players",
        [{"ranking": r, "band": b, "players": n} for (r, b), n in sorted(tallies.items()) if n],
    )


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


def page(db: Session, ranking: str, offset: int, limit: int) -> list[Entry]:
    rows = db.run(
        "SELECT player, name, score, attempt FROM (SELECT player, score, attempt FROM standings"
        " WHERE ranking = :ranking ORDER BY score, attempt LIMIT :limit OFFSET :offset) AS part"
        " JOIN players ON players.id = player ORDER BY score, attempt",
        ranking=ranking,
        limit=limit,
        offset=offset,
    )
    entries: list[Entry] = []
    for position, (player, name, score, attempt) in enumerate(rows.all(), offset + 1):
        if entries and entries[-1].score == score:
            position = entries[-1].place
        elif not entries and offset:  # It may be level with the end of the page before.
            position = place(db, ranking, score)
        entries.append(Entry(position, player, name, score, attempt))
    return entries
