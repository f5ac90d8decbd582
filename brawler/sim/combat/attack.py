"""A hit on its way to a target."""

from enum import StrEnum, auto
from typing import NamedTuple

from brawler.protocol.units import Entity, Vec
from brawler.rules.composing.effects import Hit
from brawler.sim.core.components import Owner


class AttackKind(StrEnum):
    MELEE = auto()
    MISSILE = auto()
    BLAST = auto()
    TOUCH = auto()


class Attack(NamedTuple):
    """`push` is the way that it travels, and `origin` is where it would pull to.

    `source` is the fighter or thing that deals it. `bonus` is added to the hit's own damage.
    """

    hit: Hit
    kind: AttackKind
    owner: Owner
    cause: str
    push: Vec
    origin: Vec
    source: Entity
    bonus: float = 0.0
    chained: bool = False
