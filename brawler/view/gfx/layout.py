"""The measures of the stage."""

from typing import NamedTuple

from brawler.protocol.frame import ArenaLook
from brawler.protocol.units import ARENA_COLUMNS, ARENA_ROWS, Vec

WIDTH, HEIGHT = 1280, 720
TILE = 40
HUD_HEIGHT = HEIGHT - ARENA_ROWS * TILE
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

    @property
    def corner(self) -> Vec:
        return complex(self.left, self.top)

    @property
    def centre(self) -> Vec:
        return complex(self.left + self.width / 2, self.top + self.height / 2)


def arena_corner(arena: ArenaLook) -> Vec:
    """A map that is smaller than the screen stands in the middle of it."""
    spare = complex(ARENA_COLUMNS - len(arena.grounds[0]), ARENA_ROWS - len(arena.grounds))
    return spare * TILE / 2 + HUD_HEIGHT * 1j


def ease_out(progress: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, progress))) ** 3
