"""Sparks, leaves, dust and floating words.

A particle's place is a function of its age alone, so that slow motion and high frame rates cost
nothing extra.
"""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from brawler.protocol.units import Vec, heading
from brawler.view.painter import Painter
from brawler.view.recipes import Burst
from brawler.view.stage import HUD_HEIGHT, WIDTH, ease_out

MOST_PARTICLES = 500
_WORD_LIFE = 0.75


class Particle(NamedTuple):
    look: str
    burst: Burst
    born: float
    life: float
    at: Vec
    way: Vec
    speed: float
    height: float
    rise: float
    tint: str | None
    size: float


class Word(NamedTuple):
    text: str
    born: float
    at: Vec
    size: float
    colour: str


class Particles:
    def __init__(self) -> None:
        self.dice = Random(0)
        self._floor: list[Particle] = []
        self._air: list[Particle] = []
        self._words: list[Word] = []

    def burst(
        self, name: str, burst: Burst, now: float, at: Vec, way: Vec, colour: str, size: float = 1
    ) -> None:
        """`colour` is the player's, for a burst that asks for it."""
        layer = self._floor if burst.floor else self._air
        for _ in range(burst.count):
            stray = heading(self.dice.uniform(0, 360)) * burst.scatter * self.dice.random() ** 0.5
            layer.append(
                Particle(
                    f"effects/{burst.look or name}",
                    burst,
                    now,
                    max(0.01, self._draw(burst.life)),
                    at + way * burst.ahead + stray * size,
                    way * heading(self._draw(burst.angle)),
                    self._draw(burst.speed) * size,
                    self._draw(burst.height),
                    self._draw(burst.rise),
                    colour if burst.tint == "player" else burst.tint,
                    round(burst.size * size, 1),
                )
            )
        del layer[:-MOST_PARTICLES]

    def say(self, text: str, now: float, at: Vec, size: float, colour: str) -> None:
        at = complex(min(max(at.real, 50), WIDTH - 50), max(at.imag, HUD_HEIGHT + 44))
        while any(now - word.born < 0.3 and abs(word.at - at) < 20 for word in self._words):
            at += 20j
        self._words.append(Word(text, now, at, size, colour))

    def draw_floor(self, painter: Painter, now: float) -> None:
        self._floor = _drawn(painter, self._floor, now)

    def draw_air(self, painter: Painter, now: float) -> None:
        self._air = _drawn(painter, self._air, now)

    def draw_words(self, painter: Painter, now: float) -> None:
        self._words = [word for word in self._words if now - word.born < _WORD_LIFE]
        for word in self._words:
            age = (now - word.born) / _WORD_LIFE
            at = word.at - 28j * ease_out(age)
            painter.text(word.text, at, word.size, word.colour, opacity=(1 - age) * 4)

    def _draw(self, keys: Sequence[float]) -> float:
        return self.dice.uniform(keys[0], keys[-1]) if keys else 0


def _drawn(painter: Painter, particles: list[Particle], now: float) -> list[Particle]:
    alive = [particle for particle in particles if now - particle.born < particle.life]
    for look, burst, born, life, at, way, speed, height, rise, tint, size in alive:
        if burst.flashes and painter.comfort.reduced_flashing:
            continue
        age = max(0.0, now - born)
        flown = speed * (1 - math.exp(-burst.drag * age)) / burst.drag
        height = max(0.0, height + rise * age - burst.gravity * age * age / 2)
        shot = painter.studio.shot(look, "idle", age / life, age, way, tint=tint, size=size)
        painter.shot(shot, at + way * flown - height * 1j, (life - age) * 6 if burst.floor else 1)
    return alive
