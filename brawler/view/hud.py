"""The band above the arena: a card for each seat, and the clock."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import pygame

from brawler.protocol.frame import Card, Frame, Meter
from brawler.protocol.units import Vec
from brawler.view import colours
from brawler.view.badges import draw_marker
from brawler.view.painter import Details, Painter
from brawler.view.posing import Shot
from brawler.view.raster import Sprite
from brawler.view.recipes import Livery
from brawler.view.stage import HUD_HEIGHT, WIDTH, Box

_CARD, _GAP = Box(0, 0, 142, 68), 7
_CARD_AND_MARKER = Box(-5, -5, 152, 78)
_HEALTH, _SPIRIT = Box(56, 7, 79, 14), Box(56, 26, 79, 5)
_DIAL, _DIAL_STEPS = Box(-15, -15, 30, 30), 15
_DIALS = {"dash": Box(55, 36, 26, 26), "block": Box(83, 36, 26, 26)}
_CARD_AND_GAP = Box(-4, -6, 149, 80)
_WITH_MARGIN = {
    box: Box.around(box.centre, box.width + 2, box.height + 4)
    for box in (_HEALTH, _SPIRIT, *_DIALS.values())
}
_DIM_SPIRIT = colours.mix(colours.SPIRIT, colours.NIGHT, 0.5)
_PIXELS = 120
"""The steps in a bar."""
_CLOCK_WIDTH = 78
_DRAIN = 0.6
"""Of a full bar, each second."""
_READY_FLASH = 0.25
_LOW_CLOCK = 10
_MOST_LIFE_PIPS = 4


@dataclass(slots=True)
class _CardState:
    """`face` and `parts` hold the details with which each was last painted."""

    corner: Vec
    face: object = None
    backing: Sprite | None = None
    parts: dict[Box, object] = field(default_factory=dict)
    drained: float = 0.0
    cooling_at: dict[str, float] = field(default_factory=dict)


class Hud:
    """The band is kept from frame to frame, and only the parts that change are painted again."""

    def __init__(self, painter: Painter, liveries: Sequence[Livery]) -> None:
        self._painter, self._liveries = painter, liveries
        size = painter.canvas.width, round(HUD_HEIGHT * painter.scale)
        self._band = Sprite(pygame.Surface(size, depth=32), 0, 0)
        self._band.image.fill(colours.INK)
        self._states: dict[int, _CardState] = {}
        self._clock, self._then = "", 0.0

    def draw(self, frame: Frame, now: float) -> None:
        painter, on_left = self._painter, (len(frame.cards) + 1) // 2
        with painter.aside(self._band.image):
            for place, card in enumerate(frame.cards, -on_left):
                if (state := self._states.get(card.seat)) is None:
                    beside = _CLOCK_WIDTH / 2 + _GAP if place >= 0 else -_CLOCK_WIDTH / 2
                    corner = complex(WIDTH / 2 + beside + place * (_CARD.width + _GAP), 6)
                    self._states[card.seat] = state = _CardState(corner)
                self._update(card, state, now)
            if math.isfinite(frame.clock):
                self._update_clock(math.ceil(frame.clock))
        self._then = now
        painter.sprite(self._band, 0j)

    def _update_clock(self, seconds: int) -> None:
        if (clock := f"{seconds // 60}:{seconds % 60:02}") != self._clock:
            self._clock, box = clock, Box.around(complex(WIDTH / 2, 40), _CLOCK_WIDTH - 2, 60)
            colour = colours.DANGER if seconds <= _LOW_CLOCK else colours.PAPER
            self._painter.fill(box, colours.INK)
            self._painter.text(clock, box.centre, 32, colour, width=_CLOCK_WIDTH - 8)

    def _update(self, card: Card, state: _CardState, now: float) -> None:
        painter, livery, meters = self._painter, self._liveries[card.seat], card.meters
        health = meters["health"]
        standing = meters.get("score") or meters["lives"]
        face = card.look, health.value > 0, card.out, "score" in meters, standing, card.powerups
        if face != state.face:
            state.face, state.parts = face, {}
            state.backing = painter.sticker(_CARD_AND_MARKER, _face, card.seat, livery, *face)
            self._wipe(state, _CARD_AND_GAP)
        if card.out:
            return
        flashes = not painter.comfort.reduced_flashing
        left, drained = health.fraction, state.drained - _DRAIN * abs(now - self._then)
        state.drained = drained = left if left > drained else drained
        shown = math.ceil(health.value - 1e-6), int(left * _PIXELS), int(drained * _PIXELS)
        self._show(state, _HEALTH, _health, *shown)
        spirit = _DIM_SPIRIT
        if (special := meters.get("special")) and special.value >= special.full:
            spirit = colours.WHITE if now % 0.6 < 0.15 and flashes else colours.SPIRIT
        self._show(state, _SPIRIT, _spirit, int(meters["spirit"].fraction * _PIXELS), spirit)
        for name, box in _DIALS.items():
            ready = int(meters[name].fraction * _DIAL_STEPS) if name in meters else 0
            if ready < _DIAL_STEPS:
                state.cooling_at[name] = now
            fresh = flashes and 0 < now - state.cooling_at.get(name, -math.inf) < _READY_FLASH
            self._show(state, box, _dial, name, ready, colours.WHITE if fresh else livery.colour)

    def _show(
        self,
        state: _CardState,
        box: Box,
        draw: Callable[[Painter, Box, *Details], None],
        *details: *Details,
    ) -> None:
        if state.parts.get(box) != details:
            state.parts[box] = details
            self._wipe(state, _WITH_MARGIN[box])
            draw(self._painter, box.moved(state.corner), *details)

    def _wipe(self, state: _CardState, box: Box) -> None:
        """Back to the card's face."""
        painter = self._painter
        painter.canvas.set_clip(painter.rect(box.moved(state.corner)))
        painter.canvas.fill(colours.INK)
        if state.backing:
            painter.sprite(state.backing, state.corner)
        painter.canvas.set_clip(None)


def _health(painter: Painter, bar: Box, points: int, left: int, drained: int) -> None:
    if drained > left:
        painter.bar(bar, drained / _PIXELS, colours.PAPER)
    painter.bar(bar, max(left, points > 0) / _PIXELS, colours.health_colour(left / _PIXELS))
    painter.text(str(points), bar.centre, 13)


def _spirit(painter: Painter, bar: Box, filled: int, colour: str) -> None:
    painter.bar(bar, filled / _PIXELS, colour)


def _face(
    painter: Painter,
    seat: int,
    livery: Livery,
    look: str,
    alive: bool,
    out: bool,
    scored: bool,
    standing: Meter,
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
    if scored:
        score = f"{standing.value:.0f}" + f"/{standing.full:.0f}" * bool(standing.full)
        painter.text(score, 29 + 56j, 19, colours.GOLD, width=50)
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


def _dial(painter: Painter, box: Box, name: str, ready: int, colour: str) -> None:
    painter.sprite(painter.sticker(_DIAL, _dial_face, name, ready, colour), box.centre)


def _dial_face(painter: Painter, name: str, ready: int, colour: str) -> None:
    """Bright and whole when ready; dim, with a ring that fills, while cooling down."""
    if ready == _DIAL_STEPS:
        painter.blot(0j, 12.5, colour)
        painter.shot(Shot(f"ui/{name}", tint=colours.INK), 0j)
    else:
        painter.blot(0j, 13, colours.INK)
        painter.arc(0j, 11, (-90, 360 * ready / _DIAL_STEPS), colour, 3)
        painter.shot(Shot(f"ui/{name}", tint=colours.MUTED), 0j)
