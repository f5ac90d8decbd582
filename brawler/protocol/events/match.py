"""How the match and its seats are getting on."""

from dataclasses import dataclass

from brawler.protocol.events.base import EntityEvent, Event
from brawler.protocol.limits import SeatNumber


@dataclass(frozen=True)
class CountdownTicked(Event, kind="counted"):
    """The countdown reached a new number."""

    number: int


class FightBegan(Event):
    """The countdown ended."""


class ClosingBegan(Event):
    """The safe ground began to shrink."""


class SuddenDeath(Event):
    """Time ran out with the scores level."""


@dataclass(frozen=True)
class MatchEnded(Event):
    """The match was decided."""

    winners: tuple[SeatNumber, ...]


class Defeated(Event):
    """The seats fought together, and lost. It comes just before the match ends."""


class Spawned(EntityEvent):
    """A fighter entered the arena."""


@dataclass(frozen=True)
class ClassChanged(EntityEvent):
    """It became another class."""

    class_id: str


@dataclass(frozen=True)
class Died(EntityEvent):
    """`means` is one of `Means`. Old replays have none."""

    cause: str
    by_seat: SeatNumber | None
    means: str = ""


class LifeWon(EntityEvent):
    """Its kills earned it a life."""


class Forfeited(EntityEvent):
    """At the last call, it lost spare lives for being behind in kills."""


class Eliminated(EntityEvent):
    """It lost its last life."""


class Revived(EntityEvent):
    """A teammate brought it back."""


@dataclass(frozen=True)
class TeamChanged(EntityEvent):
    """It joined another team."""

    team: int


@dataclass(frozen=True)
class Scored(EntityEvent):
    """It gained points in the mode's score."""

    points: int


@dataclass(frozen=True)
class Patched(EntityEvent):
    """A patch was laid on it."""

    patch: str


@dataclass(frozen=True)
class Reprieved(EntityEvent):
    """A trigger has saved it from a fall or a last blow."""

    cause: str


class Taunted(EntityEvent):
    """It comes from the application, and the simulation never learns of it."""
