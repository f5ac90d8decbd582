"""A QR code, as a sprite."""

from functools import lru_cache

import pygame

from brawler.view.gfx import colours
from brawler.view.gfx.svg_raster import Sprite

_MARGIN = 3
"""In modules."""


@lru_cache(maxsize=8)
def qr_code(text: str, pixels: int) -> Sprite:
    """It may be a little smaller, because a camera needs every module to be the same size."""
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
