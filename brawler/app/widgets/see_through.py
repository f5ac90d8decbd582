"""Draws a panel with a hole in it wherever somebody is underneath."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from brawler.view.gfx.layout import Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.hud.make_way import clearance
from brawler.view.renderer import Renderer

_PIECE = 12
"""Stage units. The pieces are cut once, so a hole that moves makes no new images."""
_SOFT_EDGE = 10


def draw_see_through(renderer: Renderer, panel: Sprite, box: Box, under: Sequence[Box]) -> None:
    """`panel` fills the `box`, from its origin."""
    near = [each.moved(-box.corner) for each in under if clearance(box, [each]) < 1]
    if not near:
        renderer.sprite(panel, box.corner)
        return
    pieces, places = _pieces(panel.image, box.width)
    reach, corner = 2 * (_SOFT_EDGE + 1), box.corner
    holes = (pygame.FRect(each).inflate(reach, reach) for each in near)
    touched = {index for hole in holes for index in hole.collidelistall(places)}
    renderer.sprites([(each, corner) for index, each in enumerate(pieces) if index not in touched])
    for index in touched:
        renderer.sprite(pieces[index], corner, (clearance(places[index], near) - 1) / _SOFT_EDGE)


@lru_cache(maxsize=16)
def _pieces(image: pygame.Surface, width: float) -> tuple[list[Sprite], list[Box]]:
    scale, bounds = image.width / width, image.get_rect()
    side = round(_PIECE * scale)
    areas = [
        bounds.clip(x, y, side, side)
        for x in range(0, image.width, side)
        for y in range(0, image.height, side)
    ]
    pieces = [Sprite(image.subsurface(area).copy(), *area.topleft) for area in areas]
    return pieces, [Box(*(pixels / scale for pixels in area)) for area in areas]
