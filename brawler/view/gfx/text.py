"""Outlined text, rendered once and kept."""

from functools import cache, lru_cache

import pygame
from font_fredoka_one import font_files

from brawler.datafile.problem import printable
from brawler.view.gfx.colours import INK

_SMALLEST = 0.7
"""The part of its size that a line may shrink to, before it is cut short instead."""


@cache
def _font(size: int, outline: int = 0) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(font_files["FredokaOne"], size)
    font.outline = outline
    return font


def text_width(text: str, size: int) -> int:
    return _font(size).size(printable(text))[0]


@lru_cache(maxsize=1500)
def render_text(text: str, size: int, colour: str, widest: int, outlined: bool) -> pygame.Surface:
    """In pixels. A line that is wider than `widest` shrinks, then loses its end."""
    text = printable(text).replace("→", "»")  # The typeface has no arrow.
    text, smallest = text or " ", size * _SMALLEST
    while text_width(text, size) > widest and size > smallest:
        size -= 1
    while text_width(text, size) > widest and len(text) > 1:
        text = text.removesuffix("…")[: min(200, len(text.removesuffix("…")) - 1)] + "…"
    face = _font(size).render(text, True, colour)
    if not outlined:
        return face
    outline = max(1, round(size / 11))
    image = _font(size, outline).render(text, True, INK)
    image.blit(face, (outline, outline))
    return image


@lru_cache(maxsize=300)
def wrap(text: str, size: int, widest: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= widest:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)
