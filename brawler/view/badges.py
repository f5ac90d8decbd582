"""What is shown at a fighter: whose it is, where it aims, and what it has left."""

import math

from brawler.protocol.frame import Card, Item, Meter
from brawler.protocol.units import Vec
from brawler.view.colours import INK, MUTED, PAPER, SOFT, health_colour
from brawler.view.painter import Painter
from brawler.view.posing import Shot
from brawler.view.recipes import Livery
from brawler.view.stage import HUD_HEIGHT, WIDTH, Box

_RING, _SQUASH = 22, 0.55
_RING_STEPS = 9
_BAR_WIDTH = 36
_ABOVE_HEAD = 78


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
    dash, block = (int(card.meters[name].fraction * _RING_STEPS) for name in ("dash", "block"))
    ring = painter.sticker(Box(-27, -17, 54, 34), _ring, livery.colour, dash, block)
    painter.sprite(ring, at, item.visibility)
    tip = complex(item.facing.real, item.facing.imag * 0.72) * 34
    arrow = painter.studio.reel(
        "effects/chevron", "idle", item.facing, tint=livery.colour, size=1.25
    )
    painter.sprite(arrow.at(0, 0), at + tip, item.visibility)


def draw_overhead(painter: Painter, item: Item, card: Card, livery: Livery, at: Vec) -> None:
    if card.out:
        draw_marker(painter, card.seat, livery, at - 56j, 0.85)
        return
    health = math.ceil(card.meters["health"].fraction * _BAR_WIDTH) / _BAR_WIDTH
    details = card.seat, livery, health, card.meters["stars"], card.style, card.powerups
    badge = painter.sticker(Box(-38, -16, 112, 32), _badge, *details)
    x = min(max(at.real, 36), WIDTH - 32)
    y = at.imag - _ABOVE_HEAD
    painter.sprite(badge, complex(x, max(y, HUD_HEIGHT + 13)), item.visibility * 1.5 - 0.5)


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
