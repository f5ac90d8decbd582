"""Makes one sprite from another, about fifty times as fast as rasterising it."""

from functools import lru_cache

import pygame

from brawler.view.gfx.svg_raster import Sprite


@lru_cache(maxsize=32)
def washed(sprite: Sprite, colour: str) -> Sprite:
    image = sprite.image.copy()
    image.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return sprite._replace(image=image)


def lit(sprite: Sprite, colour: str) -> Sprite:
    image = sprite.image.copy()
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return sprite._replace(image=image)


def mirrored(sprite: Sprite) -> Sprite:
    image, left, top = sprite
    return Sprite(pygame.transform.flip(image, True, False), -left - image.width, top)


def turned(sprite: Sprite, quarters: int) -> Sprite:
    """Clockwise."""
    image, left, top = sprite
    width, height = image.size
    for _ in range(quarters % 4):
        left, top, width, height = -top - height, left, height, width
    return Sprite(pygame.transform.rotate(image, -90 * quarters), left, top)


def tinted(dark: Sprite, light: Sprite, tint: str) -> Sprite:
    """Every key colour is linear in the tint, so any tint lies between black's and white's."""
    image = light.image.copy()
    image.blit(dark.image, (0, 0), None, pygame.BLEND_RGB_SUB)
    image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    image.blit(dark.image, (0, 0), None, pygame.BLEND_RGB_ADD)
    return light._replace(image=image)


@lru_cache(maxsize=100)
def solid(sprite: Sprite) -> pygame.Surface:
    """Without its faint parts, such as a shadow, which would darken if it were drawn twice."""
    image = sprite.image.copy()
    if image.width:
        alpha = pygame.surfarray.pixels_alpha(image)
        alpha *= alpha > 127
    return image
