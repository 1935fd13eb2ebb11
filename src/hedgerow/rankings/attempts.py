"""Ranked attempts. Each function that changes one takes a player whom the caller has locked.

An attempt is open, and then for good one of ranked, too-fast and abandoned; only the operator can
make a ranked one removed. It counts for 0 points from the moment that it starts until it is ranked,
so walking away from it never pays, and nothing has to run when it expires.
"""

import secrets
from collections.abc import Callable, Sequence

from ..engine.net.board import read_id
from ..engine.net.deals import DealtBoard
from ..engine.net.survey import Survey
from . import rules, standings
from .database import Row, Session
from .errors import Refusal
from .players import Player, fingerprint
from .standings import Standing


def latest(db: Session, player: Player, count: int = rules.WINDOW) -> Sequence[Row]:
    sql = "SELECT * FROM attempts WHERE player = :player ORDER BY id DESC LIMIT :count"
    return db.run(sql, player=player.id, count=count).all()


def is_open(attempt: Row, now: int) -> bool:
    return bool(attempt.state == "open" and now - attempt.started <= rules.LIFETIME)


def has_raced(db: Session, player: Player, now: int) -> bool:
    sql = "SELECT 1 FROM attempts WHERE player = :player AND race_day = :day"
    return db.run(sql, player=player.id, day=rules.day_of(now)).first() is not None


def start(db: Session, player: Player, kind: str, clock: Callable[[], int]) -> Row:
    """A new attempt, or the open one if it is of this kind, so that asking twice does no harm."""
    before, now = latest(db, player), clock()
    if before and is_open(before[0], now):
        if before[0].kind == kind:
            return before[0]
        problem = f"attempt {before[0].id} ({before[0].kind}) is still open"
        raise Refusal("attempt-open", f"{problem}: finish it or abandon it first")
    if before and before[0].state == "open":
        abandon(db, player, before[0].id)
    day = rules.day_of(now) if kind == rules.RACE else None
    if day and has_raced(db, player, now):
        raise Refusal("already-raced", "you have had today's race: the next starts at 00:00 UTC")
    board, par = _race(db, day) if day else _deal(kind)
    attempt = db.run(
        "INSERT INTO attempts (player, kind, race_day, board, par, started, state, points)"
        " VALUES (:player, :kind, :day, :board, :par, :now, 'open', 0) RETURNING *",
        player=player.id,
        kind=kind,
        day=day,
        board=board,
        par=par,
        now=clock(),
    ).one()
    if len(before) == rules.WINDOW:  # The new attempt's 0 pushes the oldest one out.
        rating = rules.rating([0] + [earlier.points for earlier in before])
        held = standings.held_by(db, player.id, [rules.RATING])
        standings.change(db, player.id, held, _rated(rating, attempt.id))
    return attempt


def finish(
    db: Session, player: Player, number: int, turns: Sequence[tuple[int, int]], now: int
) -> Row:
    """Replay the turns and score the attempt. The same turns again get the same answer."""
    recent = latest(db, player)
    attempt = recent[0] if recent and recent[0].id == number else _own(db, player, number)
    sent = fingerprint(str([list(turn) for turn in turns]))
    if attempt.turns_hash == sent:
        return attempt
    if attempt.turns_hash:
        raise Refusal("already-finished", f"attempt {number} was finished with other turns")
    if not is_open(attempt, now):
        raise Refusal("abandoned", f"attempt {number} was given up, or was open for over a day")
    _replay(attempt.board, turns)

    millis = max(now - attempt.started, 0)
    is_ranked = millis >= rules.least_time(len(turns))
    points = rules.points(millis, attempt.par, attempt.kind) if is_ranked else 0
    rating = rules.rating([points] + [earlier.points for earlier in recent[1:]])
    place = None
    if is_ranked:
        rankings = rules.rankings_for(attempt.kind, attempt.race_day, now)
        held = standings.held_by(db, player.id, [*rankings, rules.RATING])
        new = Standing(millis, number)
        best = {name: min(held.get(name, new), new) for name in rankings}
        place = standings.place(db, rankings[0], best[rankings[0]].score)
    result = db.run(
        "UPDATE attempts SET state = :state, points = :points, millis = :millis, turns = :turns,"
        " turns_hash = :sent, place = :place, rating = :rating WHERE id = :number RETURNING *",
        state="ranked" if is_ranked else "too-fast",
        points=points,
        millis=millis,
        turns=len(turns),
        sent=sent,
        place=place,
        rating=rating,
        number=number,
    ).one()
    if is_ranked:
        standings.change(db, player.id, held, best | _rated(rating, number))
    return result


def abandon(db: Session, player: Player, number: int) -> None:
    if _own(db, player, number).turns_hash:
        raise Refusal("already-finished", f"attempt {number} is finished, and cannot be given up")
    db.run("UPDATE attempts SET state = 'abandoned' WHERE id = :number", number=number)


def remove(db: Session, player: Player, number: int) -> None:
    """Strike out a score. The player's next best takes its place in each table."""
    state = _own(db, player, number).state
    if state != "ranked":
        raise Refusal("not-found", f"score {number} is in no table: it is {state}")
    sql = "UPDATE attempts SET state = 'removed', points = 0, place = NULL WHERE id = :number"
    db.run(sql, number=number)
    recent = latest(db, player)
    best = _rated(rules.rating([row.points for row in recent]), recent[0].id)
    sql = "SELECT * FROM attempts WHERE player = :player AND state = 'ranked' ORDER BY millis, id"
    for other in db.run(sql, player=player.id).all():
        for name in rules.rankings_for(other.kind, other.race_day, other.started + other.millis):
            best.setdefault(name, Standing(other.millis, other.id))
    standings.change(db, player.id, standings.held_by(db, player.id), best)


def _own(db: Session, player: Player, number: int) -> Row:
    sql = "SELECT * FROM attempts WHERE id = :number AND player = :player"
    if attempt := db.run(sql, number=number, player=player.id).first():
        return attempt
    raise Refusal("not-found", f"you have no attempt {number}")


def _rated(rating: int, attempt: int) -> dict[str, Standing]:
    """The standing in the table of ratings, which leaves out a rating of 0."""
    return {rules.RATING: Standing(-rating, attempt)} if rating else {}


def _deal(kind: str) -> tuple[str, int]:
    """Deal a board from a seed that is never stored or shown, so that nobody can rehearse it."""
    dealt = DealtBoard(rules.board_for(kind), "secret/" + secrets.token_hex())
    return dealt.board.game_id(), dealt.par


def _race(db: Session, day: str) -> tuple[str, int]:
    """The day's board. Whichever server is first to store one has dealt it for all."""
    find = "SELECT board, par FROM races WHERE day = :day"
    if not (race := db.run(find, day=day).first()):
        board, par = _deal(rules.RACE)
        sql = (
            "INSERT INTO races (day, board, par) VALUES (:day, :board, :par) ON CONFLICT DO NOTHING"
        )
        db.run(sql, day=day, board=board, par=par)
        race = db.run(find, day=day).one()
    return race.board, race.par


def _replay(game_id: str, turns: Sequence[tuple[int, int]]) -> None:
    board = read_id(game_id)
    for cell, by in turns:
        if cell >= len(board.tiles):
            raise Refusal("not-solved", f"cell {cell} is not on this board of {len(board.tiles)}")
        board.tiles[cell] = board.kind.turned(board.tiles[cell], by)
    if not Survey(board).is_whole:
        raise Refusal(
            "not-solved", "those turns do not make the maze whole: the attempt stays open"
        )
