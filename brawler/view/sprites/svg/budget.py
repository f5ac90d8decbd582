"""Bounds the work of reading and rasterising one drawing, with each clone counted in full."""

import math
from collections.abc import Mapping, Sequence

from brawler.datafile.problem import refusal
from brawler.view.sprites.svg.document import DEEPEST_NESTING, MOST_BYTES, MOST_ELEMENTS, Element

MOST_SHAPES, MOST_POINTS, MOST_POINTS_IN_A_SHAPE = 2000, 40_000, 8000
_MOST_AREA = 100_000_000
"""Shapes times the drawing's area: the rasteriser goes over the whole picture for each."""


class Budget:
    """`area` is in square stage units. Each method raises DataError once a limit is passed."""

    def __init__(self, file: str, area: float) -> None:
        self._file = file
        self._most_shapes = min(MOST_SHAPES, int(_MOST_AREA / max(1, area)))
        self._elements = self._characters = self._shapes = 0
        self._points = 0.0

    def visit(self, element: Element, values: Mapping[str, str], depth: int) -> None:
        self._elements += 1
        self._characters += sum(map(len, values.values()))
        self._within(element, depth, DEEPEST_NESTING, "groups and clones inside one another")
        self._within(element, self._elements, MOST_ELEMENTS, "elements, counting clones")
        self._within(element, self._characters, MOST_BYTES, "characters, counting clones")

    def draw(self, element: Element, sizes: Sequence[float], dashes: float, markup: str) -> None:
        """`sizes` are its numbers in stage units, the stroke's width last.

        A long curve is cut into more pieces than a short one, and so is a thick stroke's corner.
        """
        points = len(sizes) / 2 + sum(map(math.sqrt, sizes)) / 8 + dashes + len(markup) / 50
        points *= max(1, math.sqrt(sizes[-1] / 8))
        self._shapes, self._points = self._shapes + 1, self._points + points
        self._within(element, self._shapes, self._most_shapes, "shapes in a drawing of this size")
        self._within(element, points, MOST_POINTS_IN_A_SHAPE, "points in one shape")
        self._within(element, self._points, MOST_POINTS, "points")

    def _within(self, element: Element, spent: float, most: int, what: str) -> None:
        if spent > most:
            raise refusal(self._file, element.line, f"over {most} {what}. Simplify the drawing.")
