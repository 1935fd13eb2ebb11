"""Players, their devices and their recovery codes.

Tokens and codes are long and random, so a plain SHA-256 keeps them as safe as a slow hash would.
"""

import hashlib
import hmac
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy.exc import IntegrityError

from ..engine.core.errors import quote
from ..engine.core.values import plain
from . import standings
from .database import Session
from .errors import Refusal
from .names import name_key, read_name

MAX_DEVICES = 10

# Crockford's base 32, which has no letters that look like digits. Twenty of them hold 100 bits.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_TYPED = str.maketrans("OIL", "011", " -")


class Player(NamedTuple):
    id: int
    name: str


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def create(db: Session, text: str, retry_key: str | None = None) -> tuple[Player, str]:
    """A new player, and their recovery code. The same name and key again give the same two."""
    name = read_name(text)
    code = _new_code(name_key(name), retry_key)
    if retry_key and (made := _find(db, "recovery_hash = :key", _code_hash(code))):
        return made, code
    with _if_free(name):
        row = db.run(
            "INSERT INTO players (name, name_key, recovery_hash) VALUES (:name, :key, :code)"
            " RETURNING id",
            name=name,
            key=name_key(name),
            code=_code_hash(code),
        ).one()
    return Player(row.id, name), code


def add_device(db: Session, player: Player) -> str:
    """A new token. Beyond the limit, the oldest device is signed out."""
    token = secrets.token_urlsafe(32)
    db.run(
        "INSERT INTO devices (player, token_hash) VALUES (:player, :token)",
        player=player.id,
        token=fingerprint(token),
    )
    db.run(
        "DELETE FROM devices WHERE player = :player AND id NOT IN"
        " (SELECT id FROM devices WHERE player = :player ORDER BY id DESC LIMIT :most)",
        player=player.id,
        most=MAX_DEVICES,
    )
    return token


def with_token(db: Session, token: str, lock: bool = True) -> Player:
    where = "id = (SELECT player FROM devices WHERE token_hash = :key)"
    if player := _find(db, where, fingerprint(token), lock):
        return player
    raise Refusal("signed-out", "the token is missing or unknown: sign in with a recovery code")


def with_code(db: Session, code: str) -> Player:
    if player := _find(db, "recovery_hash = :key", _code_hash(code)):
        return player
    raise Refusal("bad-code", "no player has that recovery code: check each character")


def with_name(db: Session, name: str) -> Player:
    """Any name that is stored can be found, even one that would not be allowed today."""
    key = name_key(name).encode(errors="replace").decode()
    if player := _find(db, "name_key = :key", key):
        return player
    raise Refusal("not-found", f"no player is called {quote(name)}: check the spelling")


def with_attempt(db: Session, attempt: int) -> Player:
    if player := _find(db, "id = (SELECT player FROM attempts WHERE id = :key)", attempt):
        return player
    raise Refusal("not-found", f"there is no score {attempt}: look its number up in a table")


def rename(db: Session, player: Player, text: str) -> Player:
    name = read_name(text)
    with _if_free(name):
        sql = "UPDATE players SET name = :name, name_key = :key WHERE id = :player"
        db.run(sql, name=name, key=name_key(name), player=player.id)
    return Player(player.id, name)


def renew_code(db: Session, player: Player, token: str = "", retry_key: str | None = None) -> str:
    """The old code may have been seen, so every device but the token's is signed out too."""
    code = _new_code(token, retry_key)
    sql = "UPDATE players SET recovery_hash = :code WHERE id = :player"
    db.run(sql, code=_code_hash(code), player=player.id)
    sql = "DELETE FROM devices WHERE player = :player AND token_hash != :token"
    db.run(sql, player=player.id, token=fingerprint(token))
    return code


def sign_out(db: Session, token: str) -> None:
    db.run("DELETE FROM devices WHERE token_hash = :token", token=fingerprint(token))


def delete(db: Session, player: Player) -> None:
    """Delete a player, with their devices, attempts and standings."""
    standings.change(db, player.id, standings.held_by(db, player.id), {})
    db.run("DELETE FROM attempts WHERE player = :player", player=player.id)
    db.run("DELETE FROM devices WHERE player = :player", player=player.id)
    db.run("DELETE FROM players WHERE id = :player", player=player.id)


def _find(db: Session, where: str, key: object, lock: bool = True) -> Player | None:
    """Every change to a player's data starts by locking the player, so no two can interleave.

    SQLite has one writer at a time anyway.
    """
    locking = " FOR UPDATE" if lock and not db.is_sqlite else ""
    row = db.run(f"SELECT id, name FROM players WHERE {where}{locking}", key=key).first()
    return Player(row.id, row.name) if row else None


@contextmanager
def _if_free(name: str) -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise Refusal("name-taken", f"the name {quote(name)} is taken: choose another") from None


def _new_code(owner: str, retry_key: str | None) -> str:
    """It follows from the caller's random key, so a retry can be told it without its being kept."""
    digest = hmac.digest((retry_key or secrets.token_hex()).encode(), owner.encode(), "sha256")
    letters = "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest)
    return "-".join(letters[first : first + 5] for first in range(0, 20, 5))


def _code_hash(code: str) -> str:
    return fingerprint(plain(code).upper().translate(_AS_TYPED))
