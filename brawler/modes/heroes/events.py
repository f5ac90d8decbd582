"""What happens to heroes, and to the enemies that they meet."""

from dataclasses import dataclass

from brawler.protocol.events import EntityEvent
from brawler.protocol.limits import Tint
from brawler.protocol.units import Vec


@dataclass(frozen=True)
class SlimeCaught(EntityEvent):
    colour: Tint


@dataclass(frozen=True)
class Bought(EntityEvent):
    name: str


@dataclass(frozen=True)
class LevelledUp(EntityEvent):
    number: int


@dataclass(frozen=True)
class ElementsReacted(EntityEvent, kind="reacted"):
    """Two elements met."""

    cause: str


@dataclass(frozen=True)
class LightningChained(EntityEvent, kind="arced"):
    to: Vec
