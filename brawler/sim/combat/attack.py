"""A hit on its way to a target."""

from enum import Enum, auto
from typing import NamedTuple

from brawler.protocol.units import Vec
from brawler.rules.effects import Hit
from brawler.sim.core.components import Side


class Manner(Enum):
    MELEE = auto()
    MISSILE = auto()
    BLAST = auto()
    TOUCH = auto()


class Blow(NamedTuple):
    """`push` is the way that it travels, and `bonus` is added to the hit's own damage."""

    hit: Hit
    manner: Manner
    side: Side
    cause: str
    push: Vec
    bonus: float = 0.0
