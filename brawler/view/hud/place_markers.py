"""Signs at the places in the arena that a mode wants its players to know about."""

import math

from brawler.protocol.units import Vec, unit
from brawler.view.gfx.colours import GOLD
from brawler.view.gfx.layout import BAR_HEIGHT, CENTRE, HEIGHT
from brawler.view.recipes.hud import label_of
from brawler.view.renderer import Renderer

_ARENA_CENTRE = CENTRE + BAR_HEIGHT / 2 * 1j
_LABEL_WIDTH, _LABEL_HEIGHT = 160, 48


def draw_place_marker(renderer: Renderer, name: str, at: Vec, now: float) -> None:
    style, library = renderer.recipes.hud.markers.get(name), renderer.library
    if style and style.inward:
        way = _ARENA_CENTRE - at
        inward = unit(way.real if abs(way.real) > abs(way.imag) else way.imag * 1j, 1)
        arrow = library.sprite(library.key("effects/chevron", facing=inward, size=2))
        # Each slides out from under the icon.
        steps = (10 + (now + step / 3) % 1 * 80 for step in range(3))
        renderer.sprites((arrow, at + inward * far) for far in steps)
        at += inward * 6
    if style and style.icon:
        renderer.keyed_sprite(library.key(style.icon, seconds=now), at)
    else:
        _draw_signpost(renderer, label_of(name), at, now)


def _draw_signpost(renderer: Renderer, label: str, at: Vec, now: float) -> None:
    """Words and an arrow above the place, or below it if the top bar is in the way."""
    way = 1j if at.imag - _LABEL_HEIGHT > BAR_HEIGHT + 40 else -1j
    arrow = renderer.library.key("effects/chevron", facing=way, tint=GOLD, size=1.6)
    renderer.arc(at, 16, (0, 360), GOLD, 3, squash=0.55)
    renderer.keyed_sprite(arrow, at - way * (22 + math.sin(now * 5) * 4))
    half = min(_LABEL_WIDTH, len(label) * 10) / 2 + 4
    left, _, width, _ = renderer.screen
    x = min(max(at.real, left + half), left + width - half)
    y = min(at.imag, HEIGHT) - way.imag * _LABEL_HEIGHT
    renderer.text(label, complex(x, y), 17, GOLD, width=_LABEL_WIDTH)
