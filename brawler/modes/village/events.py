"""What happens only in the village."""

from dataclasses import dataclass

from brawler.protocol.events.base import EntityEvent, Event


@dataclass(frozen=True)
class Dawned(Event):
    """`number` is the wave that is to come."""

    number: int


@dataclass(frozen=True)
class NightFell(Event):
    """A night's waves began."""

    number: int


@dataclass(frozen=True)
class Built(EntityEvent):
    """Something was put up, repaired, upgraded, posted or trained."""

    thing: str
