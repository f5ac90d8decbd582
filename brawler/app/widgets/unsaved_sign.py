"""A small sign, over every screen, for as long as anything is not on the disk."""

from collections.abc import Collection

from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, Box
from brawler.view.renderer import LEFT, Renderer

_HEADING, _TEXT = "Not saved yet", 14
_CORNER, _HEIGHT = complex(3, HEIGHT - 41), 38
"""Beside the prompts, where no screen has words of its own."""


def draw_unsaved_sign(renderer: Renderer, unsaved: Collection[str]) -> None:
    if not unsaved:
        return
    names = ", ".join(sorted(unsaved))
    width = max(renderer.text_width(line, _TEXT) for line in (_HEADING, names)) + 34
    badge = _CORNER + 14 + _HEIGHT / 2 * 1j
    renderer.panel(Box(_CORNER.real, _CORNER.imag, width, _HEIGHT), colours.INK, colours.DANGER, 10)
    renderer.ellipse(badge, 8, colours.DANGER)
    renderer.text("!", badge, _TEXT, colours.WHITE)
    renderer.text(_HEADING, badge + 12 - 8j, _TEXT, align=LEFT)
    renderer.text(names, badge + 12 + 8j, _TEXT, colours.GOLD, align=LEFT)
