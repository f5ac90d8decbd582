"""What lies on the ground under a figure: its light, its shadow and its warning."""

import math

from brawler.view.gfx.colours import DANGER, GOOD, PAPER
from brawler.view.gfx.layout import TILE, ease_out
from brawler.view.renderer import Renderer
from brawler.view.world.entity_sprites import EntitySprite

LAMP_HEIGHT = 6
_LAMPLIGHT = "#ff9a3c"
_MOST_CHEVRONS = 20


def draw_footing(renderer: Renderer, figure: EntitySprite) -> None:
    if figure.model.glow and figure.item.pose != "die":
        renderer.glow(figure.at - LAMP_HEIGHT * 1j, figure.model.glow, _LAMPLIGHT, 0.4)
    if figure.ellipse:
        renderer.sprite(figure.ellipse, figure.at + 1j)


def draw_flicker(renderer: Renderer, figure: EntitySprite, now: float) -> None:
    beat = figure.item.id
    flicker = round(math.sin(now * 9 + beat) + math.sin(now * 5.3 + beat * 2))
    renderer.glow(figure.at - 12j, 62, _LAMPLIGHT, 0.1 + flicker * 0.03)


def draw_warning(renderer: Renderer, figure: EntitySprite) -> None:
    item, at = figure.item, figure.at
    if item.pose == "zone":
        colour, reach = figure.animation.first.tint or PAPER, item.radius * TILE
        renderer.ellipse(at, reach, colour, 0.25 * item.visibility)
        renderer.arc(at, reach, (0, 360), colour, 4, opacity=item.visibility)
    elif item.pose == "vigil":
        renderer.arc(at, 30, (-90, 360 * item.phase), GOOD, 5, squash=0.6)
    if item.danger:
        # A ring, which fills as the moment comes.
        radius = round(item.danger * TILE)
        renderer.arc(at, radius, (0, 360), DANGER, 3, opacity=0.85)
        if item.pose in ("signal", "special"):
            renderer.ellipse(at, radius * math.ceil(item.phase * 6 + 0.01) / 7, DANGER, 0.3)
    if item.threat:
        chevron = renderer.library.animation("effects/chevron", "idle", item.facing).at(0, 0)
        pitch = max(0.5, item.threat / _MOST_CHEVRONS)
        for step in range(1, round(item.threat / pitch * ease_out(item.phase * 2)) + 1):
            renderer.sprite(chevron, at + item.facing * step * pitch * TILE, 0.5 + item.phase / 2)
