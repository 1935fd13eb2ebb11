"""The puzzle in whatever a player pastes.

game ID    Tatham's parameters, a colon and the tiles: 5x5:1427..., 5:1427... or 5x5wb0.2a:e72b...
           For hexagons, hex follows the parameters: 5x5hex:2112... or 6x6whex:0a14...
deal name  what `Settings.name` writes: 7x7/12, 9x9w/12/hard or 13x13hex/12/owl
link       any address, then # and one of those two, percent-encoded or not
save file  Tatham's: records of KEY:LENGTH:VALUE, of which PARAMS and DESC make a game ID
seed       Tatham's parameters, # and a number, which only his own generator can turn into a board
"""

from __future__ import annotations

import re

from ..core.errors import HedgerowError, quote
from ..core.values import is_digits, plain, split_pair
from .board import LONGEST_ID, MAX_SIDE, BadId, Board, read_id
from .deals import GRADE, NUMBER, Settings, is_shape, numbered
from .tiles import Tiles, size_text, split_size

# An ID with every character percent-encoded. What lies further on cannot be part of a puzzle.
LONGEST_TEXT = 3 * LONGEST_ID

# A lone side is a square. Of the letters, w wraps; b (barriers) and a (ambiguous) only tell how
# the board was made.
_PARAMETERS = re.compile("([0-9]+(x[0-9]+)?)((w|a|b[0-9.]*)*)(hex)?$")
_MOST_RECORDS = 20  # Up to DESC, which Tatham writes sixth or seventh.
_HEX = "0123456789abcdefABCDEF"
# What a sentence, a chat or a spreadsheet puts round a link or an ID.
_WRAPPING = "\"'`<>()[]*.,;!?“”‘’«»"


class DealName:
    """The parts of a deal's name as they were written, for each caller to hold to its limits."""

    def __init__(self, sides: tuple[str, str], wrap: bool, kind: Tiles, rest: list[str]) -> None:
        """``rest`` has the number, then perhaps a grade, then perhaps a shape."""
        self.width, self.height = sides
        self.wrap = wrap
        self.grid = kind.name
        self.number = rest[0]
        has_shape = len(rest) == 3 or (len(rest) == 2 and is_shape(rest[1]))
        self.shape = rest.pop() if has_shape else ""
        self.grade = (rest + ["any"])[1]


def read_puzzle(text: object, max_side: int = MAX_SIDE) -> Board | DealName:
    """Read a puzzle, or raise `BadId` with a problem of `read_id`, or with "game" or "save"."""
    if not isinstance(text, str):
        return read_id(text)
    text = text.strip()[:LONGEST_TEXT]
    puzzle = _saved(text) if starts_save(text) else _unlinked(text)
    return _deal_name(puzzle) or _game_id(puzzle, max_side)


def read_board(text: object) -> Board:
    """Read a puzzle, and deal its board if it is a deal's name."""
    found = read_puzzle(text)
    if isinstance(found, Board):
        return found
    if not found.shape and not GRADE.accepts(found.grade):
        problem = f"{quote(found.grade)} is neither a shape nor a grade"
        raise HedgerowError(f"{problem}: give {GRADE.limits()}, or a name from `hedgerow shapes`")
    settings = Settings(found.width, found.height, found.wrap, found.grade, found.grid, found.shape)
    return numbered(settings, NUMBER.read(found.number)).board


def starts_save(text: str) -> bool:
    return plain(text[:40]).startswith("savefile:")


