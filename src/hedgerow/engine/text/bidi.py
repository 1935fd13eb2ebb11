"""Unicode's bidirectional algorithm (UAX #9) for one line. The comments name its rules.

Each character gets a level, which is odd if it runs from right to left.
"""

from __future__ import annotations

from .characters import kind_of

_EMBEDDINGS = ("LRE", "RLE", "LRO", "RLO")
_ISOLATES = ("LRI", "RLI", "FSI")
_TURNING = set(("R", "AL", "AN") + _EMBEDDINGS + _ISOLATES)
_DEEPEST = 125
_OPENING = "([{\u2045\u2308\u230a\u2768\u27e6\u27e8\u27ea\u3008\u300a\u300c\u300e\u3010\uff08\uff3b"
_CLOSING = ")]}\u2046\u2309\u230b\u2769\u27e7\u27e9\u27eb\u3009\u300b\u300d\u300f\u3011\uff09\uff3d"
# The direction that a kind lends to its neighbours.
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


def from_the_left(characters: list[str], rtl: bool) -> list[tuple[int, int]]:
    """Each character's index and level. Those that only steer, such as an embedding, may go."""
    given = [kind_of(character) for character in characters]
    if not rtl and _TURNING.isdisjoint(given):
        return [(at, 0) for at in range(len(characters))]
    kinds, base = list(given), int(rtl)
    explicit = _explicit_levels(kinds, base)
    kept = sorted(explicit)
    levels = dict(explicit)
    for first, last, sequence in _sequences(explicit, given):
        level = explicit[sequence[0]]
        before = explicit[kept[first - 1]] if first else base
        is_last = last + 1 == len(kept) or given[sequence[-1]] in _ISOLATES
        after = base if is_last else explicit[kept[last + 1]]
        own = [_side(max(level, before))] + [kinds[at] for at in sequence]
        own.append(_side(max(level, after)))
        _resolve_numbers(own)
        _resolve_brackets(own, [characters[at] for at in sequence], _side(level))
        _resolve_neutrals(own, _side(level))
        rises = {"L": 1, "EN": 1, "AN": 1} if level % 2 else {"R": 1, "EN": 2, "AN": 2}
        for place, at in enumerate(sequence, 1):  # I1 and I2.
            levels[at] += rises.get(own[place], 0)
    for at in reversed(kept):  # L1.
        if given[at] not in ("WS", "PDI") + _ISOLATES:
            break
        levels[at] = base
    return _reordered([(at, levels[at]) for at in kept])


def _side(level: int) -> str:
    return "R" if level % 2 else "L"


def _explicit_levels(kinds: list[str], base: int) -> dict[int, int]:
    """X1 to X9: the level of each character that stays. An override changes ``kinds``."""
    levels = {}
    stack = [(base, "")]  # Each level that is open, with the kind of character that opened it.
    for at, kind in enumerate(kinds):
        if kind == "PDF" and stack[-1][1] in _EMBEDDINGS:
            stack.pop()
        elif kind == "PDI" and any(opener in _ISOLATES for _, opener in stack):
            while stack.pop()[1] not in _ISOLATES:
                pass
        level, opener = stack[-1]
        if kind in _EMBEDDINGS + _ISOLATES:
            is_rtl = _starts_rtl(kinds[at + 1 :]) if kind == "FSI" else kind[0] == "R"
            deeper = level + 1 if (level + 1) % 2 == int(is_rtl) else level + 2
            stack.append((min(deeper, _DEEPEST), kind))
        if kind not in _EMBEDDINGS + ("PDF", "BN"):
            levels[at] = level
            if opener in ("LRO", "RLO"):
                kinds[at] = opener[0]
    return levels


def _starts_rtl(kinds: list[str]) -> bool:
    """P2 and P3, for what follows the start of an isolate."""
    depth = 0
    for kind in kinds:
        if kind in _ISOLATES:
            depth += 1
        elif kind == "PDI":
            depth -= 1
        if depth < 0 or (depth == 0 and kind in ("L", "R", "AL")):
            return kind in ("R", "AL")
    return False


def _sequences(levels: dict[int, int], kinds: list[str]) -> list[tuple[int, int, list[int]]]:
    """X10: stretches of one level, joined across isolates, with their ends' places in the line."""
    members: list[list[tuple[int, int]]] = []
    interrupted: list[list[tuple[int, int]]] = []
    for place, at in enumerate(sorted(levels)):
        if kinds[at] == "PDI" and interrupted:
            current = interrupted.pop()
        elif not members or levels[at] != levels[current[-1][1]]:
            current = []
            members.append(current)
        current.append((place, at))
        if kinds[at] in _ISOLATES:
            interrupted.append(current)
    return [(one[0][0], one[-1][0], [at for _, at in one]) for one in members]


def _resolve_numbers(kinds: list[str]) -> None:
    """W2 to W7. Here and below, ``kinds`` has the direction beyond each end too."""
    inner = range(1, len(kinds) - 1)
    strong = kinds[0]
    for at in inner:
        if kinds[at] in ("L", "R", "AL"):
            strong = kinds[at]
            kinds[at] = "L" if strong == "L" else "R"
        elif kinds[at] == "EN" and strong == "AL":
            kinds[at] = "AN"
    for at in inner:
        joins = (kinds[at], kinds[at - 1]) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN"))
        if joins and kinds[at - 1] == kinds[at + 1]:
            kinds[at] = kinds[at - 1]
    for at in list(inner) + list(reversed(inner)):
        if kinds[at] == "ET" and "EN" in (kinds[at - 1], kinds[at + 1]):
            kinds[at] = "EN"
    strong = kinds[0]
    for at in inner:
        if kinds[at] in ("L", "R"):
            strong = kinds[at]
        elif kinds[at] == "EN" and strong == "L":
            kinds[at] = "L"


def _resolve_brackets(kinds: list[str], characters: list[str], own: str) -> None:
    """N0: both brackets of a pair take one direction."""
    pairs = []
    unclosed: list[tuple[int, int]] = []
    for at, character in enumerate(characters, 1):
        if kinds[at] != "ON":
            continue
        if character in _OPENING:
            unclosed.append((_OPENING.index(character), at))
        elif character in _CLOSING and _CLOSING.index(character) in [one for one, _ in unclosed]:
            while unclosed[-1][0] != _CLOSING.index(character):
                unclosed.pop()
            pairs.append((unclosed.pop()[1], at))
    for begin, end in sorted(pairs):
        inside = [_STRONG[kind] for kind in kinds[begin:end] if kind in _STRONG]
        if inside:
            before = [_STRONG[kind] for kind in kinds[:begin] if kind in _STRONG][-1]
            kinds[begin] = kinds[end] = own if own in inside else before


def _resolve_neutrals(kinds: list[str], own: str) -> None:
    """N1 and N2."""
    last = 0
    for at in range(1, len(kinds)):
        if kinds[at] in _STRONG:
            side = _STRONG[kinds[at]]
            for between in range(last + 1, at):
                kinds[between] = side if side == _STRONG[kinds[last]] else own
            last = at


def _reordered(line: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """L2: from the highest level down to 1, reverse each stretch of that level or above."""
    for level in range(max([0] + [own for _, own in line]), 0, -1):
        turned: list[tuple[int, int]] = []
        begin = 0
        for item in line:
            if item[1] < level:
                begin = len(turned) + 1
            turned.insert(begin, item)
        line = turned
    return line
