"""A random walk that takes long says so."""

from collections.abc import Iterator
from contextlib import contextmanager

import pytest
from checks import call

from hedgerow.cli import progress
from hedgerow.engine.core import signals


@pytest.mark.heavy
@pytest.mark.parametrize("algorithm", ["aldous-broder", "wilson"])
def test_a_long_walk_shows_progress_and_one_hint(
    algorithm: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    reports = []

    @contextmanager
    def bar() -> Iterator[object]:
        yield lambda _, done, total: reports.append((done, total))

    monkeypatch.setattr(progress, "progress_bar", bar)
    arguments = ("maze", "--size", "2500x2", "--sheet", 1, "--algorithm", algorithm)
    monkeypatch.setattr(progress, "_PATIENCE", float("inf"))
    patient = call(*arguments)
    assert "kruskal" not in patient.stderr
    assert not reports

    monkeypatch.setattr(progress, "_PATIENCE", 0)
    watched = call(*arguments)
    assert watched.stderr.count("--algorithm kruskal") == 1
    assert watched.stdout == patient.stdout
    assert len(reports) > 1
    assert reports == sorted(reports)
    assert all(0 < done < total == 5000 for done, total in reports)
    assert not signals.watchers
