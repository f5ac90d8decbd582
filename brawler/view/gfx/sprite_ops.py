"""Makes one sprite from another."""

import pygame

from brawler.view.gfx.svg_raster import Sprite


def padded(sprite: Sprite, margin: int) -> Sprite:
    """The clear border takes the edge's colours, so that filtering does not darken the edge."""
    image, left, top = sprite
    if not image.width:
        return sprite
    size = image.width + 2 * margin, image.height + 2 * margin
    wider = pygame.transform.scale(image, size)
    wider.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MULT)
    wider.fill((0, 0, 0, 0), ((margin, margin), image.size))
    wider.blit(image, (margin, margin), None, pygame.BLEND_RGBA_ADD)
    return Sprite(wider, left - margin, top - margin)


def lit(sprite: Sprite, colour: str) -> Sprite:
    image = sprite.image.copy()
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return sprite._replace(image=image)


def mirrored(sprite: Sprite) -> Sprite:
    image, left, top = sprite
    return Sprite(pygame.transform.flip(image, True, False), -left - image.width, top)
