"""A hit on its way to a target."""

from enum import Enum, auto
from typing import NamedTuple

from brawler.protocol.units import Vec
from brawler.rules.effects import Hit
from brawler.sim.core.components import Owner


class AttackKind(Enum):
    MELEE = auto()
    MISSILE = auto()
    BLAST = auto()
    TOUCH = auto()


class Attack(NamedTuple):
    """`push` is the way that it travels, and `bonus` is added to the hit's own damage."""

    hit: Hit
    attack_kind: AttackKind
    owner: Owner
    cause: str
    push: Vec
    bonus: float = 0.0
