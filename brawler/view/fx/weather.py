"""Petals, fireflies, rain and snow. Each flake's place follows from the time alone."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from random import Random

from brawler.protocol.units import Vec
from brawler.view.camera import Shot
from brawler.view.draw_list import Figures
from brawler.view.gfx.figure import Placed
from brawler.view.gfx.layout import WIDTH
from brawler.view.recipes.themes import WeatherEmitter
from brawler.view.renderer import Renderer

_MARGIN = 30


def draw_weather(
    renderer: Renderer, emitters: Mapping[str, WeatherEmitter], now: float, pan: Vec = 0j
) -> None:
    """It drifts over the stage. `pan` carries it along with the ground."""
    screen, figures = renderer.screen, renderer.stage_figures
    wide, high = screen.width + 2 * _MARGIN, screen.height + 2 * _MARGIN
    placed: list[Placed] = []
    for name, emitter in emitters.items():
        animation = figures.animation(f"weather/{emitter.look or name}", tint=emitter.tint)
        across, down, sway = emitter.x * now, emitter.y * now, emitter.sway
        for x, y, pace, beat in _flakes(name, round(emitter.count * screen.width / WIDTH)):
            x += across * pace + math.sin(now * pace + beat) * sway + pan.real
            y += down * pace + math.cos(now * 0.7 + beat) * sway / 2 + pan.imag
            placed.append((animation.at(0, now + beat), complex(x % wide, y % high), 1))
    renderer.world([Figures(placed)], Shot(screen.corner - _MARGIN * (1 + 1j), 1), 1)


def celebration(tints: Iterable[str]) -> dict[str, WeatherEmitter]:
    return {
        tint: WeatherEmitter(look="petal", count=22, x=25, y=110, sway=26, tint=tint)
        for tint in tints
    }


@cache
def _flakes(name: str, count: int) -> list[tuple[float, float, float, float]]:
    draw = Random(name).uniform
    return [(draw(0, 9999), draw(0, 9999), draw(0.7, 1.3), draw(0, 20)) for _ in range(count)]
