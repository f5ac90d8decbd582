"""What happens only on a journey, and what its screens and bots can order."""

from dataclasses import dataclass

from brawler.protocol.command import Order
from brawler.protocol.events.base import EntityEvent, Event


@dataclass(frozen=True)
class Announced(Event):
    """A few words for the players. `icon` is a look with its folder."""

    text: str
    icon: str = ""


@dataclass(frozen=True)
class DistrictEntered(Event):
    """The party walked into a named part of a region."""

    name: str


class ShrineVisited(EntityEvent):
    """The journey should now be saved."""


class TalkBegan(EntityEvent):
    """A hero began to talk to someone."""


class CampRoused(EntityEvent):
    """It is about each of the monsters."""


class CampCleared(Event):
    """The last monster of a camp fell."""


class FindTaken(EntityEvent):
    """A hero took something that the region held."""


class SecretFound(EntityEvent):
    """It is about each of the heroes, as the next two are."""


@dataclass(frozen=True)
class ChampionBeaten(EntityEvent):
    """A champion fell."""

    enemy: str


@dataclass(frozen=True)
class QuestDone(EntityEvent):
    """A quest was finished."""

    quest: str
    main: bool


class Gathered(EntityEvent):
    """A hero was brought back to the others, or up from a drop."""


@dataclass(frozen=True, slots=True)
class Listen(Order):
    """To the next line of a talk, or with `skip`, past all that are left."""

    seat: int
    skip: bool = False


@dataclass(frozen=True, slots=True)
class Answer(Order):
    """`reply` counts from 0, among all of the talk's."""

    seat: int
    reply: int


@dataclass(frozen=True, slots=True)
class Leave(Order):
    """The shrine or the shop."""

    seat: int


@dataclass(frozen=True, slots=True)
class GoBack(Order):
    """To the last shrine. It is for bots that are marooned; people have it in the pause menu."""

    seat: int
