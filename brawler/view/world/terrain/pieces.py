"""The small pictures that the ground is put together from, each rasterised once."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pygame

from brawler.protocol.units import Cell, Vec
from brawler.view.gfx import sprite_ops
from brawler.view.gfx.colours import WHITE, mix
from brawler.view.gfx.layout import TILE
from brawler.view.gfx.svg_raster import BLANK, Sprite, rasterise_whole
from brawler.view.sprites.library import SpriteLibrary
from brawler.view.sprites.skeleton import SpriteKey, pose_markup

Blit = tuple[pygame.Surface, int, int]
"""An image, and its corner in pixels from the map's."""

_MOST_PIECES, _LONGEST_REPEAT = 1500, 4096
_SHADE = "#7a6cb0"


class Pieces:
    """`scale` is the pixels to a world unit."""

    def __init__(self, library: SpriteLibrary, scale: float) -> None:
        self.library, self.scale = library, scale
        self.sprite = lru_cache(_MOST_PIECES)(self._sprite)
        self.repeat = lru_cache(64)(self._repeat)
        self.stroke = lru_cache(_MOST_PIECES)(self._stroke)
        self.face = lru_cache(_MOST_PIECES)(self._face)
        self.flat_face = lru_cache(512)(self._flat_face)
        self._drawn_face = lru_cache(128)(self._rasterise_face)

    def pixel(self, at: Vec) -> tuple[int, int]:
        return math.floor(at.real * self.scale + 0.5), math.floor(at.imag * self.scale + 0.5)

    def area(self, tiles: pygame.Rect) -> pygame.Rect:
        """In pixels."""
        left, top = self.pixel(complex(*tiles.topleft) * TILE)
        right, bottom = self.pixel(complex(*tiles.bottomright) * TILE)
        return pygame.Rect(left, top, right - left, bottom - top)

    def tiles(self, area: pygame.Rect) -> pygame.Rect:
        """All that some pixels touch."""
        pitch = TILE * self.scale
        left, top = (math.floor((edge + 0.5) / pitch) for edge in area.topleft)
        right, bottom = (math.ceil((edge - 0.5) / pitch) for edge in area.bottomright)
        return pygame.Rect(left, top, right - left, bottom - top)

    def placed(self, sprite: Sprite, at: Vec) -> Blit:
        x, y = self.pixel(at)
        return sprite.image, x + sprite.left, y + sprite.top

    def repeat_on_tiles(
        self,
        image: pygame.Surface,
        area: pygame.Rect,
        pattern: pygame.Surface,
        tiles: Iterable[Cell],
    ) -> None:
        for tile in tiles:
            image.set_clip(self.area(pygame.Rect(tile, (1, 1))).move(-area.left, -area.top))
            repeat_over(image, area, pattern)
        image.set_clip(None)

    def _sprite(self, key: SpriteKey, haze: str = WHITE, share: float = 0) -> Sprite:
        size = round(self.scale / self.library.scale * key.size, 4)
        sprite = self.library.sprite(key._replace(size=size, light=None))
        if key.light and key.light != WHITE:
            sprite = sprite_ops.lit(sprite, key.light)
        return sprite._replace(image=hazed(sprite.image.copy(), haze, share)) if share else sprite

    def _repeat(self, key: SpriteKey, haze: str = WHITE, share: float = 0) -> Sprite:
        """All of its viewBox and no more, in whole pixels, so that copies meet with no seam."""
        model = self.library.model(key.look)
        left, top, width, height = model.box
        scale = min(self.scale * model.scale * key.size, _LONGEST_REPEAT / max(width, height))
        wide = max(8, round(width * scale))
        scale = wide / width
        size = wide, max(8, round(height * scale))
        image = rasterise_whole(self._markup(key), complex(left, top), size, scale)
        return Sprite(hazed(image, haze, share), 0, round(top * scale))

    def _stroke(self, across: int, down: int, colour: str, width: float) -> Sprite:
        """A line with round ends. Its length is in pixels, and its width in world units."""
        width *= self.scale
        markup = (
            f'<path d="M0 0L{across} {down}" fill="none" stroke="{colour}"'
            f' stroke-width="{width}" stroke-linecap="round"/>'
        )
        spare = math.ceil(width / 2) + 1
        left, top = min(0, across) - spare, min(0, down) - spare
        size = abs(across) + 2 * spare, abs(down) + 2 * spare
        return Sprite(rasterise_whole(markup, complex(left, top), size, 1), left, top)

    def _face(self, key: SpriteKey, depth: float, haze: str, across: int, down: int) -> Sprite:
        """Squeezed and slanted to hang from an edge that goes so many pixels right and down."""
        flat, left, top = self.flat_face(key, depth, haze)
        squeeze = (across + 0.6) / (2 * TILE * self.scale)
        wide, left = max(1, math.ceil(flat.width * squeeze)), round(left * squeeze)
        flat = pygame.transform.smoothscale(flat, (wide, flat.height))
        drops = [round(2 * down * min(1, max(0, (x + left) / across))) for x in range(wide)]
        lift = min(0, 2 * down)
        slanted = pygame.Surface((wide, flat.height + 2 * abs(down)), pygame.SRCALPHA, 32)
        for x, drop in enumerate(drops):
            slanted.blit(flat, (x, drop - lift), (x, 0, 1, flat.height))
        image = pygame.transform.smoothscale(slanted, (wide, slanted.height // 2))
        if down:
            turned = abs(down) / math.hypot(across, down)
            shade = mix(WHITE, _SHADE, turned * (0.6 if down < 0 else 0.2))
            image.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
        return Sprite(image, left, (top + lift) // 2)

    def _flat_face(self, key: SpriteKey, depth: float, haze: str) -> Sprite:
        """Most tags make no difference to a drawing."""
        return self._drawn_face(key.look, self._markup(key), depth, haze)

    def _rasterise_face(self, look: str, markup: str, depth: float, haze: str) -> Sprite:
        """At twice the size, so that it can be slanted by half pixels."""
        model, scale = self.library.model(look), 2 * self.scale
        left, top, width, height = (each * model.scale for each in model.box)
        height = min(height, depth - top)
        size = math.ceil(min(width, 3 * TILE) * scale), math.ceil(height * scale)
        if min(size) < 2:
            return BLANK._replace(image=pygame.Surface((2, 2), pygame.SRCALPHA, 32))
        corner = complex(left, top) / model.scale
        image = rasterise_whole(markup, corner, size, scale * model.scale)
        if haze:
            _fade_downward(image, haze)
        return Sprite(image, round(left * scale), round(top * scale))

    def _markup(self, key: SpriteKey) -> str:
        return pose_markup(self.library.model(key.look), self.library.rig(key.look), key)


def hazed(image: pygame.Surface, colour: str, share: float) -> pygame.Surface:
    if share:
        image.fill(mix(WHITE, "#000000", share), special_flags=pygame.BLEND_RGB_MULT)
        image.fill(mix("#000000", colour, share), special_flags=pygame.BLEND_RGB_ADD)
    return image


def draw(image: pygame.Surface, area: pygame.Rect, blits: list[Blit]) -> None:
    """The image holds the `area` of the map's pixels."""
    left, top = area.topleft
    image.fblits([(each, (x - left, y - top)) for each, x, y in blits])


def repeat_over(image: pygame.Surface, area: pygame.Rect, pattern: pygame.Surface) -> None:
    """As far as the image's clip."""
    (wide, high), clip = pattern.size, image.get_clip().move(area.topleft)
    for y in range(clip.top // high * high, clip.bottom, high):
        for x in range(clip.left // wide * wide, clip.right, wide):
            image.blit(pattern, (x - area.left, y - area.top))


def varied(look: str, tint: str | None, luck: float) -> SpriteKey:
    return SpriteKey(look, tint=tint, tags=("abc"[int(luck * 3)],), mirrored=luck * 3 % 1 < 0.5)


def _fade_downward(image: pygame.Surface, colour: str) -> None:
    down = np.linspace(0, 1, image.height, dtype=np.float32)
    share = np.interp(down, (0.22, 0.6, 1), (0, 0.5, 0.85)).astype(np.float32)[:, None]
    colours, alpha = pygame.surfarray.pixels3d(image), pygame.surfarray.pixels_alpha(image)
    colours[:] = colours * (1 - share) + np.array(pygame.Color(colour)[:3], np.float32) * share
    alpha[:] = alpha * np.interp(down, (0.72, 1), (1, 0))
