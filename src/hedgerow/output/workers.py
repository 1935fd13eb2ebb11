"""Spreads jobs over the cores, and gives their results in order."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from importlib import import_module
from itertools import chain, islice
from operator import length_hint
from typing import Self, TypeVar

from ..engine.core.errors import HedgerowError
from ..engine.core.options import Whole

Job = TypeVar("Job")
Result = TypeVar("Result")
# Told the name of a stage, how many of its jobs are done, and how many it has.
Report = Callable[[str, int, int], None]

JOBS = Whole("jobs", 1, 61)  # Windows can wait for no more processes than this.
_FEW = 8  # So few jobs are done before a process has started.
_YOUNG_OBJECTS = 20_000  # Drawing makes many points and few cycles, so they are sought seldom.
_IN_HAND = 3  # The jobs that a process is given at a time.
_AHEAD = 6  # For each worker, the results that may wait for an earlier one.


class Workers:
    """The caller is one of them. The others are processes that are spawned, as on Windows and
    macOS, so a job holds all that it needs.
    """

    def __init__(self, count: object = None, report: Report | None = None) -> None:
        self._count = min(_cores(), JOBS.high) if count is None else JOBS.read(count)
        self.report = report or (lambda *_: None)
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        gc.set_threshold(_YOUNG_OBJECTS)
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        if self._pool:
            if kind:
                _stop(self._pool)
            self._pool.shutdown(cancel_futures=True)

    def start(self, module: str) -> None:
        """Have one process import what the jobs will need, while the caller does the same."""
        if self._count > 1:
            self._submit(_load, module)

    def map(
        self, stage: str, work: Callable[[Job], Result], jobs: Iterable[Job], count: int = 0
    ) -> Iterator[Result]:
        """It reports their progress. Jobs that are not a list need their ``count``."""
        count = count or length_hint(jobs)
        self.report(stage, 0, count)
        for done, result in enumerate(self.stream(work, jobs, count), 1):
            self.report(stage, done, count)
            yield result

    def stream(
        self, work: Callable[[Job], Result], jobs: Iterable[Job], expected: int
    ) -> Generator[Result, None, None]:
        """It reports nothing. If few are expected, no process starts until more come."""
        rest = iter(jobs)
        if self._count == 1:
            yield from map(work, rest)
        elif expected < _FEW and not self._pool:
            yield from map(work, islice(rest, _FEW))
        for job in islice(rest, 1):
            yield from self._spread(work, chain([job], rest))

    def _spread(self, work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """Only a few jobs run ahead of the caller, so results do not pile up.

        Rather than wait for a result, it does a later job itself, if the others have theirs.
        """
        ahead: deque[Future[Result]] = deque()
        try:
            for job in jobs:
                if sum(not one.done() for one in ahead) < _IN_HAND * (self._count - 1):
                    ahead.append(self._submit(work, job))
                else:
                    ahead.append(_done_here(work, job))
                while ahead and (ahead[0].done() or len(ahead) > _AHEAD * self._count):
                    yield ahead.popleft().result()
            while ahead:
                yield ahead.popleft().result()
        except BrokenProcessPool:
            problem = "a worker process was stopped, perhaps for lack of memory"
            raise HedgerowError(f"{problem}: try again with --jobs 1") from None

    def _submit(self, work: Callable[[Job], Result], job: Job) -> Future[Result]:
        with _signals_blocked():
            context = multiprocessing.get_context("spawn")
            self._pool = self._pool or ProcessPoolExecutor(self._count - 1, context, _start)
        with _signals_blocked():  # The start of the pool's resource tracker has unblocked them.
            return self._pool.submit(work, job)


def _load(module: str) -> None:
    import_module(module)


def _done_here(work: Callable[[Job], Result], job: Job) -> Future[Result]:
    """An error waits for its turn, as another process's does."""
    future: Future[Result] = Future()
    try:
        future.set_result(work(job))
    except HedgerowError as error:
        future.set_exception(error)
    return future


@contextmanager
def _signals_blocked() -> Iterator[None]:
    """A process that starts within this never hears of Ctrl-C or of a terminal that closes.

    Both go to the whole group, and are left to the parent. Python's resource tracker is such a
    process too, and its death would fill the terminal with tracebacks.
    """
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGHUP})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _stop(pool: ProcessPoolExecutor) -> None:
    """End the workers at once.

    One may be halfway through sending a result. The pool would then wait for the rest for ever,
    since it holds the pipe's other end open itself, and it has no public way to close that.
    """
    for process in multiprocessing.active_children():
        process.terminate()
    with suppress(AttributeError):
        pool._result_queue._writer.close()  # type: ignore[attr-defined]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start() -> None:
    """Set up a worker. It leaves Ctrl-C to the parent process, and ends when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(_YOUNG_OBJECTS)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
