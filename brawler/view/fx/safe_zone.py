"""The dark that lies outside the safe zone."""

import math

from brawler.protocol.frame import SafeZone
from brawler.protocol.portable_math import heading
from brawler.view.draw_list import Figures, Layer, Spotlight
from brawler.view.gfx.figure import Bounds, Placed
from brawler.view.gfx.layout import TILE
from brawler.view.sprites.figure_library import FigureLibrary

_DARK = "#8a3a68"
_EDGE = "#ff5d8f"
_FLAME_PITCH, _MOST_FLAMES = 34, 512


def safe_zone_layers(
    figures: FigureLibrary, zone: SafeZone, area: Bounds, now: float
) -> list[Layer]:
    centre, radius = zone.centre * TILE, zone.radius * TILE
    # A power of two, so that flames drop out as the ring shrinks and the rest keep their places.
    count = min(_MOST_FLAMES, 2 ** int(math.log2(max(1, math.tau * radius / _FLAME_PITCH))))
    wisp = figures.animation("effects/wisp", tint=_EDGE)
    flames: list[Placed] = [
        (wisp.at(0, now + flame / count * 23), at, 1)
        for flame in range(count)
        if area.holds(at := centre + heading(360 * flame / count + now * 4) * radius, 30)
    ]
    return [Spotlight(centre, radius, _DARK, _EDGE, 3), Figures(flames)]
