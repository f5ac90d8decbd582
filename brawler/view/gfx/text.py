"""Outlined text, rendered once and kept."""

from functools import cache, lru_cache

import pygame

from brawler.datafile.problem import printable
from brawler.view.gfx.colours import INK
from brawler.view.gfx.typefaces import ENLARGED, MAIN, RIGHT_TO_LEFT, Run, runs_of, system_typefaces

_SMALLEST = 0.7
"""The part of its size that a line may shrink to, before it is cut short instead."""


@cache
def _main_font(size: int, outline: int) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(MAIN, size)
    font.outline = outline
    return font


@cache
def _fallback_font(typeface: str, script: str) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(typeface)
    if script:
        font.set_script(script)
    if script in RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _font(typeface: str, size: int, outline: int = 0, script: str = "") -> pygame.Font:
    """Good until the next call: a fallback is resized, as opening one can take half a frame."""
    if typeface == MAIN:
        return _main_font(size, outline)
    font = _fallback_font(typeface, script)
    font.point_size, font.outline = max(1, round(size * ENLARGED.get(typeface, 1))), outline
    return font


@lru_cache(maxsize=3000)
def _run_width(run: Run, size: int) -> int:
    return _font(run.typeface, size, 0, run.script).size(run.text)[0]


def text_width(text: str, size: int) -> int:
    return sum(_run_width(run, size) for run in runs_of(printable(text), system_typefaces.found))


def render_text(text: str, size: int, colour: str, widest: int, outlined: bool) -> pygame.Surface:
    """In pixels. A line that is wider than `widest` shrinks, then loses its end."""
    return _render(text, size, colour, widest, outlined, system_typefaces.found)


@lru_cache(maxsize=700)
def _render(
    text: str, size: int, colour: str, widest: int, outlined: bool, system: tuple[str, ...]
) -> pygame.Surface:
    text, smallest = printable(text).replace("→", "»") or " ", size * _SMALLEST
    while text_width(text, size) > widest and size > smallest:
        size -= 1
    while text_width(text, size) > widest and len(text) > 1:
        text = text.removesuffix("…")[: min(200, len(text.removesuffix("…")) - 1)] + "…"
    runs = runs_of(text, system)
    face = _line(runs, size, colour, 0)
    if not outlined:
        return face
    outline = max(1, round(size / 11))
    image = _line(runs, size, INK, outline)
    image.blit(face, (outline, outline))
    return image


def _line(runs: tuple[Run, ...], size: int, colour: str, outline: int) -> pygame.Surface:
    """Every typeface stands on the main one's baseline, so that names line up."""
    main = _font(MAIN, size)
    if [run.typeface for run in runs] == [MAIN]:
        return _font(MAIN, size, outline).render(runs[0].text, True, colour)
    widths = [_run_width(run, size) for run in runs]
    room = size // 4  # Above and below, for stacked accents.
    extent = max(1, sum(widths)) + 2 * outline, main.get_height() + 2 * (room + outline)
    line, left = pygame.Surface(extent, pygame.SRCALPHA, 32), 0
    for run, width in zip(runs, widths, strict=True):
        top = room + main.get_ascent() - _font(run.typeface, size, 0, run.script).get_ascent()
        if width:  # SDL refuses to draw a mark that has none.
            font = _font(run.typeface, size, outline, run.script)
            line.blit(font.render(run.text, True, colour), (left, top))
        left += width
    return line


@lru_cache(maxsize=300)
def wrap(text: str, size: int, widest: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= widest:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)
