"""What is shown at a fighter: a ring at its feet, and a pip over its head."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence

from brawler.protocol.frame import PlayerHud
from brawler.protocol.portable_math import heading
from brawler.protocol.units import Vec
from brawler.view.gfx.colours import INK, NIGHT, PAPER, health_colour
from brawler.view.gfx.figure import Figure, Part, Placed
from brawler.view.gfx.layout import Box
from brawler.view.gfx.shapes import panel
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.gfx.zoom_caches import zoom_cache
from brawler.view.renderer import Renderer
from brawler.view.sprites.figure_library import FigureLibrary
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.shape_figures import arc
from brawler.view.sprites.skeleton import SpriteKey
from brawler.view.world.entity_sprites import EntitySprite

_RING, _SQUASH = 26, 0.58
_HEALTH_FROM, _HEALTH_SWEEP, _HEALTH_STEPS = 174, -168, 14
_COOLDOWN_SWEEP, _COOLDOWN_STEPS = 36, 3
_AIM_STEP, _BAR_STEPS, _BAR_REACH = 15, 24, 20
_SHOWS_THROUGH = 0.8
_UNDERFOOT = 26j
"""For each tile of radius."""
PIP_SIZE, _PIP_BOX = 0.8, Box(-14, -14, 28, 28)

_Arc = tuple[int, float, str, float]
"""Its start and its sweep in degrees, its colour and its width."""


def draw_marker(
    renderer: Renderer,
    seat: int,
    player_style: PlayerStyle,
    at: Vec,
    size: float = 1,
    opacity: float = 1,
) -> None:
    """The player's number on its shape, so that colour is never the only sign."""
    renderer.keyed_sprite(
        SpriteKey("ui/marker", tint=player_style.colour, tags=(player_style.marker,), size=size),
        at,
        opacity,
    )
    renderer.text(str(seat + 1), at, max(13, 15 * size), INK, opacity=opacity)


def pip_of(renderer: Renderer, seat: int, player_style: PlayerStyle) -> Sprite:
    return renderer.cached_panel(_PIP_BOX, _draw_pip, seat, player_style)


def _draw_pip(renderer: Renderer, seat: int, player_style: PlayerStyle) -> None:
    """The pale rim parts it from a teammate's body of nearly the same colour."""
    rim = SpriteKey("ui/marker", tags=(player_style.marker, "rimmed"), size=PIP_SIZE)
    renderer.keyed_sprite(rim, 0j)
    draw_marker(renderer, seat, player_style, 0j, PIP_SIZE)


def foot_rings(
    figures: FigureLibrary,
    players: Iterable[tuple[EntitySprite, PlayerHud]],
    player_styles: Sequence[PlayerStyle],
) -> Iterator[Placed]:
    """Health is the ring's front, dash its left end and block its right. The arrow is the aim."""
    for entity, card in players:
        if card.out or not (seen := entity.view.visibility):
            continue
        colour, meters = player_styles[card.seat].colour, card.meters
        health = math.ceil(meters["health"].fraction * _HEALTH_STEPS)
        dash = int(meters["dash"].fraction * _COOLDOWN_STEPS)
        block = int(meters["block"].fraction * _COOLDOWN_STEPS)
        turn = round(math.degrees(cmath.phase(entity.view.facing)) / _AIM_STEP)
        arrow, tip = _arrow(figures, colour, turn)
        yield _ring(figures.density, colour, health, dash, block), entity.at, seen
        yield arrow, entity.at + tip, seen


def rings_showing_through(
    density: float,
    players: Iterable[tuple[EntitySprite, PlayerHud]],
    player_styles: Sequence[PlayerStyle],
) -> Iterator[Placed]:
    """Each ring's front again, over everything, or in a crowd most would be buried."""
    for entity, card in players:
        if not card.out and entity.view.visibility == 1 and entity.view.pose != "die":
            health = math.ceil(card.meters["health"].fraction * _HEALTH_STEPS)
            front = _ring_front(density, player_styles[card.seat].colour, health)
            yield front, entity.at, _SHOWS_THROUGH


def health_bars(
    entities: Iterable[EntitySprite], density: float, fighters: Sequence[EntitySprite]
) -> tuple[list[Placed], list[Placed]]:
    """For what has no card. Those that must lie under one of the fighters, and then the rest."""
    under: list[Placed] = []
    over: list[Placed] = []
    for entity in entities:
        if entity.wounded:
            at = entity.at + _UNDERFOOT * entity.view.radius
            bar = _health_bar(density, math.ceil(entity.view.health * _BAR_STEPS))
            is_on_a_body = any(it.shown.bounds.holds(at - it.at, _BAR_REACH) for it in fighters)
            (under if is_on_a_body else over).append((bar, at, 1))
    return under, over


@zoom_cache(1000)
def _ring(density: float, colour: str, health: int, dash: int, block: int) -> Figure:
    arcs: list[_Arc] = []
    for ready, start, way in ((dash, 200, 1), (block, -20, -1)):
        arcs.append((start, way * _COOLDOWN_SWEEP, INK, 6))
        ink, line = (PAPER, 3) if ready == _COOLDOWN_STEPS else (colour, 2)
        arcs.append((start, way * _COOLDOWN_SWEEP * ready / _COOLDOWN_STEPS, ink, line))
    return Figure([*_ring_front(density, colour, health).parts, *_arcs(density, arcs).parts])


@zoom_cache(300)
def _ring_front(density: float, colour: str, health: int) -> Figure:
    arcs: list[_Arc] = [
        (_HEALTH_FROM, _HEALTH_SWEEP, INK, 8.5),
        (_HEALTH_FROM, _HEALTH_SWEEP, NIGHT, 5),
        (_HEALTH_FROM, _HEALTH_SWEEP * health / _HEALTH_STEPS, colour, 5),
    ]
    return _arcs(density, arcs)


def _arcs(density: float, arcs: Iterable[_Arc]) -> Figure:
    return Figure(
        [
            part
            for start, sweep, ink, line in arcs
            for part in arc(_RING, (start, sweep), ink, line, density, _SQUASH).parts
        ]
    )


@zoom_cache(200)
def _arrow(figures: FigureLibrary, colour: str, turn: int) -> tuple[Figure, Vec]:
    way = heading(turn * _AIM_STEP)
    chevron = figures.animation("effects/chevron", facing=way, tint=colour, size=1.1)
    return chevron.at(0, 0), complex(way.real, way.imag * 0.7) * 39


@zoom_cache(2 * _BAR_STEPS)
def _health_bar(density: float, steps: int) -> Figure:
    share = steps / _BAR_STEPS
    track = panel(26, 4, INK, INK, 10, density)
    filled = panel(max(2, 26 * share), 4, health_colour(share), "", 4, density)
    return Figure([Part.of(each, density, -13 + 2j) for each in (track, filled)])
