"""A QR code on the screen."""

from functools import lru_cache

import pygame

from brawler.protocol.units import Vec
from brawler.view.gfx import colours
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.renderer import Renderer

_MARGIN = 3
"""In modules."""


def draw_qr_code(renderer: Renderer, text: str, centre: Vec, side: float) -> None:
    """It may be a little smaller, because a camera needs every module to be the same size."""
    renderer.sprite(_sprite(text, int(side * renderer.scale)), centre)


@lru_cache(maxsize=8)
def _sprite(text: str, pixels: int) -> Sprite:
    import segno

    rows = list(segno.make_qr(text, error="l").matrix_iter(border=_MARGIN))
    module = max(1, pixels // len(rows))
    side = module * len(rows)
    image = pygame.Surface((side, side), pygame.SRCALPHA, 32)
    pygame.draw.rect(image, colours.PAPER, image.get_rect(), border_radius=module * 2)
    for y, row in enumerate(rows):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            image.fill(colours.INK, (x * module, y * module, module, module))
    return Sprite(image, -side // 2, -side // 2)
