"""What a person or a bot asks of a fighter in one tick, and what the host asks of the match."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Generic, NamedTuple, TypeVar

from brawler.protocol.family import Family
from brawler.protocol.units import Vec


class Action(StrEnum):
    """When several are pressed at once, the first one here wins."""

    DASH = auto()
    BLOCK = auto()
    SPECIAL = auto()
    USE = auto()
    MELEE = auto()
    THROW = auto()
    STYLE = auto()


Answer = TypeVar("Answer")
ACTIONS = tuple(Action)


class Command(NamedTuple):
    """`move` and `aim` are sticks, at most 1 long. Without `aim`, the game aims for you.

    `pressed` went down since the last tick, and may be up again; `held` is down now.
    """

    move: Vec = 0j
    aim: Vec = 0j
    pressed: frozenset[Action] = frozenset()
    held: frozenset[Action] = frozenset()


IDLE = Command()


@dataclass(frozen=True, slots=True)
class Order(Family):
    """A change to the match that no fighter could make."""


@dataclass(frozen=True, slots=True)
class ChangeClass(Order):
    seat: int
    class_id: str


@dataclass(frozen=True, slots=True)
class SetController(Order):
    """Gives a seat to a bot of this skill, or with None, back to a person."""

    seat: int
    skill: str | None


@dataclass(frozen=True, slots=True)
class AddSeat(Order):
    """Brings a latecomer into a match whose mode takes them. A guest has no `experience`."""

    seat: int
    class_id: str
    experience: int | None = None


@dataclass(frozen=True, slots=True)
class Give(Order):
    """Puts a powerup in a fighter's hand, in place of what it holds."""

    seat: int
    powerup: str


@dataclass(frozen=True, slots=True)
class Buy(Order):
    """Takes up one of the mode's offers, for the tile that the player points at."""

    seat: int
    offer: str
    column: int = 0
    row: int = 0


@dataclass(frozen=True, slots=True)
class SpawnThing(Order):
    """Puts a thing into the arena, a little ahead of a fighter."""

    seat: int
    thing: str


@dataclass(frozen=True, slots=True)
class Query(Generic[Answer]):
    """A question from a mode's own screen to that mode. The answer is plain data."""
