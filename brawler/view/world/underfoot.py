"""What lies on the ground under an entity: its footing, its lamplight and its warning."""

import math
from collections.abc import Iterator

from brawler.view.gfx.colours import DANGER, GOLD, GOOD, PAPER
from brawler.view.gfx.figure import Placed
from brawler.view.gfx.layout import TILE, ease_out
from brawler.view.sprites.animation import Animation
from brawler.view.sprites.figure_library import FigureLibrary
from brawler.view.sprites.shape_figures import arc, ellipse, glow
from brawler.view.world.entity_sprites import EntitySprite

LAMPLIGHT = "#ff9a3c"
_MOST_CHEVRONS = 20


def lamplight(entity: EntitySprite, now: float) -> Placed:
    beat = entity.view.id
    flicker = round(math.sin(now * 9 + beat) + math.sin(now * 5.3 + beat * 2))
    return glow(entity.model.glow, LAMPLIGHT, 0.46 + flicker * 0.02), entity.at - 8j, 1


def footing(animation: Animation, entity: EntitySprite, now: float) -> Placed:
    return animation.at(entity.view.phase, now + entity.delay), entity.at, entity.view.visibility


def warning(figures: FigureLibrary, entity: EntitySprite) -> Iterator[Placed]:
    view, at, density = entity.view, entity.at, figures.density
    if view.pose == "zone":
        colour, reach = entity.animation.first.tint or PAPER, view.radius * TILE
        yield ellipse(reach, colour, 0.25, density), at, view.visibility
        yield arc(reach, (0, 360), colour, 4, density), at, view.visibility
    elif view.pose == "vigil":
        yield arc(30, (-90, 360 * view.phase), GOOD, 5, density, 0.6), at, 1
    elif view.pose in ("windup", "draw") and view.phase >= 1 and view.visibility > 0.5:
        # Only a move that is held at full power stays at the end of its wind-up.
        yield glow(64, GOLD, 0.5), at - 14j, 1
        yield arc(34, (0, 360), GOLD, 4, density, 0.55), at, 1
    if view.danger:
        # A ring, which fills as the moment comes.
        radius = round(view.danger * TILE)
        yield arc(radius, (0, 360), DANGER, 3, density), at, 0.85
        if view.pose in ("signal", "special"):
            filled = radius * math.ceil(view.phase * 6 + 0.01) / 7
            yield ellipse(filled, DANGER, 0.3, density), at, 1
    if view.threat:
        chevron = figures.animation("effects/chevron", "idle", view.facing).at(0, 0)
        pitch = max(0.5, view.threat / _MOST_CHEVRONS)
        for step in range(1, round(view.threat / pitch * ease_out(view.phase * 2)) + 1):
            yield chevron, at + view.facing * step * pitch * TILE, 0.5 + view.phase / 2
