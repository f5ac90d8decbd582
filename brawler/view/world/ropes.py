"""The rope of a tethered thing, as links laid end to end."""

import math
from collections.abc import Iterator

from brawler.protocol.units import Vec, unit
from brawler.view.gfx.figure import Placed
from brawler.view.sprites.figure_library import FigureLibrary

_LINK, _MOST_LINKS = 20, 60
"""The length of effects/rope.svg, and how many are laid."""
_SHIN = 9


def rope(
    figures: FigureLibrary, at: Vec, to: Vec, height: float, tint: str | None
) -> Iterator[Placed]:
    """From a thing at that height. The rope of one that stands on the ground ends at a peg."""
    way, span = unit(to - at, 1), abs(to - at)
    link = figures.animation("effects/rope", facing=way, tint=tint).at(0, 0)
    start = at - max(height, _SHIN) * 1j
    for step in range(min(_MOST_LINKS, math.ceil(span / _LINK))):
        yield link, start + way * (min(span, (step + 1) * _LINK) - _LINK / 2), 1
    if not height:
        yield figures.animation("effects/peg", tint=tint).at(0, 0), to, 1
