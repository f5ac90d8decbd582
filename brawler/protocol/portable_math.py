"""Arithmetic that gives the same bits on every machine, so that two of them can play one match.

Only `+ - * /` and the square root are exactly specified. The C library's sines, powers and
hypotenuses differ in the last bit between systems, and `sum` of floats differs between Pythons.
"""

from collections.abc import Iterable
from decimal import Context, Decimal
from functools import lru_cache
from math import copysign, fabs, floor, pi, sqrt
from typing import TypeVar

Number = TypeVar("Number", int, float)

_RADIAN = 180 / pi
_QUARTER_TURNS = (1 + 0j, 1j, -1 + 0j, -1j)
_DIGITS = Context(prec=20)


def length(vector: complex) -> float:
    x, y = vector.real, vector.imag
    return sqrt(x * x + y * y)


def heading(degrees: float) -> complex:
    """The unit vector so many degrees clockwise from the right. Good to twelve digits."""
    quarters = floor(degrees / 90 + 0.5)
    x = (degrees - quarters * 90) / _RADIAN
    s = x * x
    sine = x * (
        1 - s / 6 * (1 - s / 20 * (1 - s / 42 * (1 - s / 72 * (1 - s / 110 * (1 - s / 156)))))
    )
    return complex(sqrt(1 - sine * sine), sine) * _QUARTER_TURNS[quarters % 4]


def bearing(vector: complex) -> float:
    """Degrees clockwise from the right, between -180 and 180. Good to twelve digits."""
    x, y = fabs(vector.real), fabs(vector.imag)
    # Adding its length to x halves a vector's angle, and the series is short for a small one.
    x += sqrt(x * x + y * y)
    x += sqrt(x * x + y * y)
    x += sqrt(x * x + y * y)
    t = y / x if x else 0.0
    s = t * t
    tail = 1 / 7 - s * (1 / 9 - s * (1 / 11 - s * (1 / 13 - s / 15)))
    angle = 8 * _RADIAN * t * (1 - s * (1 / 3 - s * (1 / 5 - s * tail)))
    angle = 180 - angle if vector.real < 0 else angle
    # Not by the sign of a zero, which a saved state does not keep.
    return copysign(angle, vector.imag + 0.0)


@lru_cache(maxsize=1024)
def power(base: float, exponent: float) -> float:
    """The base must not be negative."""
    return float(_DIGITS.power(Decimal(base), Decimal(exponent))) if exponent else 1.0


def total(numbers: Iterable[Number]) -> Number:
    """From left to right."""
    result: Number = 0
    for number in numbers:
        result += number
    return result
