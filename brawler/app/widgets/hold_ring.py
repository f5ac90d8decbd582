"""A ring that closes while a button is held."""

from brawler.protocol.units import Vec
from brawler.view.gfx import colours
from brawler.view.renderer import Renderer


def draw_hold_ring(renderer: Renderer, at: Vec, share: float, radius: float = 12) -> None:
    renderer.arc(at, radius, (-90, 360), colours.MUTED, 4)
    renderer.arc(at, radius, (-90, 360 * min(1, share)), colours.DANGER, 4)
