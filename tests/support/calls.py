"""Runs a function of the bridge as a page's worker does. Here, every need is met already."""

from inspect import isgenerator


def answer_of(call, needs=None):
    """``call`` is what the function returned. ``needs`` gets each list that it yields."""
    if not isgenerator(call):
        return call
    needs = [] if needs is None else needs
    try:
        while True:
            needs.append(next(call))
    except StopIteration as end:
        return end.value
