"""The band above the arena: a card for each seat, and the clock."""

import math
from collections.abc import Sequence

from brawler.protocol.frame import Card, Frame, Meter
from brawler.protocol.units import Vec
from brawler.view import colours
from brawler.view.badges import draw_marker
from brawler.view.painter import Painter
from brawler.view.posing import Shot
from brawler.view.recipes import Livery
from brawler.view.stage import HUD_HEIGHT, WIDTH, Box

_CARD, _GAP = Box(0, 0, 142, 68), 7
_CARD_AND_MARKER = Box(-5, -5, 152, 78)
_HEALTH, _SPIRIT = Box(56, 7, 79, 14), Box(56, 26, 79, 5)
_DIAL, _DIAL_STEPS = Box(-15, -15, 30, 30), 15
_CLOCK_WIDTH = 78
_DRAIN = 0.6
"""Of a full bar, each second."""
_READY_FLASH = 0.25
_LOW_CLOCK = 10
_MOST_LIFE_PIPS = 4


class Hud:
    def __init__(self, painter: Painter, liveries: Sequence[Livery]) -> None:
        self._painter, self._liveries = painter, liveries
        self._drained: dict[int, float] = {}
        self._cooling_at: dict[tuple[int, str], float] = {}
        self._then = 0.0

    def draw(self, frame: Frame, now: float) -> None:
        painter = self._painter
        painter.fill(Box(0, 0, WIDTH, HUD_HEIGHT), colours.INK)
        on_left = (len(frame.cards) + 1) // 2
        for place, card in enumerate(frame.cards, -on_left):
            beside = _CLOCK_WIDTH / 2 + _GAP if place >= 0 else -_CLOCK_WIDTH / 2
            self._draw_card(
                card, complex(WIDTH / 2 + beside + place * (_CARD.width + _GAP), 6), now
            )
        self._then = now
        if math.isinf(frame.clock):
            return
        seconds = math.ceil(frame.clock)
        colour = colours.DANGER if seconds <= _LOW_CLOCK else colours.PAPER
        clock = f"{seconds // 60}:{seconds % 60:02}"
        painter.text(clock, complex(WIDTH / 2, 40), 32, colour, width=_CLOCK_WIDTH - 4)

    def _draw_card(self, card: Card, corner: Vec, now: float) -> None:
        painter, livery = self._painter, self._liveries[card.seat]
        who = card.seat, livery, card.look, card.meters["health"].value > 0, card.out
        painter.sprite(
            painter.sticker(_CARD_AND_MARKER, _face, *who, _standing(card), card.powerups),
            corner,
        )
        if card.out:
            return
        health = card.meters["health"]
        drained = self._drained.get(card.seat, 0) - _DRAIN * max(0, now - self._then)
        self._drained[card.seat] = drained = max(health.fraction, drained)
        bar = _HEALTH.moved(corner)
        if drained > health.fraction:
            painter.bar(bar, drained, colours.PAPER)
        painter.bar(bar, health.fraction, colours.health_colour(health.fraction))
        painter.text(str(math.ceil(health.value - 1e-6)), bar.centre, 13)
        flashes = not painter.comfort.reduced_flashing
        spirit = colours.mix(colours.SPIRIT, colours.NIGHT, 0.5)
        if "special" in card.meters and card.meters["special"].fraction == 1:
            spirit = colours.WHITE if now % 0.6 < 0.15 and flashes else colours.SPIRIT
        painter.bar(_SPIRIT.moved(corner), card.meters["spirit"].fraction, spirit)
        for place, name in enumerate(("dash", "block")):
            ready = int(card.meters.get(name, Meter(0, 1)).fraction * _DIAL_STEPS)
            if ready < _DIAL_STEPS:
                self._cooling_at[card.seat, name] = now
            fresh = (
                flashes
                and 0 < now - self._cooling_at.get((card.seat, name), -math.inf) < _READY_FLASH
            )
            dial = painter.sticker(
                _DIAL, _dial, name, ready, colours.WHITE if fresh else livery.colour
            )
            painter.sprite(dial, corner + complex(68 + place * 28, 49))


def _standing(card: Card) -> Meter | str:
    """Lives, or the score in words."""
    if score := card.meters.get("score"):
        return f"{score.value:.0f}/{score.full:.0f}" if score.full else f"{score.value:.0f}"
    return card.meters["lives"]


def _face(
    painter: Painter,
    seat: int,
    livery: Livery,
    look: str,
    alive: bool,
    out: bool,
    standing: Meter | str,
    powerups: tuple[str, ...],
) -> None:
    """The parts of a card that seldom change."""
    painter.panel(_CARD, colours.NIGHT, colours.MUTED if out else livery.colour)
    painter.blot(29 + 30j, 22, colours.mix(colours.PANEL, livery.colour, 0.3))
    pose = "idle" if alive else "hurt"
    portrait = Shot(f"fighters/{look}", pose, view="portrait", tint=livery.colour, size=0.95)
    painter.shot(portrait, 29 + 68j, 1 if alive else 0.4)
    draw_marker(painter, seat, livery, 8 + 8j, 0.9)
    if out:
        painter.text("OUT", 96 + 34j, 26, colours.MUTED)
        return
    painter.panel(_HEALTH, colours.INK, colours.INK)
    painter.panel(_SPIRIT, colours.INK, colours.INK)
    if isinstance(standing, str):
        painter.text(standing, 29 + 56j, 19, colours.GOLD, width=50)
    else:
        _draw_lives(painter, standing, 29 + 58j)
    slot = 124 + 49j
    painter.blot(slot, 13, colours.INK)
    for place, icon in reversed(list(enumerate(powerups))):
        painter.shot(Shot(f"icons/{icon}", size=0.6 if place else 0.85), slot + place * (8 - 11j))


def _draw_lives(painter: Painter, lives: Meter, at: Vec) -> None:
    if lives.full > _MOST_LIFE_PIPS:
        painter.shot(Shot("ui/life"), at - 12)
        painter.text(f"{lives.value:.0f}", at + 8, 16)
        return
    for life in range(round(lives.full)):
        heart = Shot("ui/life", tint=None if life < lives.value else colours.PANEL)
        painter.shot(heart, at + (life - (lives.full - 1) / 2) * 13)


def _dial(painter: Painter, name: str, ready: int, colour: str) -> None:
    """Bright and whole when ready; dim, with a ring that fills, while cooling down."""
    if ready == _DIAL_STEPS:
        painter.blot(0j, 12.5, colour)
        painter.shot(Shot(f"ui/{name}", tint=colours.INK), 0j)
    else:
        painter.blot(0j, 13, colours.INK)
        painter.arc(0j, 11, (-90, 360 * ready / _DIAL_STEPS), colour, 3)
        painter.shot(Shot(f"ui/{name}", tint=colours.MUTED), 0j)
