"""What lies on the ground under an entity: its light, its shadow and its warning."""

import math

from brawler.view.gfx.colours import DANGER, GOLD, GOOD, PAPER
from brawler.view.gfx.layout import TILE, ease_out
from brawler.view.renderer import Renderer
from brawler.view.world.entity_sprites import EntitySprite

LAMP_HEIGHT = 6
_LAMPLIGHT = "#ff9a3c"
_MOST_CHEVRONS = 20


def draw_light_and_shadow(renderer: Renderer, entity: EntitySprite) -> None:
    if entity.model.glow and entity.view.pose != "die":
        renderer.glow(entity.at - LAMP_HEIGHT * 1j, entity.model.glow, _LAMPLIGHT, 0.4)
    if entity.blob_shadow:
        renderer.sprite(entity.blob_shadow, entity.at + 1j)


def draw_flicker(renderer: Renderer, entity: EntitySprite, now: float) -> None:
    beat = entity.view.id
    flicker = round(math.sin(now * 9 + beat) + math.sin(now * 5.3 + beat * 2))
    renderer.glow(entity.at - 12j, 62, _LAMPLIGHT, 0.1 + flicker * 0.03)


def draw_warning(renderer: Renderer, entity: EntitySprite) -> None:
    view, at = entity.view, entity.at
    if view.pose == "zone":
        colour, reach = entity.animation.first.tint or PAPER, view.radius * TILE
        renderer.ellipse(at, reach, colour, 0.25 * view.visibility)
        renderer.arc(at, reach, (0, 360), colour, 4, opacity=view.visibility)
    elif view.pose == "vigil":
        renderer.arc(at, 30, (-90, 360 * view.phase), GOOD, 5, squash=0.6)
    elif view.pose == "windup" and view.phase >= 1 and view.visibility > 0.5:
        # Only a move that is held at full power stays at the end of its wind-up.
        renderer.glow(at - 14j, 64, GOLD, 0.5)
        renderer.arc(at, 31, (0, 360), GOLD, 4, squash=0.55)
    if view.danger:
        # A ring, which fills as the moment comes.
        radius = round(view.danger * TILE)
        renderer.arc(at, radius, (0, 360), DANGER, 3, opacity=0.85)
        if view.pose in ("signal", "special"):
            renderer.ellipse(at, radius * math.ceil(view.phase * 6 + 0.01) / 7, DANGER, 0.3)
    if view.threat:
        chevron = renderer.library.animation("effects/chevron", "idle", view.facing).at(0, 0)
        pitch = max(0.5, view.threat / _MOST_CHEVRONS)
        for step in range(1, round(view.threat / pitch * ease_out(view.phase * 2)) + 1):
            renderer.sprite(chevron, at + view.facing * step * pitch * TILE, 0.5 + view.phase / 2)
