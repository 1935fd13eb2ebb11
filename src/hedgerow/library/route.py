"""A route, which a notebook shows on its maze."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Route(tuple[int, ...]):
    """A tuple of cells in every other way. A copy or a pickle of it is a plain one."""

    draw: Callable[[Route], str | None]

    def _repr_svg_(self) -> str | None:
        return self.draw(self)

    def __reduce__(self) -> tuple[object, ...]:
        return tuple, (tuple(self),)
