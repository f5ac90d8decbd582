"""The match's random numbers."""

from bisect import bisect
from collections.abc import Sequence
from hashlib import sha256
from itertools import accumulate
from math import sqrt
from typing import Any, Self, TypeVar

from msgspec import Struct

Choice = TypeVar("Choice")

_MULTIPLIER, _INCREMENT = 6364136223846793005, 1442695040888963407
"""Knuth's, for a 64-bit linear congruential generator. Only its high bits are used."""
_MASK, _STEPS = (1 << 64) - 1, float(1 << 53)


class Rng(Struct, gc=False):
    """Unlike `random.Random`, it is one number to snapshot, and the same in every Python."""

    state: int

    @classmethod
    def seeded(cls, seed: str) -> Self:
        return cls(int.from_bytes(sha256(seed.encode()).digest()[:8]))

    def random(self) -> float:
        """From 0, and under 1."""
        self.state = state = (self.state * _MULTIPLIER + _INCREMENT) & _MASK
        return (state >> 11) / _STEPS

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def below(self, count: int) -> int:
        return int(self.random() * count)

    def bell(self, deviation: float) -> float:
        """Nearly normal, round 0."""
        return (self.random() + self.random() + self.random() + self.random() - 2) * (
            deviation * sqrt(3)
        )

    def choice(self, choices: Sequence[Choice]) -> Choice:
        return choices[self.below(len(choices))]

    def weighted(self, choices: Sequence[Choice], weights: Sequence[float]) -> Choice:
        """Some weight must be above 0."""
        edges = list(accumulate(weights))
        return choices[bisect(edges, self.random() * edges[-1], hi=len(edges) - 1)]

    def shuffle(self, things: list[Any]) -> None:
        for last in range(len(things) - 1, 0, -1):
            other = self.below(last + 1)
            things[last], things[other] = things[other], things[last]
