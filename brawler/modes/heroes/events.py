"""What happens to heroes, and to the enemies that they meet."""

from dataclasses import dataclass

from brawler.protocol.events.base import EntityEvent
from brawler.protocol.limits import Tint
from brawler.protocol.units import Vec


@dataclass(frozen=True)
class SlimeCaught(EntityEvent):
    """A hero caught a slime."""

    colour: Tint


@dataclass(frozen=True)
class Bought(EntityEvent):
    """A hero paid for something."""

    name: str


@dataclass(frozen=True)
class LevelledUp(EntityEvent):
    """A hero reached a new level."""

    number: int


@dataclass(frozen=True)
class ElementsReacted(EntityEvent, kind="reacted"):
    """Two elements met."""

    cause: str


@dataclass(frozen=True)
class LightningChained(EntityEvent, kind="arced"):
    """Lightning leapt from `who` to the next victim."""

    to: Vec
