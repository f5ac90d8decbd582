"""The measures of the stage."""

from typing import NamedTuple

from brawler.protocol.units import Vec

WIDTH, HEIGHT = 1280, 720
TILE = 40
"""In world units."""
BAR_HEIGHT = 52
"""The players' cards and the clock float within this much of the top."""
CENTRE = complex(WIDTH, HEIGHT) / 2


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Vec, width: float, height: float) -> "Box":
        return cls(centre.real - width / 2, centre.imag - height / 2, width, height)

    def moved(self, by: Vec) -> "Box":
        return Box(self.left + by.real, self.top + by.imag, self.width, self.height)

    def overlaps(self, other: "Box") -> bool:
        left, top, width, height = other
        return -width < left - self.left < self.width and -height < top - self.top < self.height

    def contains(self, other: "Box") -> bool:
        left, top = other.left - self.left, other.top - self.top
        return 0 <= left <= self.width - other.width and 0 <= top <= self.height - other.height

    @property
    def corner(self) -> Vec:
        return complex(self.left, self.top)

    @property
    def centre(self) -> Vec:
        return complex(self.left + self.width / 2, self.top + self.height / 2)


def ease_out(progress: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, progress))) ** 3
