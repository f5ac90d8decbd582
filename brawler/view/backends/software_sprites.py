"""Figures and ground as flat sprites, kept for each step of the zoom."""

import cmath
import math
from functools import lru_cache
from itertools import islice
from weakref import WeakKeyDictionary

import pygame

from brawler.view.draw_list import Chunk
from brawler.view.gfx.colours import BLACK
from brawler.view.gfx.figure import OUTLINE, Figure, Part
from brawler.view.gfx.layout import HEIGHT
from brawler.view.gfx.sprite_ops import mirrored
from brawler.view.gfx.svg_raster import BLANK, Sprite
from brawler.view.gfx.zoom_caches import zoom_cache

_MOST_BYTES = 30_000_000
"""At 720 lines."""
_DEGREES, _SCALE_STEPS = 3, 48
"""Parts are turned and stretched in steps, so that frames share them."""
_GREY = 128
_TURNS_A_RADIAN = 360 / _DEGREES / math.tau
_ROUND_ABOUT = [cmath.rect(1, math.tau * step / 8) for step in range(8)]


class ScaledSprites:
    def __init__(self, lines: int = HEIGHT) -> None:
        self._most, self._weight = _MOST_BYTES * max(1, lines / HEIGHT), 0
        self._figures: dict[float, dict[Figure, Sprite]] = {}
        self._chunks: WeakKeyDictionary[pygame.Surface, tuple[pygame.Surface, int]]
        self._chunks = WeakKeyDictionary()

    def kept_at(self, scale: float) -> dict[Figure, Sprite]:
        """To look in first."""
        return self._figures.setdefault(scale, {})

    def of_figure(self, figure: Figure, scale: float) -> Sprite:
        """With premultiplied alpha, which blits faster, unless it is additive."""
        kept = self.kept_at(scale)
        if (sprite := kept.get(figure)) is None:
            if self._weight > self._most:
                self._forget_oldest()
            if figure.twin:
                sprite = kept[figure] = mirrored(self.of_figure(figure.twin, scale))
            else:
                sprite = kept[figure] = _flatten(figure, scale)
            self._weight += _weight(sprite)
        return sprite

    def of_chunk(self, chunk: Chunk, scale: float) -> pygame.Surface:
        side = math.ceil(chunk.side * scale - 0.01)
        image, seen = self._chunks.get(chunk.image, (None, 0))
        if image is None or image.width != side:
            # Rows of an odd length keep SDL from copying past the cache, at a fifth of the speed.
            image = pygame.Surface((side | 1, side), depth=32).subsurface(0, 0, side, side)
            pygame.transform.smoothscale(chunk.image, image.size, image)
            image.fill(_lost(chunk.image.width, side), special_flags=pygame.BLEND_RGB_ADD)
        elif seen == len(chunk.repaints):
            return image
        else:
            for part in chunk.repaints[seen:]:
                _rescale_part(chunk.image, image, part)
        self._chunks[chunk.image] = image, len(chunk.repaints)
        return image

    def _forget_oldest(self) -> None:
        for kept in self._figures.values():
            for figure in list(islice(kept, len(kept) // 8 + 1)):
                self._weight -= _weight(kept.pop(figure))


def _rescale_part(source: pygame.Surface, image: pygame.Surface, part: pygame.Rect) -> None:
    """It is widened to where the pixels of the two line up best, so that no seam shows."""
    ratio = image.width / source.width

    def lined_up(edge: int, way: int) -> int:
        near = (min(source.width, max(0, edge + way * step)) for step in range(8))
        return min(near, key=lambda each: abs(each * ratio - round(each * ratio)))

    left, top = lined_up(part.left, -1), lined_up(part.top, -1)
    right, bottom = lined_up(part.right, 1), lined_up(part.bottom, 1)
    x, y, far_x, far_y = (round(edge * ratio) for edge in (left, top, right, bottom))
    piece = source.subsurface(left, top, right - left, bottom - top)
    piece = pygame.transform.smoothscale(piece, (far_x - x, far_y - y))
    piece.fill(_lost(source.width, image.width), special_flags=pygame.BLEND_RGB_ADD)
    image.blit(piece, (x, y))


@lru_cache(maxsize=32)
def _lost(side: int, new_side: int) -> tuple[int, int, int]:
    """Shrinking rounds down at every step, and would leave the ground darker than GL's."""
    grey = pygame.Surface((side, side), depth=32)
    grey.fill((_GREY, _GREY, _GREY))
    shrunk = pygame.transform.smoothscale(grey, (new_side, new_side))
    lost = max(0, _GREY - pygame.transform.average_color(shrunk)[0])
    return lost, lost, lost


def _weight(sprite: Sprite) -> int:
    return sprite.image.width * sprite.image.height * 4 + 2000


def _flatten(figure: Figure, scale: float) -> Sprite:
    pieces = [(*_transformed(part, scale), part.opacity) for part in figure.parts]
    if not pieces:
        return BLANK
    image, box, opacity = pieces[0]
    if len(pieces) == 1 and opacity >= 1 and not (figure.outline or figure.wash or figure.flat):
        return Sprite(image if figure.additive else image.premul_alpha(), box.left, box.top)
    spread = OUTLINE * scale if figure.outline else 0
    whole = box.unionall([each[1] for each in pieces]).inflate([2 * math.ceil(spread)] * 2)
    image = pygame.Surface(whole.size, pygame.SRCALPHA, 32)
    for piece, box, opacity in pieces:
        if opacity < 1:
            piece.set_alpha(round(opacity * 255))
        image.blit(piece, (box.left - whole.left, box.top - whole.top))
        if opacity < 1:
            piece.set_alpha(255)
    if figure.wash:
        image.fill(figure.wash, special_flags=pygame.BLEND_RGB_ADD)
    if figure.flat:
        _paint_over(image, figure.flat)
    if figure.outline:
        image = _outlined(image, figure.outline, spread)
    return Sprite(image if figure.additive else image.premul_alpha_ip(), whole.left, whole.top)


def _transformed(part: Part, scale: float) -> tuple[pygame.Surface, pygame.Rect]:
    """Any shear is left out."""
    source, corner, across, down, _ = part
    width, height = source.size
    length = abs(across)
    tall = (down / across).imag * length
    turn = round(cmath.phase(across if tall > 0 else -across) * _TURNS_A_RADIAN) * _DEGREES
    wide, high = length * scale, abs(tall) * scale
    if turn:
        wide = (round(wide / width * _SCALE_STEPS) or 1) / _SCALE_STEPS * width
        high = (round(high / height * _SCALE_STEPS) or 1) / _SCALE_STEPS * height
    image = _turned(source, (round(wide) or 1, round(high) or 1), turn, tall < 0)
    centre = (corner + (across + down) / 2) * scale
    width, height = image.size
    left, top = round(centre.real - width / 2), round(centre.imag - height / 2)
    return image, pygame.Rect(left, top, width, height)


@zoom_cache(1000)
def _turned(
    image: pygame.Surface, size: tuple[int, int], degrees: int, is_mirrored: bool
) -> pygame.Surface:
    if is_mirrored:
        return pygame.transform.flip(_turned(image, size, -degrees, False), True, False)
    if not degrees:
        return pygame.transform.smoothscale(image, size)
    wide, high = size[0] / image.width, size[1] / image.height
    # Turning from about twice the size is the sharpest that does not sparkle.
    zoom = max(wide, high, 0.5)
    if min(wide, high) < zoom * 0.94:
        image = pygame.transform.smoothscale(image, (round(size[0] / zoom), round(size[1] / zoom)))
    return pygame.transform.rotozoom(image, -degrees, zoom)


def _paint_over(image: pygame.Surface, colour: str) -> None:
    image.fill(BLACK, special_flags=pygame.BLEND_RGB_MULT)
    image.fill(colour, special_flags=pygame.BLEND_RGB_ADD)


def _outlined(image: pygame.Surface, colour: str, spread: float) -> pygame.Surface:
    outlined = pygame.Surface(image.size, pygame.SRCALPHA, 32)
    outlined.fblits([(image, way) for way in _round_about(spread)], pygame.BLEND_RGBA_MAX)
    _paint_over(outlined, colour)
    outlined.blit(image)
    return outlined


@lru_cache(maxsize=8)
def _round_about(spread: float) -> list[tuple[int, int]]:
    return [(round(way.real * spread), round(way.imag * spread)) for way in _ROUND_ABOUT]
