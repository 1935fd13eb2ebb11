"""How a host shares a stage's jobs among its processes."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Protocol, TypeVar

    Job = TypeVar("Job")
    Result = TypeVar("Result")

    class Mapper(Protocol):
        """The host's way to do a stage's jobs. It gives the results in order, as `map` does."""

        def __call__(
            self, stage: str, work: Callable[[Job], Result], jobs: Sequence[Job]
        ) -> Iterator[Result]: ...


def in_turn(stage: str, work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    """The mapper of a host that has one process."""
    return map(work, jobs)
