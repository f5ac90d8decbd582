"""The sky, the clouds, the sea and the far peaks, which show wherever there is no land."""

import math

import numpy as np
import pygame

from brawler.view.gfx.figure import Bounds
from brawler.view.gfx.layout import BAR_HEIGHT, HEIGHT, WIDTH
from brawler.view.recipes.relief import Sight
from brawler.view.recipes.themes import Theme
from brawler.view.sprites.skeleton import SpriteKey
from brawler.view.world.terrain.pieces import Pieces

_SMALLEST, _LARGEST = 0.45, 1.5
"""World units to a stage unit, in an arena that fits the window."""


class Scenery:
    """It is laid out as on the stage, behind an arena that is framed by `bounds`."""

    def __init__(self, theme: Theme, bounds: Bounds, pieces: Pieces) -> None:
        self._theme, self._pieces = theme, pieces
        across = (bounds.right - bounds.left) / WIDTH
        down = (bounds.bottom - bounds.top) / (HEIGHT - BAR_HEIGHT)
        fitting = max(across, down) if across <= _LARGEST else max(1, down)
        self._size = size = max(_SMALLEST, fitting) if down <= _LARGEST else 1
        spare = max(0, size - down) * (HEIGHT - BAR_HEIGHT) / 2
        left = (bounds.left + bounds.right - WIDTH * size) / 2
        self._origin = complex(left, bounds.top - spare - BAR_HEIGHT * size)
        stops = sorted((it.y, it.colour) for it in theme.sky) or [(0, theme.haze)]
        self._heights = [self._pixel(0, y)[1] for y, _ in stops]
        self._colours = np.array([pygame.Color(colour)[:3] for _, colour in stops]).T

    def paint_sky(self, image: pygame.Surface, area: pygame.Rect) -> None:
        rows = np.arange(area.top, area.bottom)
        column = np.array([np.interp(rows, self._heights, each) for each in self._colours])
        strip = pygame.surfarray.make_surface(column.T[None].astype(np.uint8)).convert(image)
        pygame.transform.scale(strip, image.size, image)

    def paint(self, image: pygame.Surface, area: pygame.Rect, *, front: bool) -> None:
        for sight in self._theme.scenery:
            if sight.front == front:
                self._paint(image, area, sight)

    def _paint(self, image: pygame.Surface, area: pygame.Rect, sight: Sight) -> None:
        key = SpriteKey(
            sight.whole_look,
            tint=sight.tint,
            tags=("stage0", "a"),
            size=sight.size * self._size,
            mirrored=sight.mirrored,
        )
        x, y = self._pixel(sight.x or 0, sight.y)
        if sight.x is not None:
            picture, left, top = self._pieces.sprite(key, self._theme.haze, sight.haze)
            image.blit(picture, (x + left - area.left, y + top - area.top))
            return
        picture, _, top = self._pieces.repeat(key, self._theme.haze, sight.haze)
        wide, high = picture.size
        pitch = high if sight.fills else 1 << 30
        for row in range(max(0, (area.top - y - top) // pitch), 1 << 20):
            if (down := y + top + row * pitch - area.top) >= area.height:
                break
            # Bands at different heights must not line up.
            start = x + math.floor(sight.y * 0.377 % 1 * wide) - area.left
            for across in range(start % wide - wide, area.width, wide):
                image.blit(picture, (across, down))

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        return self._pieces.pixel(self._origin + complex(x, y) * self._size)
