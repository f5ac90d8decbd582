"""The places in a picture that answer to the mouse. Whatever draws a thing also marks it."""

from collections.abc import Callable
from typing import NamedTuple

from brawler.view.gfx.layout import Box


class Spot(NamedTuple):
    """A click does `hover`, then `click`, and then presses the menu `button` of that name.

    One with none of them only covers those that were marked before it.
    """

    box: Box
    button: str = ""
    hover: Callable[[], object] | None = None
    click: Callable[[], object] | None = None
    sideways: bool = False
    """Over it, the wheel goes left and right."""
