"""The parts of a player's card that change all the time.

Each moves in whole steps, and a step's sprite is shared by every card. So a bar is drawn full, in
its own colour, and then its spent end is covered.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from brawler.protocol.frame import PlayerHud
from brawler.protocol.units import Vec
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.hud.card_layout import CardLayout
from brawler.view.renderer import LEFT, Renderer
from brawler.view.sprites.skeleton import SpriteKey

Placed = tuple[Sprite, Vec]

_HEALTH_STEP, _SPIRIT_STEP = 2, 4
"""In stage units."""
_DIAL_STEPS = 10
_DIAL, _STARS, _SLOT = Box(-10, -10, 20, 20), Box(-7, -9, 26, 18), Box(-16, -16, 32, 32)
_TRACK = colours.mix(colours.PANEL, colours.MUTED, 0.35)
_LOW_TRACK = colours.mix(colours.NIGHT, colours.DANGER, 0.4)
_DIM_SPIRIT = colours.mix(colours.SPIRIT, colours.NIGHT, 0.35)
_LOW_HEALTH = 0.28
_DRAIN = 0.6
"""Of a full bar, each second."""
_READY_FLASH = 0.25
_JUST_READY = _DIAL_STEPS + 1


class Readings(NamedTuple):
    """Bars are in their steps, and dials in theirs."""

    health: int
    drained: int
    """It follows the health down, to show what a blow took."""
    track: str
    spirit: int
    spirit_colour: str
    dash: int
    block: int
    skill_wait: int
    stars: int | None
    style: str


class CardMeters:
    """Reads one seat's meters, and remembers what its drains and flashes need."""

    def __init__(self, renderer: Renderer, layout: CardLayout) -> None:
        self._renderer = renderer
        self._health_steps = layout.health.width / _HEALTH_STEP
        self._spirit_steps = layout.spirit.width / _SPIRIT_STEP
        self._drained = self._then = 0.0
        self._cooling_at = {"dash": -math.inf, "block": -math.inf}

    def read(self, hud: PlayerHud, now: float) -> Readings:
        meters, flashes = hud.meters, not self._renderer.accessibility.reduced_flashing
        health = meters["health"].fraction
        self._drained = max(health, self._drained - _DRAIN * abs(now - self._then))
        self._then = now
        spirit_colour = _DIM_SPIRIT
        if (special := meters.get("special")) and special.value >= special.full:
            spirit_colour = colours.WHITE if flashes and now % 0.6 < 0.15 else colours.SPIRIT
        skill, stars = meters.get("skill") or meters.get("uses"), meters.get("stars")
        return Readings(
            math.ceil(health * self._health_steps),
            math.ceil(self._drained * self._health_steps),
            _LOW_TRACK if 0 < health <= _LOW_HEALTH else _TRACK,
            int(meters["spirit"].fraction * self._spirit_steps),
            spirit_colour,
            self._dial(hud, "dash", now, flashes),
            self._dial(hud, "block", now, flashes),
            math.ceil((1 - skill.fraction) * _DIAL_STEPS) if skill else 0,
            int(stars.value) if stars else None,
            hud.style,
        )

    def _dial(self, hud: PlayerHud, name: str, now: float, flashes: bool) -> int:
        meter = hud.meters.get(name)
        if meter is None or meter.value < meter.full:
            self._cooling_at[name] = now
            return int(meter.fraction * _DIAL_STEPS) if meter else 0
        is_fresh = flashes and 0 < now - self._cooling_at[name] < _READY_FLASH
        return _JUST_READY if is_fresh else _DIAL_STEPS


def place_meters(
    renderer: Renderer, layout: CardLayout, readings: Readings, colour: str
) -> Iterator[Placed]:
    """From the card's corner. Its face has the full health bar on it."""
    panel = renderer.cached_panel
    ends = [
        (layout.health, readings.drained * _HEALTH_STEP, readings.track),
        (layout.spirit, 0, readings.spirit_colour),
        (layout.spirit, readings.spirit * _SPIRIT_STEP, _TRACK),
    ]
    if readings.drained > readings.health:
        ends.insert(0, (layout.health, readings.health * _HEALTH_STEP, colours.PAPER))
    for bar, start, ink in ends:
        if start < bar.width:
            left, top, width, height = bar
            start = start or -1
            end = Box(left + start, top - 1, width - start + 1, height + 2)
            yield panel(end, draw_full_bar, bar, ink), 0j
    dials = ("dash", readings.dash, layout.dash), ("block", readings.block, layout.block)
    for name, ready, at in dials:
        if ready < _DIAL_STEPS:
            yield panel(_DIAL, _draw_cooling, name, ready), at
        else:
            ink = colours.WHITE if ready == _JUST_READY else colour
            yield panel(_DIAL, _draw_ready, name, ink), at
    if readings.stars is not None:
        yield panel(_STARS, _draw_stars, readings.stars, readings.style), layout.stars
    if readings.skill_wait:
        yield panel(_SLOT, _draw_skill_wait, layout.slot_radius, readings.skill_wait), layout.slot


def draw_full_bar(renderer: Renderer, bar: Box, colour: str) -> None:
    """Its outline hides the soft edge of any bar that it is drawn over."""
    renderer.panel(Box.around(bar.centre, bar.width + 2, bar.height + 2), colours.INK)
    renderer.panel(bar, colour)


def _draw_ready(renderer: Renderer, name: str, colour: str) -> None:
    renderer.keyed_sprite(SpriteKey(f"ui/{name}", tint=colour, size=0.9), 0j)


def _draw_cooling(renderer: Renderer, name: str, ready: int) -> None:
    """Small and dim, in a ring that fills."""
    renderer.ellipse(0j, 8, colours.INK)
    renderer.keyed_sprite(SpriteKey(f"ui/{name}", tint=colours.MUTED, size=0.6), 0j)
    renderer.arc(0j, 7, (-90, 360 * ready / _DIAL_STEPS), colours.SOFT, 2)


def _draw_stars(renderer: Renderer, left: int, style: str) -> None:
    ink = colours.SOFT if left else colours.MUTED
    renderer.keyed_sprite(SpriteKey("ui/pip", tint=ink, tags=(style,), size=1.05), 0j)
    renderer.text(str(left), 5.5 + 0j, 14, ink, align=LEFT, width=13)


def _draw_skill_wait(renderer: Renderer, radius: float, waiting: int) -> None:
    renderer.ellipse(0j, radius, colours.INK, 0.7)
    renderer.arc(0j, radius - 2, (-90, 360 * (1 - waiting / _DIAL_STEPS)), colours.SPIRIT, 3)
