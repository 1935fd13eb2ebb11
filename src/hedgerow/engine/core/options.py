"""Kinds of option, and tables of them. An option reads a value or its text, or refuses it by name.

A table is a class whose attributes are declared options. On the class, `Options.braid` is the
option. On an instance that `read_into` has filled, `recipe.braid` is its value.
"""

from __future__ import annotations

from .errors import HedgerowError, either, quote
from .values import decimal, hyphenated, is_digits, native, plain, read_line, read_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, Protocol, Self, TypeVar, overload

    Value_co = TypeVar("Value_co", covariant=True)
    Kind = TypeVar("Kind", bound="Option")

    class Reader(Protocol[Value_co]):
        def read(self, value: object) -> Value_co: ...


_YES = ("true", "yes", "y", "on", "1")
_NO = ("false", "no", "n", "off", "0")
_SLACK = 0.0001  # In thousandths. A 32-bit 0.02 is a little less than 0.02.


class Option:
    """``name`` is what messages call it. With underscores for spaces it is the option's `key`."""

    form = "TEXT"  # What stands for its value in the command's help.
    repeats = False  # Whether its flag may be given several times, for a list.

    # What `declare` adds.
    about = ""
    applies_to: tuple[str, ...] = ()
    other_names: tuple[str, ...] = ()
    menu: tuple[tuple[str, str], ...] = ()
    in_books = False

    def __init__(self, name: str, default: Any = "") -> None:  # noqa: ANN401
        self.name = name
        self.key = name.replace(" ", "_")
        self.default = default

    def read(self, value: object) -> object:
        raise NotImplementedError

    def write(self, value: object) -> str:
        """The shortest text that `read` turns into this value."""
        return str(value)

    def limits(self) -> str:
        """What it takes, in a few words, if its form does not show that."""
        return ""

    def accepts(self, value: object) -> bool:
        try:
            self.read(value)
        except HedgerowError:
            return False
        return True

    if TYPE_CHECKING:  # This tells a type checker what the module's first lines tell a reader.

        @overload
        def __get__(self, instance: None, table: type) -> Self: ...
        @overload
        def __get__(self: Reader[Value_co], instance: object, table: type) -> Value_co: ...
        def __get__(self, instance: object, table: type) -> object: ...
        def __set__(self, instance: object, value: object) -> None: ...


class Flag(Option):
    """Yes or no: True or False, or a word or digit for one of them. None is no."""

    def __init__(self, name: str) -> None:
        super().__init__(name, False)

    def read(self, value: object) -> bool:
        given = native(value)
        if given is None:
            return False
        if isinstance(given, (bool, int)) and given in (0, 1):  # MicroPython's bool is no int.
            return given == 1
        if isinstance(given, str) and plain(given) in _YES + _NO:
            return plain(given) in _YES
        raise HedgerowError(f"{self.name} must be true or false, not {quote(value)}")


class Whole(Option):
    """A whole number between limits. A default outside them means that none was given."""

    form = "N"

    def __init__(self, name: str, low: int, high: int, default: int = 0) -> None:
        super().__init__(name, default)
        self.low = low
        self.high = high

    def read(self, value: object) -> int:
        number = native(value)
        if isinstance(value, str):
            groups = plain(value).replace(" ", ",").replace("\u066c", ",").split(",")
            in_thousands = groups[0] and all(len(group) == 3 for group in groups[1:])
            number = int("".join(groups)) if in_thousands and is_digits("".join(groups)) else None
        elif hasattr(number, "__index__") and not isinstance(number, bool):
            number = None if hasattr(number, "__len__") else number.__index__()
        if type(number) is int and self.low <= number <= self.high:
            return number
        problem = f"{self.name} must be a whole number from {self.limits()}"
        raise HedgerowError(f"{problem}, not {quote(value)}")

    def limits(self) -> str:
        return f"{self.low:,} to {self.high:,}"


