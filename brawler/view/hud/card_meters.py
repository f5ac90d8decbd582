"""The parts of a player's card that change all the time. Each is given in whole steps."""

from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import Renderer
from brawler.view.sprites.skeleton import SpriteKey

BAR_STEPS, DIAL_STEPS = 120, 15
_DIAL = Box(-15, -15, 30, 30)


def draw_health(renderer: Renderer, bar: Box, points: int, left: int, drained: int) -> None:
    if drained > left:
        renderer.bar(bar, drained / BAR_STEPS, colours.PAPER)
    renderer.bar(bar, max(left, points > 0) / BAR_STEPS, colours.health_colour(left / BAR_STEPS))
    renderer.text(str(points), bar.centre, 13)


def draw_cooldown(renderer: Renderer, box: Box, waiting: int) -> None:
    """Over whatever is in the slot, while it recharges."""
    if waiting:
        renderer.ellipse(box.centre, 13, colours.INK, 0.7)
        renderer.arc(box.centre, 11, (-90, 360 * (1 - waiting / DIAL_STEPS)), colours.SPIRIT, 3)


def draw_spirit(renderer: Renderer, bar: Box, filled: int, colour: str) -> None:
    renderer.bar(bar, filled / BAR_STEPS, colour)


def draw_dial(renderer: Renderer, box: Box, name: str, ready: int, colour: str) -> None:
    renderer.sprite(renderer.cached_panel(_DIAL, _dial_face, name, ready, colour), box.centre)


def _dial_face(renderer: Renderer, name: str, ready: int, colour: str) -> None:
    """Bright and whole when ready; dim, with a ring that fills, while cooling down."""
    if ready == DIAL_STEPS:
        renderer.ellipse(0j, 12.5, colour)
        renderer.keyed_sprite(SpriteKey(f"ui/{name}", tint=colours.INK), 0j)
    else:
        renderer.ellipse(0j, 13, colours.INK)
        renderer.arc(0j, 11, (-90, 360 * ready / DIAL_STEPS), colour, 3)
        renderer.keyed_sprite(SpriteKey(f"ui/{name}", tint=colours.MUTED), 0j)
