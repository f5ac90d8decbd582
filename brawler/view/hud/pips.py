"""Each player's pip, and the markers at the screen's edge for what is out of view."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from brawler.protocol.frame import PlayerHud
from brawler.protocol.units import Vec, unit
from brawler.view.camera import Shot
from brawler.view.gfx.colours import GOLD, INK
from brawler.view.gfx.layout import Box
from brawler.view.hud.nameplates import pip_of
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import WITH_HAT, PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey
from brawler.view.world.entity_sprites import EntitySprite

_ABOVE_HEAD, _CLEAR_OF_HEAD = 68, 10
"""In world units, and then in stage units."""
_ABOVE_HAT = 79
_APART, _MOST_PASSES = 22, 8
_FAINTEST = 1 / 3
"""The visibility at which a fighter's pip is gone."""
_INSET, _BADGE = 28, 15
_CROWN, _ON_THE_PIP = SpriteKey("ui/crown"), -18j


class Pip(NamedTuple):
    """Its place and its fighter's feet are on the stage."""

    seat: int
    at: Vec
    feet: Vec
    opacity: float
    leads: bool = False


def place_pips(
    players: Iterable[tuple[EntitySprite, PlayerHud]], shot: Shot, viewport: Box
) -> list[Pip]:
    pips = []
    for entity, card in players:
        opacity = 1 if card.out else (entity.view.visibility - _FAINTEST) / (1 - _FAINTEST)
        if opacity > 0:
            height = (_ABOVE_HAT if WITH_HAT in entity.look else _ABOVE_HEAD) * entity.model.marks
            at = shot.on_stage(entity.at + entity.lift - height * 1j)
            at = complex(at.real, max(at.imag - _CLEAR_OF_HEAD, viewport.top + 6))
            feet = shot.on_stage(entity.at)
            at = _at_the_edge(feet, viewport) or at
            pips.append(Pip(card.seat, at, feet, opacity, card.leads))
    places = _spread([pip.at for pip in pips])
    return [pip._replace(at=at) for pip, at in zip(pips, places, strict=True)]


def draw_pips(
    renderer: Renderer, pips: Sequence[Pip], player_styles: Sequence[PlayerStyle], viewport: Box
) -> None:
    """Crowns go underneath, or one would hide a neighbour's number."""
    for pip in pips:
        if pip.leads:
            renderer.keyed_sprite(_CROWN, pip.at + _ON_THE_PIP, pip.opacity)
    for seat, at, feet, opacity, _ in pips:
        style = player_styles[seat]
        if _at_the_edge(feet, viewport):
            _point(renderer, at, feet, style.colour, opacity)
        renderer.sprite(pip_of(renderer, seat, style), at, opacity)


def _spread(places: list[Vec]) -> list[Vec]:
    """Any two that would overlap each give a little."""
    for _ in range(_MOST_PASSES):
        is_settled = True
        for one, other in combinations(range(len(places)), 2):
            if (overlap := _APART - abs(way := places[other] - places[one])) > 0.5:
                push, is_settled = unit(way, 1) * overlap / 2, False
                places[one] -= push
                places[other] += push
        if is_settled:
            break
    return places


def draw_edge_marker(
    renderer: Renderer, look: str, at: Vec, viewport: Box, bodies: Sequence[Box]
) -> None:
    """For a place on the stage, if it is out of view. It gives way to a fighter."""
    place = _at_the_edge(at, viewport)
    if place and not any(body.overlaps(Box.around(place, 64, 64)) for body in bodies):
        _point(renderer, place, at, GOLD, 1)
        renderer.sprite(renderer.cached_panel(Box.around(0j, 40, 40), _draw_badge, look), place)


def _at_the_edge(at: Vec, viewport: Box) -> Vec | None:
    left, top, width, height = viewport
    if left <= at.real <= left + width and top <= at.imag <= top + height:
        return None
    x = min(max(at.real, left + _INSET), left + width - _INSET)
    return complex(x, min(max(at.imag, top + _INSET), top + height - _INSET))


def _point(renderer: Renderer, place: Vec, toward: Vec, colour: str, opacity: float) -> None:
    way = unit(toward - place)
    arrow = renderer.library.key("effects/chevron", facing=way, tint=colour, size=1.2)
    renderer.keyed_sprite(arrow, place + way * (_BADGE + 6), opacity)


def _draw_badge(renderer: Renderer, look: str) -> None:
    renderer.ellipse(0j, _BADGE + 2, GOLD)
    renderer.ellipse(0j, _BADGE, INK)
    view = "portrait" if look.startswith("fighters/") else ""
    key = renderer.library.key(look)._replace(view=view)
    image, left, top = renderer.library.sprite(key)
    size = round(min(2, 1.6 * _BADGE * renderer.scale / max(1, *image.size)), 2)
    middle = complex(left + image.width / 2, top + image.height / 2) * size / renderer.scale
    renderer.keyed_sprite(key._replace(size=size), -middle)
