"""Time is counted in ticks and space in tiles, with x to the right and y downwards.

A point or a direction is a `complex`, x + yj. Adding, scaling and turning (multiplying by a
unit vector) then run in C, about ten times as fast as a vector class written in Python.
"""

from functools import lru_cache
from math import fabs, sqrt, trunc
from typing import TypeAlias

from brawler.protocol.portable_math import bearing, heading

TICK_RATE = 60
MOST_SEATS = 8

Vec: TypeAlias = complex
Entity: TypeAlias = int
Cell: TypeAlias = tuple[int, int]
"""Column and row, from 0."""


def cell_of(at: Vec) -> Cell:
    """`trunc` takes a third of the time of `int`."""
    return trunc(at.real), trunc(at.imag)


def centre_of(cell: Cell) -> Vec:
    return complex(cell[0] + 0.5, cell[1] + 0.5)


@lru_cache(maxsize=4096)  # A look-up takes a third of the time, and a tick makes hundreds.
def ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)


def unit(vector: Vec, otherwise: Vec = 0j) -> Vec:
    x, y = vector.real, vector.imag
    size = sqrt(x * x + y * y)
    return vector / size if size > 1e-9 else otherwise


def limit(vector: Vec, most: float) -> Vec:
    x, y = vector.real, vector.imag
    size = sqrt(x * x + y * y)
    return vector * (most / size) if size > most else vector


def dot(a: Vec, b: Vec) -> float:
    return a.real * b.real + a.imag * b.imag


def degrees_between(a: Vec, b: Vec) -> float:
    return fabs(bearing(a * b.conjugate())) if a and b else 0.0


def fan(middle: Vec, count: int, spread: float) -> list[Vec]:
    """Directions spaced evenly, with `spread` degrees from the first to the last."""
    if count == 1:
        return [middle]
    return [middle * heading(spread * (step / (count - 1) - 0.5)) for step in range(count)]


def on_the_clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
