"""Maps the world to the stage, and moves to keep its subjects in view."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from brawler.protocol.units import Vec
from brawler.view.gfx.figure import Bounds
from brawler.view.gfx.layout import Box

STEP = 1.25
"""The zoom rests only on powers of this, so that the software back end can keep its sprites."""
_SMALLEST_FIT, _LARGEST_FIT = 0.68, 2.2
_ROOM, _ROOM_TO_LEAN = 90, 150
"""Stage units to spare round the subjects: below which it pulls back, and above which it leans."""
_ROOMY = 560
"""A smaller viewport spares less."""
_PATIENCE, _PATIENCE_ON_THE_MOVE = 100, 600
"""Ticks for which there must be room before it leans. A party that walks is forever spreading."""
_PAN, _LEAN, _PULL_BACK = 0.06, 0.03, 0.08
"""The share of the way that each goes in a tick."""
_PAN_PICKUP = 0.25
"""The share of a change of speed that is made in a tick. With less, it would overshoot."""
_SLOWEST_ZOOM, _LEAN_PICKUP, _PULL_BACK_PICKUP = 0.0015, 0.0003, 0.0015
_REACH_PICKUP = 1.5
"""Stage units a tick, gained each tick, by which the view grows toward someone who is outside."""
_DEAD_ZONE = 50
_OVERSCAN = 50
"""World units of backdrop that may show beyond an arena that is followed."""


class Shot(NamedTuple):
    """A place in the world is at `place * zoom + origin` on the stage."""

    origin: Vec
    zoom: float

    def on_stage(self, at: Vec) -> Vec:
        return at * self.zoom + self.origin

    def seen(self, screen: Box, margin: float = 0) -> Bounds:
        """The part of the world that lies in a box of the stage."""
        corner = (screen.corner - self.origin) / self.zoom
        right, bottom = (
            corner.real + screen.width / self.zoom,
            corner.imag + screen.height / self.zoom,
        )
        return Bounds(corner.real - margin, corner.imag - margin, right + margin, bottom + margin)


class Camera:
    """It moves once a tick. `arena` is in world units, and `viewport` on the stage."""

    def __init__(self, arena: Bounds, viewport: Box, closest_step: int = 1) -> None:
        self._arena, self._viewport = arena, viewport
        whole = self._zoom_for(arena, 0)
        self.fits = whole >= _SMALLEST_FIT
        self.rest = min(whole, _LARGEST_FIT) if self.fits else 1.0
        self.closest = self.rest * STEP ** (closest_step - (not self.fits))
        self._widest = self.step_below(min(whole, self.rest))
        self._centre, self._zoom = _middle(arena), self.rest
        self._goal, self._goal_zoom = self._centre, self.rest
        self._before = self._centre, self._zoom
        self._waited, self._zoom_speed, self._pan_speed, self._reach = 0, 0.0, 0j, 0.0

    def step_below(self, zoom: float) -> float:
        return float(self.rest * STEP ** math.floor(math.log(zoom / self.rest, STEP) + 1e-6))

    def shot(self, blend: float = 1) -> Shot:
        centre, zoom = self._before
        centre, zoom = centre + (self._centre - centre) * blend, zoom + (self._zoom - zoom) * blend
        return Shot(self._viewport.centre - centre * zoom, zoom)

    def follow(
        self,
        subjects: Sequence[Bounds],
        ahead: Vec = 0j,
        *,
        eager: bool = False,
        patient: bool = False,
    ) -> None:
        """Every subject stays in view. With none, it shows the whole of an arena that fits.

        If `eager`, it brings them to the middle, however much backdrop that shows.
        """
        self._before = self._centre, self._zoom
        group = _union(subjects) if subjects else None
        if group is None and self.fits:
            self._goal, self._goal_zoom, self._waited = _middle(self._arena), self.rest, 0
        elif group:
            self._aim(group, ahead, _PATIENCE_ON_THE_MOVE if patient else _PATIENCE, eager=eager)
            if not (self.fits or eager):
                group = self._within_reach(group)
        self._ease_zoom()
        goal = self._goal if eager else self._within_arena(self._goal, self._goal_zoom)
        way = goal - self._centre
        self._pan_speed += (way * _PAN - self._pan_speed) * _PAN_PICKUP
        self._centre += self._pan_speed
        if group:
            self._zoom = max(self._widest, min(self._zoom, self._zoom_for(group, 0)))
            self._centre = self._showing(group)
        if not eager:
            self._centre = self._within_arena(self._centre, self._zoom)
        self._pan_speed = self._centre - self._before[0]

    def cut_to(self, subjects: Sequence[Bounds]) -> None:
        """At once, and no closer than at rest."""
        if subjects and not self.fits:
            group = _union(subjects)
            self._zoom = self._goal_zoom = min(self.rest, self._step_for(group, _ROOM))
            self._centre = self._goal = self._within_arena(_middle(group), self._zoom)
            self._before = self._centre, self._zoom

    def _aim(self, group: Bounds, ahead: Vec, patience: int, *, eager: bool) -> None:
        needed, roomy = self._step_for(group, _ROOM), self._step_for(group, _ROOM_TO_LEAN)
        self._waited = self._waited + 1 if roomy > self._goal_zoom else 0
        if needed < self._goal_zoom or eager:
            self._goal_zoom = needed
        elif self._waited > patience:
            self._goal_zoom, self._waited = roomy, 0
        way = _middle(group) + ahead - self._goal
        if (beyond := abs(way) - _DEAD_ZONE * (not eager)) > 0:
            self._goal += way / abs(way) * beyond

    def _ease_zoom(self) -> None:
        """It arrives, because between steps the software back end has more to do."""
        way = math.log(self._goal_zoom / self._zoom)
        wanted = math.copysign(
            max(_SLOWEST_ZOOM, abs(way) * (_LEAN if way > 0 else _PULL_BACK)), way
        )
        was = self._zoom_speed
        gain = _LEAN_PICKUP if was >= 0 else 2 * _PULL_BACK_PICKUP
        self._zoom_speed = speed = _between(wanted, was - _PULL_BACK_PICKUP, was + gain)
        if way * speed >= 0 and abs(way) <= abs(speed):
            self._zoom, self._zoom_speed = self._goal_zoom, 0.0
        else:
            self._zoom = min(self.closest, self._zoom * math.exp(speed))

    def _within_reach(self, group: Bounds) -> Bounds:
        """To show at once someone who comes back to life far away would be a cut."""
        shot = self.shot()
        is_shown = _clipped(group, shot.seen(self._viewport)) == group
        self._reach = 0.0 if is_shown else self._reach + _REACH_PICKUP
        return _clipped(group, shot.seen(self._viewport, self._reach / shot.zoom))

    def _step_for(self, group: Bounds, room: float) -> float:
        return max(self._widest, self.step_below(min(self.closest, self._zoom_for(group, room))))

    def _zoom_for(self, bounds: Bounds, room: float) -> float:
        width, height = max(1, bounds.right - bounds.left), max(1, bounds.bottom - bounds.top)
        viewport = self._viewport
        room *= min(1, viewport.width / _ROOMY, viewport.height / _ROOMY)
        return min((viewport.width - 2 * room) / width, (viewport.height - 1.4 * room) / height)

    def _showing(self, group: Bounds) -> Vec:
        across, down = self._half_view(self._zoom)
        x = _between(self._centre.real, group.right - across, group.left + across)
        return complex(x, _between(self._centre.imag, group.bottom - down, group.top + down))

    def _within_arena(self, centre: Vec, zoom: float) -> Vec:
        arena, (across, down) = self._arena, self._half_view(zoom)
        spare = min(_OVERSCAN, (zoom / self.rest - 1) * 200) if self.fits else _OVERSCAN
        x = _between(centre.real, arena.left + across - spare, arena.right - across + spare)
        y = _between(centre.imag, arena.top + down - spare, arena.bottom - down + spare)
        return complex(x, y)

    def _half_view(self, zoom: float) -> tuple[float, float]:
        return self._viewport.width / zoom / 2, self._viewport.height / zoom / 2


def _between(value: float, low: float, high: float) -> float:
    """Halfway, if there is no room between them."""
    return min(high, max(low, value)) if low <= high else (low + high) / 2


def _clipped(bounds: Bounds, to: Bounds) -> Bounds:
    left, right = (_between(x, to.left, to.right) for x in (bounds.left, bounds.right))
    top, bottom = (_between(y, to.top, to.bottom) for y in (bounds.top, bounds.bottom))
    return Bounds(left, top, right, bottom)


def _middle(bounds: Bounds) -> Vec:
    return complex(bounds.left + bounds.right, bounds.top + bounds.bottom) / 2


def _union(each: Sequence[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*each, strict=True)
    return Bounds(min(lefts), min(tops), max(rights), max(bottoms))
