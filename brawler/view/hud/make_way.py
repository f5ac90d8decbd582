"""Keeps words and panels off the fighters' bodies."""

import math
from collections.abc import Iterable, Sequence

from brawler.view.gfx.layout import Box

_GONE_WITHIN, _WHOLE_BEYOND = 3, 15
"""Stage units from the nearest body. The first allows for rounding, and for a shake."""
_FADE_IN = 0.12
_SLOW_TO_RETURN = 1.5
"""Seconds. Whoever was in the way is likely to be back."""


def clearance(box: Box, others: Iterable[Box]) -> float:
    """The gap to the nearest of the others. It is negative if they overlap."""
    left, top, width, height = box
    right, bottom, nearest = left + width, top + height, math.inf
    for x, y, across, down in others:
        gap = max(x - right, left - x - across, y - bottom, top - y - down)
        if gap < nearest:
            nearest = gap
    return nearest


def opacity_among(box: Box, bodies: Iterable[Box]) -> float:
    """It fades as a body comes near, and is gone before they touch."""
    share = (clearance(box, bodies) - _GONE_WITHIN) / (_WHOLE_BEYOND - _GONE_WITHIN)
    return min(1.0, max(0.0, share))


class PlaceChooser:
    """Picks one of a few places for something, and is slow to change its mind.

    It fades for whoever passes by, and moves for whoever stays longer than `patience` seconds.
    """

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._chosen: int | None = None
        self._content_at = self._moved_at = -math.inf

    def choose(self, places: Sequence[Box], bodies: Sequence[Box], now: float) -> tuple[Box, float]:
        """The place and the opacity. `places` are the same ones each time, the best first."""
        free = (index for index, box in enumerate(places) if opacity_among(box, bodies) == 1)
        best = next(free, None)
        if self._chosen is None or now < self._content_at:  # A replay can run backward.
            self._chosen, self._content_at, self._moved_at = best or 0, now, -math.inf
        opacity = 1 if best == self._chosen else opacity_among(places[self._chosen], bodies)
        if best is None or best == self._chosen:
            self._content_at = now
        elif now - self._content_at >= (_SLOW_TO_RETURN if opacity == 1 else self._patience):
            self._chosen, self._content_at, self._moved_at, opacity = best, now, now, 1
        return places[self._chosen], min(opacity, (now - self._moved_at) / _FADE_IN)
