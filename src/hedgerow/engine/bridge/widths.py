"""Measures the labels of the book page."""

from __future__ import annotations

from .text import measure


def pieces_of(texts: list[str]) -> list[str]:
    return []


class Widths:
    def __init__(self, tables: object) -> None:
        self.of = measure
