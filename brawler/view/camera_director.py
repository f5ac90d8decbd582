"""Tells the camera what to show, from no more than the players can see."""

from collections.abc import Collection

from brawler.protocol.frame import VOID_LOOK, ArenaLook, EntityView, Frame
from brawler.protocol.units import TICK_RATE, Entity, Vec
from brawler.view.camera import Camera
from brawler.view.gfx.figure import Bounds
from brawler.view.gfx.layout import BAR_HEIGHT, HEIGHT, TILE, WIDTH
from brawler.view.recipes.themes import Theme

_HALF_WIDTH, _ABOVE, _BELOW = 24, 90, 18
"""A fighter with its pip and its ring."""
_HEADROOM, _VIEW = 50, HEIGHT - BAR_HEIGHT
_SPARE = 2 * TILE
"""Of a pit at the map's edge, which need not be shown. Farther in, a raft may float."""
_ROOMIEST = 1.1
"""World units to a stage unit of framing. A large arena has no room for more."""
_LOOK_AHEAD, _LONGEST_STEP, _AHEAD_EASING = 0.6 * TICK_RATE, 0.4 * TILE, 0.05
_PROWL = 6 * TILE / TICK_RATE
"""How fast the area grows in which a hidden fighter may be."""
_CALM = 3 * TICK_RATE
"""After a return to life. Where deaths come thick and fast, every lean would be cut short."""


def arena_bounds(arena: ArenaLook, theme: Theme | None = None) -> Bounds:
    """With room for the head of whoever stands on the top row, unless that is all wall.

    Where the map ends in a pit, the theme's framing leaves room for faces and scenery.
    """
    rows, width = arena.grounds, len(arena.grounds[0])
    is_walled = all(look in ("wall", VOID_LOOK) for look in rows[0])
    whole = Bounds(0, TILE * is_walled - _HEADROOM, width * TILE, len(rows) * TILE)
    pits = {look for look, it in theme.grounds.items() if it.level == "pit"} if theme else set()
    land = [(x, y) for y, row in enumerate(rows) for x, look in enumerate(row) if look not in pits]
    border = {*rows[0], *rows[-1], *(look for row in rows for look in (row[0], row[-1]))}
    if not (theme and land and border & pits):
        return whole
    xs, ys = zip(*land, strict=True)
    left, top, right, bottom = (it * TILE for it in (min(xs), min(ys), max(xs) + 1, max(ys) + 1))
    room = theme.framing
    across = (right - left) / (WIDTH - 2 * room.beside)
    size = min(_ROOMIEST, max(across, (bottom - top) / (_VIEW - room.above - room.below)))
    beside, above, below = room.beside * size, room.above * size, room.below * size
    is_open = top > 0 or not pits.isdisjoint(rows[0])
    return Bounds(
        min(_SPARE, left - beside) if left > 0 else 0,
        min(_SPARE, top - max(_HEADROOM, above)) if is_open else whole.top,
        max(whole.right - _SPARE, right + beside) if right < whole.right else whole.right,
        max(whole.bottom - _SPARE, bottom + below) if bottom < whole.bottom else whole.bottom,
    )


class CameraDirector:
    """With a `focus` it shows only those entities, as closely as the camera can."""

    def __init__(self, camera: Camera, arena: Bounds, focus: Collection[Entity] = ()) -> None:
        self.camera, self._arena, self._focus = camera, arena, focus
        self._last_seen: dict[Entity, tuple[Vec, int]] = {}
        self._ahead = 0j
        self._has_begun, self._wide_until = False, 0

    def advance(self, frame: Frame, views: Collection[EntityView], *, still: bool) -> None:
        """`views` are the living fighters, or the focus. `still` holds in an arena that fits."""
        subjects, steps, before, self._last_seen = [], [], self._last_seen, {}
        for view in views:
            at, tick = before.get(view.id, (0j, None))
            if view.visibility > 0.5 or frame.hud.cooperative:
                if tick == frame.tick - 1 and abs(step := view.at * TILE - at) < _LONGEST_STEP:
                    steps.append(step)
                at, tick = view.at * TILE, frame.tick
            if tick is None:
                subjects.append(self._arena)
            else:
                self._last_seen[view.id] = at, tick
                subjects.append(self._around(at, (frame.tick - tick) * _PROWL))
        wanted = sum(steps) / len(steps) * _LOOK_AHEAD if steps else 0j
        self._ahead += (wanted - self._ahead) * _AHEAD_EASING
        if not self._has_begun:
            self._has_begun = True
            self.camera.cut_to(subjects)
        if self._focus:
            self.camera.follow(subjects, eager=True)
        elif self.camera.fits:
            if len(views) < sum(not card.out for card in frame.cards):
                self._wide_until = frame.tick + _CALM
            is_waiting = frame.tick < self._wide_until
            is_held = frame.hud.cooperative or frame.hud.whole_arena
            wide = still or is_waiting or frame.countdown or is_held
            self.camera.follow([] if wide else subjects)
        else:
            self.camera.follow(subjects, self._ahead, patient=frame.hud.cooperative)

    def _around(self, at: Vec, doubt: float) -> Bounds:
        left, top, right, bottom = self._arena
        return Bounds(
            max(left, at.real - _HALF_WIDTH - doubt),
            max(top, at.imag - _ABOVE - doubt),
            min(right, at.real + _HALF_WIDTH + doubt),
            min(bottom, at.imag + _BELOW + doubt),
        )