def _saved(text: str) -> str:
    """Read the game ID in a save file: its board as it was dealt, before any moves.

    Values are found by their lengths, since a one-line field drops the line ends of what is pasted.
    """
    values: dict[str, str] = {}
    rest = text
    for _ in range(_MOST_RECORDS):
        parts = rest.split(":", 2)
        if len(parts) < 3 or not is_digits(plain(parts[1])):
            raise _damaged()
        length = min(int(plain(parts[1])), LONGEST_TEXT)
        values[plain(parts[0])], rest = parts[2][:length], parts[2][length:]
        if "desc" in values:
            break
    # Every key is in capitals, so anything else here is a part of the board that its length omits.
    overruns = rest[:1].strip() and not "A" <= rest[0] <= "Z"
    if overruns or not all(key in values for key in ("game", "params", "desc")):
        raise _damaged()
    if plain(values["game"]) != "net":
        raise _refusal("game", f"the save file is of {quote(values['game'])}, not of Net")
    return values["params"] + ":" + values["desc"]


def _unlinked(text: str) -> str:
    """Return what follows the # of a link, or all of a text that is no link."""
    # Twice, since a link that is passed on inside another is encoded again.
    text = _unwrapped(_percent_decoded(_percent_decoded(text)))
    if "#" not in text or _size(text.split("#")[0].split(":")[0]):
        return text
    # Of the words of a message, the link is the first with a slash before its #.
    marked = [word for word in text.split() if "#" in word]
    links = [word for word in marked if "/" in word.split("#")[0]]
    address, fragment = (links or marked)[0].split("#", 1)
    # The IDs of Netslide look just like those of Net.
    name = plain(address).split("?")[0].split("/")[-1]
    if name == "netslide.html" or ("sgtatham/puzzles/" in address and name != "net.html"):
        raise _refusal("game", f"the link is to {quote(name)}, not to Net")
    return _unwrapped(fragment.split("&")[0]) or text


def _unwrapped(text: str) -> str:
    start, end = 0, len(text)
    while start < end and (text[start] in _WRAPPING or not plain(text[start])):
        start += 1
    while start < end and (text[end - 1] in _WRAPPING or not plain(text[end - 1])):
        end -= 1
    return text[start:end]


def _percent_decoded(text: str) -> str:
    """A % that encodes nothing stays as it is, and so does a text that would not be UTF-8."""
    pieces = text.split("%")
    try:
        decoded = [pieces[0].encode()]
        for piece in pieces[1:]:
            if len(piece) > 1 and piece[0] in _HEX and piece[1] in _HEX:
                decoded.append(bytes([int(piece[:2], 16)]) + piece[2:].encode())
            else:
                decoded.append(b"%" + piece.encode())
        return b"".join(decoded).decode()
    except UnicodeError:
        return text


def _size(parameters: str) -> str:
    """Rewrite Tatham's parameters as WxH, with any w and hex. Return "" if they are not his."""
    found = _PARAMETERS.match(plain(parameters)) if len(parameters) <= 70 else None
    if not found:
        return ""
    width, height = split_pair(found.group(1)) or (found.group(1), found.group(1))
    return size_text(width, height, "w" in found.group(3), split_size(found.group(0))[2])


def _deal_name(text: str) -> DealName | None:
    parts = plain(text).rstrip("/").split("/") if len(text) <= 100 else []
    if len(parts) not in (2, 3, 4) or ":" in parts[0]:
        return None
    written, wrap, kind = split_size(parts[0])
    sides = split_pair(written)
    if not sides or not is_digits(sides[0]):  # An address, such as box.example/play.
        return None
    return DealName(sides, wrap, kind, parts[1:])


def _game_id(text: str, max_side: int) -> Board:
    parameters = text.split(":")[0]
    size = _size(parameters) or parameters
    try:
        return read_id(size + text[len(parameters) :], max_side)
    except BadId as error:
        # The message counts in the ID that it quotes. The game quotes none, and counts as pasted.
        at = error.details.get("at")
        if isinstance(at, int):
            error.details["at"] = at + len(parameters) - len(size)
        raise


def _damaged() -> BadId:
    return _refusal("save", "the save file is damaged or cut short: save the game again")


def _refusal(problem: str, message: str) -> BadId:
    error = BadId(message)
    error.problem = problem
    error.details = {}
    return error
