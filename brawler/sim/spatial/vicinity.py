"""What counts as nearby, in an arena that is larger than a screen. In a smaller one, all does."""

from collections.abc import Sequence
from typing import NamedTuple

from brawler.protocol.portable_math import length
from brawler.protocol.units import Vec

SCREEN = 32 + 16j
"""The tiles that a fight is tuned for."""
_ACROSS = length(SCREEN)
_GRID = 2


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, at: Vec) -> bool:
        return self.left <= at.real <= self.right and self.top <= at.imag <= self.bottom


def screen_round(at: Vec, size: Vec) -> Box:
    """As much of an arena of this size as a screen holds."""
    width, height = min(size.real, SCREEN.real), min(size.imag, SCREEN.imag)
    left = min(max(at.real - width / 2, 0), size.real - width)
    top = min(max(at.imag - height / 2, 0), size.imag - height)
    return Box(left, top, left + width, top + height)


def screens_round(spots: Sequence[Vec]) -> Box:
    """A screen round each, and a little more. It changes in steps, so that answers can be kept."""
    xs, ys = [spot.real for spot in spots], [spot.imag for spot in spots]
    return Box(
        (min(xs) // _GRID) * _GRID - SCREEN.real / 2,
        (min(ys) // _GRID) * _GRID - SCREEN.imag / 2,
        (max(xs) // _GRID + 1) * _GRID + SCREEN.real / 2,
        (max(ys) // _GRID + 1) * _GRID + SCREEN.imag / 2,
    )


def gap_to(spot: Vec, others: Sequence[Vec]) -> float:
    return min(length(spot - other) for other in others)


def within_a_screen(spots: Sequence[Vec], others: Sequence[Vec], fewest: int = 1) -> Sequence[Vec]:
    """The spots that are that near to one of the others. Of too few, the `fewest` nearest."""
    if not others:
        return spots
    near = [spot for spot in spots if gap_to(spot, others) <= _ACROSS]
    if len(near) >= min(fewest, len(spots)):
        return near
    return sorted(spots, key=lambda spot: gap_to(spot, others))[:fewest]
