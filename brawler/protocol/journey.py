"""All that a journey keeps, in ids and quantities, so that it outlasts changes to the rules."""

from dataclasses import dataclass, field
from typing import NamedTuple

from brawler.protocol.units import Cell
from brawler.protocol.village import HeroSave

SEEN_SQUARE = 4
"""The map fills in by squares of so many tiles."""


class MapEntry(NamedTuple):
    """A thing or a ground, on a tile."""

    name: str
    column: int
    row: int


class PlacedThing(NamedTuple):
    thing: str
    x: float
    y: float
    facing_x: float
    facing_y: float


class CampSave(NamedTuple):
    """One that has been fought, and not cleared. `wave` counts its reinforcements so far."""

    wave: int
    survivors: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class RegionSave:
    """How a region differs from its map."""

    gone: tuple[MapEntry, ...] = ()
    placed: tuple[PlacedThing, ...] = ()
    tiles: tuple[MapEntry, ...] = ()
    camps: dict[str, CampSave] = field(default_factory=dict)
    seen: tuple[Cell, ...] = ()
    """In squares."""


@dataclass(frozen=True, kw_only=True)
class JourneySave:
    """The party goes on from `shrine`, in `region`. Without them, from the beginning."""

    region: str = ""
    shrine: str = ""
    flags: tuple[str, ...] = ()
    """All that has happened, in order."""
    skills: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()
    companions: tuple[str, ...] = ()
    heroes: tuple[HeroSave, ...] = ()
    regions: dict[str, RegionSave] = field(default_factory=dict)
    ticks: int = 0
    """Played so far."""
    defending: str = ""
    """The village map that is to be held next."""
    ending: bool = False
    """Whether the story has just come to its end."""
