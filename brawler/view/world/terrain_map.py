"""What lies on each tile, in the arena and in the backdrop round it."""

from collections.abc import Iterator

import numpy as np
import pygame

from brawler.protocol.frame import VOID_LOOK, ArenaLook
from brawler.view.recipes.themes import Theme

_BORDER, _BLURS = 8, 5
_GLOOM = 0.25
"""How much of the light the backdrop loses, far from the arena."""


class TerrainMap:
    """Ground at the map's edge goes on into the backdrop, so that a river runs off screen."""

    def __init__(self, arena: ArenaLook, theme: Theme) -> None:
        self.columns, self.rows = len(arena.grounds[0]), len(arena.grounds)
        self._grounds, self.base = arena.grounds, next(iter(theme.grounds))
        self._stamped = {look for look, paint in theme.grounds.items() if paint.stamp}
        inside = np.pad(np.array(arena.grounds).T != VOID_LOOK, _BORDER).astype(float)
        near = inside
        for _ in range(_BLURS):
            for axis in (0, 1):
                near = (np.roll(near, 1, axis) + near + np.roll(near, -1, axis)) / 3
        lit, dark = (np.array(pygame.Color(colour)[:3]) for colour in (theme.light, theme.vignette))
        shade = np.clip((0.95 - near) * 1.1, 0, 1)[..., None]
        gloom = np.clip(1 - near * 2.5, 0, 1)[..., None] * _GLOOM
        self._light = ((lit * (1 - shade) + dark * shade) * (1 - gloom)).astype(np.uint8)

    def is_inside(self, x: int, y: int) -> bool:
        return 0 <= x < self.columns and 0 <= y < self.rows and self._grounds[y][x] != VOID_LOOK

    def look(self, x: int, y: int) -> str:
        if 0 <= x < self.columns and 0 <= y < self.rows:
            look = self._grounds[y][x]
            return self.base if look == VOID_LOOK else look
        look = self._grounds[min(max(y, 0), self.rows - 1)][min(max(x, 0), self.columns - 1)]
        return self.base if look == VOID_LOOK or look in self._stamped else look

    def light(self, left: int, top: int, side: int) -> pygame.Surface:
        """A pixel for each tile. It dims toward the arena's edge, and beyond."""
        xs, ys = (np.arange(side) + start + _BORDER for start in (left, top))
        return pygame.surfarray.make_surface(
            self._light.take(xs, 0, mode="clip").take(ys, 1, mode="clip")
        )


def tiles_of(left: int, top: int, side: int, margin: int = 0) -> Iterator[tuple[int, int]]:
    for y in range(top - margin, top + side + margin):
        for x in range(left - margin, left + side + margin):
            yield x, y
