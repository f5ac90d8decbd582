"""Sparks, leaves, dust and floating words.

A particle's place is a function of its age alone, so that slow motion and high frame rates cost
nothing extra.
"""

from collections.abc import Sequence
from math import exp
from random import Random
from typing import NamedTuple

from brawler.protocol.portable_math import heading
from brawler.protocol.units import Vec
from brawler.view.gfx.layout import HUD_HEIGHT, WIDTH, ease_out
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.recipes.cues import Burst
from brawler.view.renderer import Renderer
from brawler.view.sprites.animation import Animation

MOST_PARTICLES = 180
_WORD_LIFE, _WORD_RISE, _MOST_WORDS = 0.75, 28j, 16
_ROWS_TRIED = (0, 1, 2, -1, 3, -2)


Particle = tuple[Animation, float, float, Vec, Vec, float, float, float, float]
"""Animation, birth, life, start, flight, drag, height, rise and gravity.

The flight is how far it would go before drag stopped it. This is a plain tuple because every
frame unpacks hundreds.
"""


class FloatingText(NamedTuple):
    text: str
    born: float
    at: Vec
    size: float
    colour: str

    def place(self, now: float) -> Vec:
        return self.at - _WORD_RISE * ease_out((now - self.born) / _WORD_LIFE)

    def covers(self, older: "FloatingText") -> bool:
        """Now, or once both have risen."""
        half_widths = (len(self.text) * self.size + len(older.text) * older.size) * 0.28
        half_heights = (self.size + older.size) * 0.42
        return abs((self.at - older.at).real) < half_widths and any(
            abs((self.at - at).imag) < half_heights for at in (older.at, older.place(self.born))
        )


class Particles:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer, self._rng = renderer, Random(0)
        self._floor: list[Particle] = []
        self._air: list[Particle] = []
        self._words: list[FloatingText] = []
        self._totals: dict[int, tuple[float, FloatingText]] = {}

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
                    self._renderer.library.animation(
                        look, "idle", course, tint=tint, size=round(burst.size * size, 1)
                    ),
                    now,
                    max(0.01, self._between(burst.life)),
                    at + way * burst.ahead + stray * size,
                    course * self._between(burst.speed) * size / burst.drag,
                    burst.drag,
                    self._between(burst.height),
                    self._between(burst.rise),
                    burst.gravity / 2,
                )
            )
        del layer[:-MOST_PARTICLES]

    def say(self, text: str, now: float, at: Vec, size: float, colour: str) -> None:
        self._words = [word for word in self._words if now - word.born < _WORD_LIFE]
        at = complex(min(max(at.real, 50), WIDTH - 50), max(at.imag, HUD_HEIGHT + 44))
        said = FloatingText(text, now, at, size, colour)
        spots = (said._replace(at=at + rows * size * 1j) for rows in _ROWS_TRIED)
        free = (spot for spot in spots if not any(spot.covers(word) for word in self._words))
        self._words.append(next(free, said))

    def count(self, about: int, amount: float, now: float, at: Vec, colour: str) -> None:
        """A small running total, because in a crowd a number for every hit would hide the fight."""
        self._totals = {key: each for key, each in self._totals.items() if now - each[1].born < 0.4}
        total, old = self._totals.get(about, (0.0, None))
        word = FloatingText(str(max(1, round(total + amount))), now, at, 15, colour)
        self._words = [each for each in self._words[-_MOST_WORDS:] if each is not old] + [word]
        self._totals[about] = total + amount, word

    def unsay(self, size: float, colour: str) -> None:
        self._words = [word for word in self._words if (word.size, word.colour) != (size, colour)]

    def on_the_floor(self, now: float) -> list[tuple[Sprite, Vec]]:
        return _placed(self._floor, now)

    def in_the_air(self, now: float) -> list[tuple[Sprite, Vec]]:
        return _placed(self._air, now)

    def draw_words(self, now: float) -> None:
        if self._words and now - self._words[-1].born > _WORD_LIFE:
            self._words = []
        for word in self._words:
            if (age := (now - word.born) / _WORD_LIFE) < 1:
                at = word.place(now)
                self._renderer.text(word.text, at, word.size, word.colour, opacity=(1 - age) * 4)

    def _between(self, keys: Sequence[float]) -> float:
        return self._rng.uniform(keys[0], keys[-1]) if keys else 0


def _placed(particles: list[Particle], now: float) -> list[tuple[Sprite, Vec]]:
    """Those whose time is up leave the list."""
    alive, placed = [], []
    for particle in particles:
        animation, born, life, at, flight, drag, height, rise, gravity = particle
        if (age := now - born if now > born else 0.0) < life:
            height += (rise - gravity * age) * age
            at += flight * (1.0 - exp(-drag * age))
            placed.append((animation.at(age / life, age), at - height * 1j if height > 0.0 else at))
            alive.append(particle)
    particles[:] = alive
    return placed
