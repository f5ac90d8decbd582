"""What crosses the simulation's border in the village: saves, offers, and what a bot is told."""

from collections.abc import Callable
from typing import NamedTuple

from brawler.protocol.units import Cell, Entity, Vec

# The offers that need no id from the rules. The others are `build.<id>`, and so on.
MEND, DISMANTLE, MUSTER, READY = "mend", "dismantle", "muster", "ready"
BUILD, UPGRADE, SCROLL = "build.", "upgrade.", "scroll."
HOME = "home"
"""The village's first map."""


class HeroSave(NamedTuple):
    seat: int
    class_id: str
    gold: int
    experience: int
    upgrades: tuple[tuple[str, int], ...] = ()
    skills: tuple[str, ...] = ()
    power: str | None = None


class BuildingSave(NamedTuple):
    """A building or a posted villager. `health` is a percentage."""

    thing: str
    column: int
    row: int
    health: int


class RunSave(NamedTuple):
    """All that a run keeps, in ids and quantities. `wave` is the one that is coming."""

    wave: int
    heroes: tuple[HeroSave, ...]
    works: tuple[BuildingSave, ...]
    map: str = HOME


class Offer(NamedTuple):
    """Something that a hero could do by day. With a `hindrance`, it cannot just now."""

    id: str
    name: str
    look: str
    gives: str
    price: int = 0
    """Negative for a refund."""
    hindrance: str = ""
    at: Vec | None = None
    level: int = 1
    """The level that unlocks it."""
    bought: str = ""
    """What the hero has of it so far."""


class SeenLoot(NamedTuple):
    """A scroll, or a champion's power. `hindrance` says why this hero cannot take it."""

    at: Vec
    name: str
    about: str
    hindrance: str
    contested: bool
    """Only one hero can have it, and it has only just fallen."""
    replaces: str
    """The skill that the hero would give up for it."""


class VillageInfo(NamedTuple):
    """What a hero knows of the village. `quarry` holds each raiding creature's place and speed."""

    by_day: bool
    is_ready: bool
    shrine: Vec
    gates: tuple[Vec, ...]
    quarry: list[tuple[Entity, Vec, Vec]]
    works: Callable[[], list[tuple[Vec, float]]]
    """Each one's place, and the fraction of its health."""
    offers: Callable[[Cell], dict[str, Offer]]
    finds: Callable[[], list[SeenLoot]]
    skills: tuple[tuple[str, bool], ...]
    """The chosen one first, each with whether it is ready."""
    wave: int = 1
    buildings: Callable[[], list[tuple[str, Vec]]] = list
    """What each work is, and its place."""


class RaiderPath(NamedTuple):
    """A raider's way to the homes and the shrine. If it is `barred`, that point is to be broken."""

    toward: Vec
    barred: bool
