"""A small sign, over every screen, for as long as anything is not on the disk."""

from collections.abc import Collection

from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import LEFT, Renderer

_CORNER, _HEIGHT, _TEXT = 8 + 66j, 28, 16
"""Under the fighters' cards, and beside a dialog's title."""


def draw_unsaved_sign(renderer: Renderer, unsaved: Collection[str]) -> None:
    if not unsaved:
        return
    text = f"Not saved yet: {', '.join(sorted(unsaved))}"
    box = Box(_CORNER.real, _CORNER.imag, renderer.text_width(text, _TEXT) + 46, _HEIGHT)
    badge = _CORNER + 17 + _HEIGHT / 2 * 1j
    renderer.panel(box, colours.INK, colours.DANGER, _HEIGHT / 2)
    renderer.ellipse(badge, 9, colours.DANGER)
    renderer.text("!", badge, _TEXT - 1, colours.WHITE)
    renderer.text(text, badge + 16, _TEXT, align=LEFT)
