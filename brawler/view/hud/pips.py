"""Each player's pip, and the markers at the screen's edge for what is out of view."""

import math
from collections.abc import Iterable, Sequence

from brawler.protocol.frame import PlayerHud
from brawler.protocol.units import Vec, unit
from brawler.view.camera import Shot
from brawler.view.gfx.colours import GOLD, INK
from brawler.view.gfx.layout import Box
from brawler.view.hud.nameplates import pip_of
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.world.entity_sprites import EntitySprite

_ABOVE_HEAD, _CLEAR_OF_HEAD = 68, 10
"""In world units, and then in stage units."""
_APART = 19
_FAINTEST = 1 / 3
"""The visibility at which a fighter's pip is gone."""
_INSET, _BADGE = 28, 15


def draw_pips(
    renderer: Renderer,
    players: Iterable[tuple[EntitySprite, PlayerHud]],
    player_styles: Sequence[PlayerStyle],
    shot: Shot,
    viewport: Box,
) -> None:
    """Two that would overlap each give a little, sideways."""
    shown = [
        (
            shot.on_stage(entity.at + entity.lift - _ABOVE_HEAD * 1j) - _CLEAR_OF_HEAD * 1j,
            entity,
            card,
        )
        for entity, card in players
        if entity.view.visibility > _FAINTEST or card.out
    ]
    places = [at for at, _, _ in shown]
    for at, entity, card in shown:
        nudge = 0.0
        for other in places:
            if other is not at and (overlap := _APART - abs(at - other)) > 0:
                nudge += math.copysign(overlap / 2, (at - other).real or (at - other).imag)
        style = player_styles[card.seat]
        opacity = 1 if card.out else (entity.view.visibility - _FAINTEST) / (1 - _FAINTEST)
        place = _point_from_edge(
            renderer, shot.on_stage(entity.at), viewport, style.colour, opacity
        )
        place = place or complex(at.real + nudge, max(at.imag, viewport.top + 6))
        renderer.sprite(pip_of(renderer, card.seat, style), place, opacity)


def draw_edge_marker(
    renderer: Renderer, look: str, at: Vec, viewport: Box, bodies: Sequence[Box]
) -> None:
    """For a place on the stage, if it is out of view. It gives way to a fighter."""
    place = _at_the_edge(at, viewport)
    if place and not any(body.overlaps(Box.around(place, 64, 64)) for body in bodies):
        _point_from_edge(renderer, at, viewport, GOLD, 1)
        renderer.sprite(renderer.cached_panel(Box.around(0j, 40, 40), _draw_badge, look), place)


def _at_the_edge(at: Vec, viewport: Box) -> Vec | None:
    left, top, width, height = viewport
    if left <= at.real <= left + width and top <= at.imag <= top + height:
        return None
    x = min(max(at.real, left + _INSET), left + width - _INSET)
    return complex(x, min(max(at.imag, top + _INSET), top + height - _INSET))


def _point_from_edge(
    renderer: Renderer, at: Vec, viewport: Box, colour: str, opacity: float
) -> Vec | None:
    if place := _at_the_edge(at, viewport):
        way = unit(at - place)
        arrow = renderer.library.key("effects/chevron", facing=way, tint=colour, size=1.2)
        renderer.keyed_sprite(arrow, place + way * (_BADGE + 6), opacity)
    return place


def _draw_badge(renderer: Renderer, look: str) -> None:
    renderer.ellipse(0j, _BADGE + 2, GOLD)
    renderer.ellipse(0j, _BADGE, INK)
    view = "portrait" if look.startswith("fighters/") else ""
    key = renderer.library.key(look)._replace(view=view)
    image, left, top = renderer.library.sprite(key)
    size = round(min(2, 1.6 * _BADGE * renderer.scale / max(1, *image.size)), 2)
    middle = complex(left + image.width / 2, top + image.height / 2) * size / renderer.scale
    renderer.keyed_sprite(key._replace(size=size), -middle)
