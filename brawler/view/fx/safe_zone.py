"""The dark that lies outside the safe zone."""

import math
from functools import lru_cache

import pygame

from brawler.protocol.portable_math import heading
from brawler.protocol.units import Vec
from brawler.view.gfx.colours import WHITE
from brawler.view.gfx.layout import HEIGHT, WIDTH
from brawler.view.renderer import Renderer

_DARK = "#8a3a68"
_EDGE = "#ff5d8f"
_FLAME_PITCH = 34


def draw_safe_zone(renderer: Renderer, centre: Vec, radius: float, now: float) -> None:
    mask = _mask(renderer.canvas.size)
    mask.fill(_DARK)
    pygame.draw.circle(mask, WHITE, renderer.pixel(centre), radius * renderer.scale)
    renderer.canvas.blit(mask, (0, 0), None, pygame.BLEND_RGB_MULT)
    line = round(3 * renderer.scale)
    pygame.draw.aacircle(
        renderer.canvas, _EDGE, renderer.pixel(centre), radius * renderer.scale, line
    )
    # A power of two, so that flames drop out as the ring shrinks and the rest keep their places.
    count = 2 ** int(math.log2(max(1, math.tau * radius / _FLAME_PITCH)))
    for flame in range(count):
        at = centre + heading(360 * flame / count + now * 4) * radius
        if 0 < at.real < WIDTH and 0 < at.imag < HEIGHT + 30:
            key = renderer.library.key("effects/wisp", seconds=now + flame / count * 23, tint=_EDGE)
            renderer.keyed_sprite(key, at)


@lru_cache(maxsize=1)
def _mask(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, depth=32)
