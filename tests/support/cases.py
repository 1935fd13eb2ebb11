import pytest


def further(*cases):
    """Cases for `parametrize` that run only with --thorough. A tuple holds several arguments."""
    rows = [case if isinstance(case, tuple) else (case,) for case in cases]
    return [pytest.param(*row, marks=pytest.mark.thorough) for row in rows]
