"""What happens only in the village."""

from dataclasses import dataclass

from brawler.protocol.events import EntityEvent, Event
from brawler.protocol.limits import Tint
from brawler.protocol.units import Vec


@dataclass(frozen=True)
class Dawned(Event):
    """`number` is the wave that is to come."""

    number: int


@dataclass(frozen=True)
class NightFell(Event):
    number: int


@dataclass(frozen=True)
class SlimeCaught(EntityEvent):
    colour: Tint


@dataclass(frozen=True)
class Built(EntityEvent):
    """Something was put up, repaired, upgraded, posted or trained."""

    thing: str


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
