"""The task that the page's controls ask for."""

import pytest

from hedgerow import generate
from hedgerow.engine.bridge.tasks import options_of


@pytest.mark.parametrize(
    ("first", "last", "back", "numbers"),
    [
        ("9", "20", "", range(9, 21)),
        ("20", "9", "", range(20, 8, -1)),
        ("9", " 20", "1", range(20, 8, -1)),
        ("٢٠", "٩", "1", range(20, 8, -1)),
    ],
)
def test_count_backwards_holds_whichever_end_is_typed_first(first, last, back, numbers):
    choices = {"kind": "count", "step": "1", "first": first, "last": last, "back": back}
    maze = generate(sheet=7, **options_of(choices)["options"])
    assert [int(maze.labels[cell]) for cell in maze.solution if maze.labels[cell]] == [*numbers]
