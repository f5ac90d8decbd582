"""Petals, fireflies, rain and snow. Each flake's place follows from the time alone."""

import math
from collections.abc import Iterable, Mapping
from functools import cache
from random import Random

from brawler.view.gfx.layout import HEIGHT, WIDTH
from brawler.view.recipes.themes import WeatherEmitter
from brawler.view.renderer import Renderer

_MARGIN = 30


def draw_weather(renderer: Renderer, emitters: Mapping[str, WeatherEmitter], now: float) -> None:
    wide, high = WIDTH + 2 * _MARGIN, HEIGHT + 2 * _MARGIN
    for name, emitter in emitters.items():
        animation = renderer.library.animation(f"weather/{emitter.look or name}", tint=emitter.tint)
        across, down, sway = emitter.x * now, emitter.y * now, emitter.sway
        placed = []
        for x, y, pace, beat in _flakes(name, emitter.count):
            x += across * pace + math.sin(now * pace + beat) * sway
            y += down * pace + math.cos(now * 0.7 + beat) * sway / 2
            placed.append(
                (animation.at(0, now + beat), x % wide - _MARGIN + (y % high - _MARGIN) * 1j)
            )
        renderer.sprites(placed)


def celebration(tints: Iterable[str]) -> dict[str, WeatherEmitter]:
    return {
        tint: WeatherEmitter(look="petal", count=22, x=25, y=110, sway=26, tint=tint)
        for tint in tints
    }


@cache
def _flakes(name: str, count: int) -> list[tuple[float, float, float, float]]:
    draw = Random(name).uniform
    return [(draw(0, 9999), draw(0, 9999), draw(0.7, 1.3), draw(0, 20)) for _ in range(count)]
