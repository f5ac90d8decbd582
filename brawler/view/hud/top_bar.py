"""The bar above the arena: a card for each seat, and the clock."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import pygame

from brawler.protocol.frame import Frame, PlayerHud
from brawler.protocol.units import Vec, on_the_clock
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HUD_HEIGHT, WIDTH, Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.hud.card_counters import TAB, TAB_PITCH, CardCounters, draw_tab, place_counters
from brawler.view.hud.card_meters import (
    BAR_STEPS,
    DIAL_STEPS,
    draw_cooldown,
    draw_dial,
    draw_health,
    draw_spirit,
)
from brawler.view.hud.player_card import CARD, HEALTH, SPIRIT, draw_face
from brawler.view.renderer import Details, Renderer
from brawler.view.sprites.schemas import PlayerStyle

_GAP = 7
_CARD_AND_MARKER = Box(-5, -5, 152, 78)
_DIALS = {"dash": Box(55, 36, 26, 26), "block": Box(83, 36, 26, 26)}
_SLOT = Box(111, 36, 26, 26)
_CARD_AND_GAP = Box(-4, -6, 149, 80)
_WITH_MARGIN = {
    box: Box.around(box.centre, box.width + 2, box.height + 4)
    for box in (HEALTH, SPIRIT, _SLOT, *_DIALS.values())
}
_DIM_SPIRIT = colours.mix(colours.SPIRIT, colours.NIGHT, 0.5)
_CLOCK_WIDTH = 78
_DRAIN = 0.6
"""Of a full bar, each second."""
_READY_FLASH = 0.25
_CARD_RATE = 30
"""How often a card is brought up to date, each second. Neighbours take turns."""
_LOW_CLOCK = 10


@dataclass(slots=True)
class _CardState:
    """`face` and `parts` hold the details with which each was last painted."""

    corner: Vec
    beat: int | None = None
    updated: float = 0.0
    face: object = None
    counters: CardCounters = field(default_factory=CardCounters)
    backing: Sprite | None = None
    parts: dict[Box, object] = field(default_factory=dict)
    drained: float = 0.0
    cooling_at: dict[str, float] = field(default_factory=dict)


class TopBar:
    """Its picture is kept from frame to frame, and only the parts that change are painted again."""

    def __init__(self, renderer: Renderer, player_styles: Sequence[PlayerStyle]) -> None:
        self._renderer, self._player_styles = renderer, player_styles
        size = renderer.canvas.width, round(HUD_HEIGHT * renderer.scale)
        self._picture = Sprite(pygame.Surface(size, depth=32), 0, 0)
        self._picture.image.fill(colours.INK)
        self._states: dict[int, _CardState] = {}
        self._clock: int | None = None
        self._then = 0.0
        self._tabs: list[tuple[Sprite, Vec]] = []
        self.bottom: float = HUD_HEIGHT
        """Where the cards end, with any tabs that hang from them."""

    def draw(self, frame: Frame, now: float) -> None:
        renderer, on_left = self._renderer, (len(frame.cards) + 1) // 2
        with renderer.render_to(self._picture.image):
            for place, card in enumerate(frame.cards, -on_left):
                if (state := self._states.get(card.seat)) is None:
                    beside = _CLOCK_WIDTH / 2 + _GAP if place >= 0 else -_CLOCK_WIDTH / 2
                    corner = complex(WIDTH / 2 + beside + place * (CARD.width + _GAP), 6)
                    self._states[card.seat] = state = _CardState(corner)
                beat = int(now * _CARD_RATE + place % 2 / 2 + 0.1)
                if beat != state.beat or now == self._then:
                    self._update(card, state, now)
                    state.beat, state.updated = beat, now
            self._update_clock(frame.clock)
        self._then = now
        renderer.sprite(self._picture, 0j)
        if self._tabs:
            renderer.sprites(self._tabs)

    def _update_clock(self, left: float) -> None:
        seconds = math.ceil(left) if math.isfinite(left) else None
        if seconds != self._clock:
            self._clock, box = seconds, Box.around(complex(WIDTH / 2, 40), _CLOCK_WIDTH - 2, 60)
            self._renderer.fill(box, colours.INK)
            if seconds is not None:
                colour = colours.DANGER if seconds <= _LOW_CLOCK else colours.PAPER
                clock = on_the_clock(seconds)
                self._renderer.text(clock, box.centre, 32, colour, width=_CLOCK_WIDTH - 8)

    def _update(self, card: PlayerHud, state: _CardState, now: float) -> None:
        renderer, player_style, meters = self._renderer, self._player_styles[card.seat], card.meters
        health = meters["health"]
        face = card.look, health.value > 0, card.out, card.powerups
        if (details := (face, card.counters, "skill" in meters, player_style)) != state.face:
            state.face, state.parts = details, {}
            state.counters = place_counters(renderer.recipes.hud, card.counters)
            state.backing = renderer.cached_panel(
                _CARD_AND_MARKER, draw_face, card.seat, player_style, state.counters, *face
            )
            self._wipe(state, _CARD_AND_GAP)
            self._hang_tabs()
        if card.out:
            return
        flashes = not renderer.accessibility.reduced_flashing
        left, drained = health.fraction, state.drained - _DRAIN * abs(now - state.updated)
        state.drained = drained = left if left > drained else drained
        shown = math.ceil(health.value - 1e-6), int(left * BAR_STEPS), int(drained * BAR_STEPS)
        self._show(state, HEALTH, draw_health, *shown)
        spirit = _DIM_SPIRIT
        if (special := meters.get("special")) and special.value >= special.full:
            spirit = colours.WHITE if now % 0.6 < 0.15 and flashes else colours.SPIRIT
        self._show(state, SPIRIT, draw_spirit, int(meters["spirit"].fraction * BAR_STEPS), spirit)
        for name, box in _DIALS.items():
            ready = int(meters[name].fraction * DIAL_STEPS) if name in meters else 0
            if ready < DIAL_STEPS:
                state.cooling_at[name] = now
            fresh = flashes and 0 < now - state.cooling_at.get(name, -math.inf) < _READY_FLASH
            self._show(
                state, box, draw_dial, name, ready, colours.WHITE if fresh else player_style.colour
            )
        if (skill := meters.get("skill")) and not state.counters.slot:
            self._show(state, _SLOT, draw_cooldown, math.ceil((1 - skill.fraction) * DIAL_STEPS))

    def _hang_tabs(self) -> None:
        cached_panel, states = self._renderer.cached_panel, self._states.values()
        self._tabs = [
            (
                cached_panel(TAB, draw_tab, tab),
                state.corner + (CARD.height + 4 + row * TAB_PITCH) * 1j,
            )
            for state in states
            for row, tab in enumerate(state.counters.tabs)
        ]
        self.bottom = HUD_HEIGHT + TAB_PITCH * max(len(state.counters.tabs) for state in states)

    def _show(
        self,
        state: _CardState,
        box: Box,
        draw: Callable[[Renderer, Box, *Details], None],
        *details: *Details,
    ) -> None:
        if state.parts.get(box) != details:
            state.parts[box] = details
            self._wipe(state, _WITH_MARGIN[box])
            draw(self._renderer, box.moved(state.corner), *details)

    def _wipe(self, state: _CardState, box: Box) -> None:
        """Back to the card's face."""
        renderer = self._renderer
        renderer.canvas.set_clip(renderer.rect(box.moved(state.corner)))
        renderer.canvas.fill(colours.INK)
        if state.backing:
            renderer.sprite(state.backing, state.corner)
        renderer.canvas.set_clip(None)
