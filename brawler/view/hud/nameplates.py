"""What is shown at a fighter: whose it is, where it aims, and what it has left."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from brawler.protocol.frame import EntityView, Meter, PlayerHud
from brawler.protocol.portable_math import bearing, heading
from brawler.protocol.units import MOST_SEATS, Vec
from brawler.view.gfx.colours import INK, MUTED, PAPER, SOFT, health_colour
from brawler.view.gfx.layout import HUD_HEIGHT, WIDTH, Box
from brawler.view.gfx.svg_raster import BLANK, Sprite
from brawler.view.renderer import Renderer
from brawler.view.sprites.library import SpriteLibrary
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey
from brawler.view.world.entity_sprites import EntitySprite

_RING, _SQUASH = 22, 0.55
_RING_STEPS = 9
_BAR_WIDTH = 36
_ABOVE_HEAD, _HIGHEST = 78, HUD_HEIGHT + 13
_UNDERFOOT = 26j
"""For each tile of radius."""
_AIM_STEP = 7.5
_RING_BOX = Box(-27, -17, 54, 34)
_PLATE_BOXES = Box(-38, -16, 70, 32), Box(-38, -16, 112, 32)
"""With empty hands, and with powerups."""
_PLATE_WIDTH, _PLATE_HEIGHT, _HIGHEST_LIFT, _SLIDE = 78, 23, 60, 0.25
_FAINTEST = 1 / 3
"""The visibility at which a fighter's nameplate is gone."""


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
    renderer.text(str(seat + 1), at, 15 * size, INK, opacity=opacity)


def draw_foot_ring(
    renderer: Renderer, view: EntityView, card: PlayerHud, player_style: PlayerStyle, at: Vec
) -> None:
    """The left arc is the dash and the right arc is the block. The arrow is the aim."""
    if card.out:
        return
    dash = int(card.meters["dash"].fraction * _RING_STEPS)
    block = int(card.meters["block"].fraction * _RING_STEPS)
    turn = round(bearing(view.facing) / _AIM_STEP)
    ring = _foot_ring(renderer, renderer.scale, player_style.colour, dash, block)
    arrow, tip = _arrow(renderer.library, player_style.colour, turn)
    renderer.sprite(ring, at, view.visibility)
    renderer.sprite(arrow, at + tip, view.visibility)


@lru_cache(maxsize=MOST_SEATS * (_RING_STEPS + 1) ** 2)
def _foot_ring(renderer: Renderer, _scale: float, colour: str, dash: int, block: int) -> Sprite:
    return renderer.cached_panel(_RING_BOX, _draw_ring, colour, dash, block)


@lru_cache(maxsize=400)
def _arrow(library: SpriteLibrary, colour: str, turn: int) -> tuple[Sprite, Vec]:
    way = heading(turn * _AIM_STEP)
    key = library.key("effects/chevron", facing=way, tint=colour, size=1.25)
    return library.sprite(key), complex(way.real, way.imag * 0.72) * 34


