"""What is shown at a fighter: whose it is, where it aims, and what it has left."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from brawler.protocol.frame import Card, Item, Meter
from brawler.protocol.units import MOST_SEATS, Vec, bearing, heading
from brawler.view.gfx.colours import INK, MUTED, PAPER, SOFT, health_colour
from brawler.view.gfx.layout import HUD_HEIGHT, WIDTH, Box
from brawler.view.gfx.svg_raster import BLANK, Sprite
from brawler.view.renderer import Painter
from brawler.view.sprites.library import Studio
from brawler.view.sprites.schemas import Livery
from brawler.view.sprites.skeleton import Shot
from brawler.view.world.entity_sprites import Figure

_RING, _SQUASH = 22, 0.55
_RING_STEPS = 9
_BAR_WIDTH = 36
_ABOVE_HEAD, _HIGHEST = 78, HUD_HEIGHT + 13
_UNDERFOOT = 26j
"""For each tile of radius."""
_AIM_STEP = 7.5
_RING_BOX = Box(-27, -17, 54, 34)
_BADGE_BOXES = Box(-38, -16, 70, 32), Box(-38, -16, 112, 32)
"""With empty hands, and with powerups."""
_BADGE_WIDTH, _BADGE_HEIGHT, _HIGHEST_LIFT, _SLIDE = 78, 23, 60, 0.25
_FAINTEST = 1 / 3
"""The visibility at which a fighter's badge is gone."""


def draw_marker(
    painter: Painter, seat: int, livery: Livery, at: Vec, size: float = 1, opacity: float = 1
) -> None:
    """The player's number on its shape, so that colour is never the only sign."""
    painter.shot(
        Shot("ui/marker", tint=livery.colour, tags=(livery.marker,), size=size), at, opacity
    )
    painter.text(str(seat + 1), at, 15 * size, INK, opacity=opacity)


def draw_foot_ring(painter: Painter, item: Item, card: Card, livery: Livery, at: Vec) -> None:
    """The left arc is the dash and the right arc is the block. The arrow is the aim."""
    if card.out:
        return
    dash = int(card.meters["dash"].fraction * _RING_STEPS)
    block = int(card.meters["block"].fraction * _RING_STEPS)
    turn = round(bearing(item.facing) / _AIM_STEP)
    ring = _foot_ring(painter, painter.scale, livery.colour, dash, block)
    arrow, tip = _arrow(painter.studio, livery.colour, turn)
    painter.sprite(ring, at, item.visibility)
    painter.sprite(arrow, at + tip, item.visibility)


@lru_cache(maxsize=MOST_SEATS * (_RING_STEPS + 1) ** 2)
def _foot_ring(painter: Painter, _scale: float, colour: str, dash: int, block: int) -> Sprite:
    return painter.sticker(_RING_BOX, _ring, colour, dash, block)


@lru_cache(maxsize=400)
def _arrow(studio: Studio, colour: str, turn: int) -> tuple[Sprite, Vec]:
    way = heading(turn * _AIM_STEP)
    shot = studio.shot("effects/chevron", facing=way, tint=colour, size=1.25)
    return studio.sprite(shot), complex(way.real, way.imag * 0.72) * 34


class Overheads:
    """The badges over the fighters' heads. In a huddle, they slide up clear of one another."""

    def __init__(self, painter: Painter, liveries: Sequence[Livery]) -> None:
        self._painter, self._liveries = painter, liveries
        self._badges: dict[int, tuple[object, Sprite]] = {}
        self._lifts: dict[int, float] = {}

    def arrange(self, players: Iterable[tuple[Figure, Card]]) -> None:
        """Once a tick. A hidden fighter takes no room, which would give it away."""
        shown = [
            (-figure.at.imag, figure.at.real, card.seat)
            for figure, card in players
            if figure.item.visibility > _FAINTEST and not card.out
        ]
        taken: list[tuple[float, float]] = []
        before, self._lifts = self._lifts, {}
        # By where they are now, so that two fighters side by side do not keep changing places.
        for height, x, seat in sorted(shown, key=lambda each: each[0] + before.get(each[2], 0)):
            wanted = height
            for other_height, other_x in taken:
                if -_BADGE_WIDTH < x - other_x < _BADGE_WIDTH:
                    wanted = max(wanted, other_height + _BADGE_HEIGHT)
            taken.append((wanted, x))
            lift = before.get(seat, 0.0)
            self._lifts[seat] = lift + (min(wanted - height, _HIGHEST_LIFT) - lift) * _SLIDE

    def draw(self, figure: Figure, card: Card) -> None:
        painter, seat, meters = self._painter, card.seat, card.meters
        if card.out:
            draw_marker(painter, seat, self._liveries[seat], figure.at - 56j, 0.85)
            return
        details = meters["health"], meters["stars"], card.style, card.powerups
        drawn_with, badge = self._badges.get(seat, (None, BLANK))
        if details != drawn_with:
            health = math.ceil(meters["health"].fraction * _BAR_WIDTH) / _BAR_WIDTH
            box = _BADGE_BOXES[len(card.powerups) > 0]
            badge = painter.sticker(box, _badge, seat, self._liveries[seat], health, *details[1:])
            self._badges[seat] = details, badge
        at = figure.at - (_ABOVE_HEAD + self._lifts.get(seat, 0.0)) * 1j
        if not (36 < at.real < WIDTH - 32 and at.imag > _HIGHEST):
            at = complex(min(max(at.real, 36), WIDTH - 32), max(at.imag, _HIGHEST))
        painter.sprite(badge, at, (figure.item.visibility - _FAINTEST) / (1 - _FAINTEST))


def draw_health_bars(painter: Painter, figures: Sequence[Figure]) -> None:
    """For what has no card: raiders, buildings and villagers."""
    painter.sprites(
        (
            _health_bar(painter, painter.scale, figure.item.health),
            figure.at + _UNDERFOOT * figure.item.radius,
        )
        for figure in figures
    )


@lru_cache(maxsize=64)
def _health_bar(painter: Painter, _scale: float, health: float) -> Sprite:
    return painter.sticker(Box(-16, 0, 32, 8), _bar, health)


def _bar(painter: Painter, health: float) -> None:
    painter.panel(Box(-13, 2, 26, 4), INK, INK)
    painter.bar(Box(-13, 2, 26, 4), health, health_colour(health))


def _ring(painter: Painter, colour: str, dash: int, block: int) -> None:
    for ready, start, sweep in ((dash, 102, 108), (block, 78, -108)):
        painter.arc(0j, _RING, (start, sweep), INK, 6, _SQUASH, 0.55)
        ink, line = (colour, 3.5) if ready == _RING_STEPS else (SOFT, 2)
        painter.arc(0j, _RING, (start, sweep * ready / _RING_STEPS), ink, line, _SQUASH)


def _badge(
    painter: Painter,
    seat: int,
    livery: Livery,
    health: float,
    stars: Meter,
    style: str,
    powerups: tuple[str, ...],
) -> None:
    bar = Box(-9, -7, _BAR_WIDTH, 5)
    painter.panel(bar, INK, INK)
    painter.bar(bar, health, health_colour(health))
    pitch = min(9, 36 / stars.full)
    for star in range(round(stars.full)):
        pip = Shot("ui/pip", tint=PAPER if star < stars.value else MUTED, tags=(style,))
        painter.shot(pip, complex(star * pitch - 4, 5), 1 if star < stars.value else 0.5)
    draw_marker(painter, seat, livery, -21 + 0j)
    for slot, icon in enumerate(powerups):
        painter.shot(Shot(f"icons/{icon}", size=0.7), 38 + slot * 19 + 0j)
