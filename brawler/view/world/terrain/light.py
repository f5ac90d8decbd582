"""The light on the land, which dims toward the arena's edge and beyond."""

import numpy as np
import pygame

from brawler.protocol.frame import VOID_LOOK
from brawler.view.world.terrain.tile_map import TileMap

_BORDER, _BLURS = 8, 5
_GLOOM = 0.2
"""How much of the light the land loses, far from the arena."""


class Light:
    def __init__(self, tiles: TileMap) -> None:
        theme = tiles.theme
        near = np.pad(np.array(tiles.arena.grounds).T != VOID_LOOK, _BORDER).astype(float)
        for _ in range(_BLURS):
            for axis in (0, 1):
                near = (np.roll(near, 1, axis) + near + np.roll(near, -1, axis)) / 3
        lit, dark = (np.array(pygame.Color(colour)[:3]) for colour in (theme.light, theme.vignette))
        shade = np.clip((0.95 - near) * 1.1, 0, 1)[..., None]
        gloom = np.clip(1 - near * 2.5, 0, 1)[..., None] * _GLOOM
        self._light = ((lit * (1 - shade) + dark * shade) * (1 - gloom)).astype(np.uint8)

    def fall_on(self, image: pygame.Surface, tiles: pygame.Rect) -> None:
        """The image holds just these tiles."""
        xs = np.arange(tiles.left - 1, tiles.right + 1) + _BORDER
        ys = np.arange(tiles.top - 1, tiles.bottom + 1) + _BORDER
        light = self._light.take(xs, 0, mode="clip").take(ys, 1, mode="clip")
        if light.min() == 255:
            return
        pitch = image.width / tiles.width
        # smoothscale spreads all but the last pixel over the size that it is given.
        size = [round(pitch * (side + 1)) for side in tiles.size]
        spread = pygame.transform.smoothscale(pygame.surfarray.make_surface(light), size)
        image.blit(spread, [-round(pitch / 2)] * 2, None, pygame.BLEND_RGB_MULT)
