"""A fighter's charms, as a halo of small icons behind its head."""

from collections.abc import Sequence

from brawler.protocol.portable_math import heading
from brawler.view.gfx.figure import Figure
from brawler.view.sprites.figure_library import FigureLibrary

MOST_SHOWN = 6
_SIZE, _HEAD, _RADIUS = 0.52, -40j, 35
_PLACES = [_HEAD + heading(angle) * _RADIUS for angle in (-152, -28, -124, -56, 180, 0)]
"""On alternate sides. The top is left for the pip."""


def halo(figures: FigureLibrary, looks: Sequence[str]) -> Figure:
    """One figure, however many there are. Of too many, it shows the newest."""
    return Figure(
        [
            part._replace(corner=part.corner + at)
            for look, at in zip(looks[-MOST_SHOWN:], _PLACES, strict=False)
            for part in figures.animation(look, size=_SIZE).at(0, 0).parts
        ]
    )