class Share(Option):
    """A number from 0 to 1, or a percentage. It is kept in thousandths, to be exact everywhere."""

    form = "P"

    def __init__(self, name: str, default: int = 0, low: int = 0, high: int = 1000) -> None:
        super().__init__(name, default)
        self.low = low
        self.high = high

    def read(self, value: object) -> int:
        given, whole = value, 1000
        if isinstance(value, str) and plain(value).count("%") == 1:
            given, whole = plain(value).strip("%"), 10
        number = read_number(given)
        if number is not None and self.low - _SLACK <= number * whole <= self.high + _SLACK:
            return int(number * whole + 0.5)
        limits = f"from {self.limits()}"
        if whole == 10 or (number is not None and 2 <= number <= 100):
            limits += f", or from {self.low // 10}% to {self.high // 10}%"
        raise HedgerowError(f"{self.name} must be a number {limits}, not {quote(value)}")

    def write(self, value: object) -> str:
        return decimal(int(str(value)))

    def limits(self) -> str:
        return f"{decimal(self.low)} to {decimal(self.high)}"


class Choice(Option):
    """One of a few words, in any letter case. The first is the default, unless one is given."""

    form = "NAME"

    def __init__(
        self,
        name: str,
        choices: tuple[str, ...],
        aliases: dict[str, str] | None = None,
        default: str | None = None,
    ) -> None:
        super().__init__(name, choices[0] if default is None else default)
        self.choices = choices
        self.aliases = aliases or {}

    def read(self, value: object) -> str:
        word = hyphenated(value) if isinstance(value, str) else ""
        word = self.aliases.get(word, word)
        if word in self.choices:
            return word
        raise HedgerowError(f"{self.name} must be {either(self.choices)}, not {quote(value)}")

    def limits(self) -> str:
        return either(self.choices)


class Line(Option):
    """A user's own words, on one line."""

    def __init__(self, name: str, most: int) -> None:
        super().__init__(name)
        self.most = most

    def read(self, value: object) -> str:
        return read_line(self.name, value, self.most)

    def limits(self) -> str:
        return f"up to {self.most} characters"


class Colour(Option):
    """#rrggbb. The host turns the other ways to write a colour into this one."""

    form = "COLOUR"

    def read(self, value: object) -> str:
        text = plain(value) if isinstance(value, str) else ""
        if len(text) != 7 or text[0] != "#" or text[1:].strip("0123456789abcdef"):
            problem = f"{self.name} must be an opaque colour such as navy or #1a5fb4"
            raise HedgerowError(f"{problem}, not {quote(value)}")
        return text


class File(Option):
    """A file, which the host reads for the engine."""

    form = "FILE"


class FileName(File):
    """The path of a file. Unlike a line of text, it keeps its inner spaces as they are."""

    def read(self, value: object) -> str:
        read_line(self.name, value, 4000)
        return str(value).strip()


_declared: list[Option] = []  # MicroPython does not keep a class's attributes in order.


def declare(
    option: Kind,
    about: str,
    applies_to: tuple[str, ...] = (),
    other_names: tuple[str, ...] = (),
    menu: tuple[tuple[str, str], ...] = (),
    in_books: bool = False,
) -> Kind:
    """An option, with all that the command, a book's spec and the page need to offer it.

    about        its help, without its limits and its default
    applies_to   what it needs, if anything. Each table says what these names are
    other_names  further flags for it
    menu         the values that the page offers, each as `write` gives it and with the key of its
                 text. A value whose key is "" is shown as it is
    in_books     whether a book's chapter takes it
    """
    option.about, option.applies_to, option.other_names = about, applies_to, other_names
    option.menu, option.in_books = menu, in_books
    _declared.append(option)
    return option


def options_of(table: type) -> list[Option]:
    """List a table's options, in the order in which they were declared."""
    return [option for option in _declared if getattr(table, option.key, None) is option]


def read_into(values: object, options: list[Option], given: Mapping[str, object]) -> None:
    """Set an attribute for each option: what was given for it, or its default if that is None."""
    for option in options:
        value = given.get(option.key)
        setattr(values, option.key, option.default if value is None else option.read(value))