class Nameplates:
    """The plates over the fighters' heads. In a huddle, they slide up clear of one another."""

    def __init__(self, renderer: Renderer, player_styles: Sequence[PlayerStyle]) -> None:
        self._renderer, self._player_styles = renderer, player_styles
        self._plates: dict[int, tuple[object, Sprite]] = {}
        self._lifts: dict[int, float] = {}

    def arrange(self, players: Iterable[tuple[EntitySprite, PlayerHud]]) -> None:
        """Once a tick. A hidden fighter takes no room, which would give it away."""
        shown = [
            (-entity.at.imag, entity.at.real, card.seat)
            for entity, card in players
            if entity.view.visibility > _FAINTEST and not card.out
        ]
        taken: list[tuple[float, float]] = []
        before, self._lifts = self._lifts, {}
        # By where they are now, so that two fighters side by side do not keep changing places.
        for height, x, seat in sorted(shown, key=lambda each: each[0] + before.get(each[2], 0)):
            wanted = height
            for other_height, other_x in taken:
                if -_PLATE_WIDTH < x - other_x < _PLATE_WIDTH:
                    wanted = max(wanted, other_height + _PLATE_HEIGHT)
            taken.append((wanted, x))
            lift = before.get(seat, 0.0)
            self._lifts[seat] = lift + (min(wanted - height, _HIGHEST_LIFT) - lift) * _SLIDE

    def draw(self, entity: EntitySprite, card: PlayerHud) -> None:
        renderer, seat, meters = self._renderer, card.seat, card.meters
        if card.out:
            draw_marker(renderer, seat, self._player_styles[seat], entity.at - 56j, 0.85)
            return
        details = meters["health"], meters["stars"], card.style, card.powerups
        player_style = self._player_styles[seat]
        drawn_with, plate = self._plates.get(seat, (None, BLANK))
        if (details, player_style) != drawn_with:
            health = math.ceil(meters["health"].fraction * _BAR_WIDTH) / _BAR_WIDTH
            box = _PLATE_BOXES[len(card.powerups) > 0]
            plate = renderer.cached_panel(
                box, _draw_plate, seat, player_style, health, *details[1:]
            )
            self._plates[seat] = (details, player_style), plate
        at = entity.at - (_ABOVE_HEAD + self._lifts.get(seat, 0.0)) * 1j
        if not (36 < at.real < WIDTH - 32 and at.imag > _HIGHEST):
            at = complex(min(max(at.real, 36), WIDTH - 32), max(at.imag, _HIGHEST))
        renderer.sprite(plate, at, (entity.view.visibility - _FAINTEST) / (1 - _FAINTEST))


def draw_health_bars(renderer: Renderer, entities: Sequence[EntitySprite]) -> None:
    """For what has no card: enemies, buildings and allies that nobody plays."""
    renderer.sprites(
        (
            _health_bar(renderer, renderer.scale, entity.view.health),
            entity.at + _UNDERFOOT * entity.view.radius,
        )
        for entity in entities
    )


@lru_cache(maxsize=64)
def _health_bar(renderer: Renderer, _scale: float, health: float) -> Sprite:
    return renderer.cached_panel(Box(-16, 0, 32, 8), _draw_health_bar, health)


def _draw_health_bar(renderer: Renderer, health: float) -> None:
    renderer.panel(Box(-13, 2, 26, 4), INK, INK)
    renderer.bar(Box(-13, 2, 26, 4), health, health_colour(health))


def _draw_ring(renderer: Renderer, colour: str, dash: int, block: int) -> None:
    for ready, start, sweep in ((dash, 102, 108), (block, 78, -108)):
        renderer.arc(0j, _RING, (start, sweep), INK, 6, _SQUASH, 0.55)
        ink, line = (colour, 3.5) if ready == _RING_STEPS else (SOFT, 2)
        renderer.arc(0j, _RING, (start, sweep * ready / _RING_STEPS), ink, line, _SQUASH)


def _draw_plate(
    renderer: Renderer,
    seat: int,
    player_style: PlayerStyle,
    health: float,
    stars: Meter,
    style: str,
    powerups: tuple[str, ...],
) -> None:
    bar = Box(-9, -7, _BAR_WIDTH, 5)
    renderer.panel(bar, INK, INK)
    renderer.bar(bar, health, health_colour(health))
    pitch = min(9, 36 / stars.full)
    for star in range(round(stars.full)):
        pip = SpriteKey("ui/pip", tint=PAPER if star < stars.value else MUTED, tags=(style,))
        renderer.keyed_sprite(pip, complex(star * pitch - 4, 5), 1 if star < stars.value else 0.5)
    draw_marker(renderer, seat, player_style, -21 + 0j)
    for slot, icon in enumerate(powerups):
        renderer.keyed_sprite(SpriteKey(f"icons/{icon}", size=0.7), 38 + slot * 19 + 0j)
