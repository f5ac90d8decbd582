"""Sparks, leaves, dust and embers.

A particle's place is a function of its age alone, so that slow motion and high frame rates cost
nothing extra.
"""

from collections.abc import Sequence
from math import exp
from random import Random

from brawler.protocol.portable_math import heading
from brawler.protocol.units import Vec
from brawler.view.gfx.figure import Placed
from brawler.view.recipes.cues import Burst, EmberBurst
from brawler.view.renderer import Renderer
from brawler.view.sprites.animation import Animation
from brawler.view.sprites.figure_library import FigureLibrary

MOST_PARTICLES = 180
_EMBER_LIFE, _MOST_EMBER_BURSTS = 1.1, 40


Particle = tuple[Animation, float, float, Vec, Vec, float, float, float, float]
"""Animation, birth, life, start, flight, drag, height, rise and gravity.

The flight is how far it would go before drag stopped it. This is a plain tuple because every
frame unpacks hundreds.
"""


class Particles:
    def __init__(self, renderer: Renderer, figures: FigureLibrary) -> None:
        self._renderer, self._figures, self._rng = renderer, figures, Random(0)
        self._floor: list[Particle] = []
        self._air: list[Particle] = []
        self._embers: list[tuple[Vec, float, str, int, float, float]] = []

    def burst(
        self, name: str, burst: Burst, now: float, at: Vec, way: Vec, colour: str, size: float = 1
    ) -> None:
        """`colour` is the player's, for a burst that asks for it."""
        if burst.flashes and self._renderer.accessibility.reduced_flashing:
            return
        layer, rng = self._floor if burst.floor else self._air, self._rng
        look, tint = (
            f"effects/{burst.look or name}",
            colour if burst.tint == "player" else burst.tint,
        )
        for _ in range(burst.count):
            stray = heading(rng.uniform(0, 360)) * burst.scatter * rng.random() ** 0.5
            course = way * heading(self._between(burst.angle))
            layer.append(
                (
                    self._figures.animation(
                        look, "idle", course, tint=tint, size=round(burst.size * size, 1)
                    ),
                    now,
                    max(0.01, self._between(burst.life)),
                    at + way * burst.ahead + (stray + course * burst.clear) * size,
                    course * self._between(burst.speed) * size / burst.drag,
                    burst.drag,
                    self._between(burst.height),
                    self._between(burst.rise),
                    burst.gravity / 2,
                )
            )
        del layer[:-MOST_PARTICLES]

    def scatter_embers(self, embers: EmberBurst, now: float, at: Vec, colour: str) -> None:
        if not self._renderer.accessibility.reduced_flashing:
            ink = colour if embers.tint == "player" else embers.tint
            burst = at, now, ink, embers.count, embers.reach, self._rng.randrange(100_000)
            self._embers = [*self._embers[1 - _MOST_EMBER_BURSTS :], burst]

    def embers(self, now: float) -> list[tuple[Vec, float, str, int, float, float]]:
        return [
            (at, max(0, now - born) / _EMBER_LIFE, ink, count, reach, seed)
            for at, born, ink, count, reach, seed in self._embers
            if now - born < _EMBER_LIFE
        ]

    def on_the_floor(self, now: float) -> list[Placed]:
        return _placed(self._floor, now)

    def in_the_air(self, now: float) -> list[Placed]:
        return _placed(self._air, now)

    def _between(self, keys: Sequence[float]) -> float:
        return self._rng.uniform(keys[0], keys[-1]) if keys else 0


def _placed(particles: list[Particle], now: float) -> list[Placed]:
    """Those whose time is up leave the list."""
    alive, placed = [], []
    for particle in particles:
        animation, born, life, at, flight, drag, height, rise, gravity = particle
        if (age := now - born if now > born else 0.0) < life:
            height += (rise - gravity * age) * age
            at += flight * (1.0 - exp(-drag * age))
            at = at - height * 1j if height > 0.0 else at
            placed.append((animation.at(age / life, age), at, 1.0))
            alive.append(particle)
    particles[:] = alive
    return placed
