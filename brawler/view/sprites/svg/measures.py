"""SVG's numbers, lengths and transforms. Each reader raises ValueError for what it cannot read."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_NUMBERS = re.compile(_NUMBER, re.ASCII)
_LENGTH = re.compile(rf"({_NUMBER})([a-z%]*)", re.ASCII)
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_LARGEST = 1e30


def numbers(text: str) -> list[float]:
    found = [float(number) for number in _NUMBERS.findall(text)]
    if found and max(map(abs, found)) > _LARGEST:
        raise ValueError
    return found


@lru_cache(maxsize=1024)
def length(text: str, whole: float = 1) -> float:
    """`whole` is what a percentage is of."""
    found = _LENGTH.fullmatch(text.strip())
    if not found or not (found[2] in _UNITS or found[2] == "%"):
        raise ValueError
    return numbers(found[1])[0] * _UNITS.get(found[2], whole / 100)


class Transform(NamedTuple):
    """Where it takes a step across, a step down, and the origin."""

    across: complex = 1
    down: complex = 1j
    origin: complex = 0

    def around(self, inner: "Transform") -> "Transform":
        across, down, origin = (self.across * way.real + self.down * way.imag for way in inner)
        return Transform(across, down, origin + self.origin)

    @property
    def stretch(self) -> float:
        return max(math.hypot(way.real, way.imag) for way in (self.across, self.down))

    def __str__(self) -> str:
        return "matrix({})".format(" ".join(f"{way.real:.7g} {way.imag:.7g}" for way in self))


def transform(text: str) -> Transform:
    whole = Transform()
    *steps, rest = text.split(")")
    if rest.strip() not in ("", "none"):
        raise ValueError
    for step in steps:
        name, _, inside = step.partition("(")
        whole = whole.around(_step(name.strip(", \t\n"), numbers(inside)))
    return whole


def _step(name: str, given: list[float]) -> Transform:
    match name, given:
        case "matrix", [a, b, c, d, e, f]:
            return Transform(complex(a, b), complex(c, d), complex(e, f))
        case "translate", [_] | [_, _]:
            return Transform(origin=complex(*given))
        case "scale", [_] | [_, _]:
            return Transform(given[0], given[-1] * 1j)
        case "rotate", [_] | [_, _, _]:
            turn, centre = math.radians(given[0]), complex(*given[1:])
            way = complex(math.cos(turn), math.sin(turn))
            return Transform(way, way * 1j, centre - centre * way)
        case "skewX", [degrees]:
            return Transform(down=complex(math.tan(math.radians(degrees)), 1))
        case "skewY", [degrees]:
            return Transform(across=complex(1, math.tan(math.radians(degrees))))
    raise ValueError


def fitted(box: list[float], width: float, height: float) -> Transform:
    """Takes a viewBox to the middle of a space of this size, as large as it fits."""
    left, top, wide, tall = box
    if min(wide, tall) <= 0:
        raise ValueError
    scale = min(width / wide, height / tall)
    middle = complex(left + wide / 2, top + tall / 2)
    return Transform(scale, scale * 1j, complex(width, height) / 2 - middle * scale)
