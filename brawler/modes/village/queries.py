"""What the village's screens can ask of a run."""

from dataclasses import dataclass
from typing import NamedTuple

from brawler.protocol.command import Query
from brawler.protocol.units import Cell, Vec
from brawler.protocol.village import Offer, RunSave, SeenLoot


class RunStatus(NamedTuple):
    """`dawn` is the run as it stood when this day began. The dicts go by seat."""

    dawn: RunSave
    by_day: bool
    happening: str | None
    experience: dict[int, int]
    levels: dict[int, int]


class HeroStatus(NamedTuple):
    """`cursor` is brought inside the map. `toward` is the next point on the way to it."""

    at: Vec
    facing: Vec
    moving: bool
    loot: tuple[SeenLoot, ...]
    cursor: Cell | None
    toward: Vec
    offers: dict[str, Offer]


@dataclass(frozen=True)
class AskRun(Query[RunStatus]):
    pass


@dataclass(frozen=True)
class AskHero(Query[HeroStatus]):
    """There is no answer while the hero is down, and there are no offers without a `cursor`."""

    seat: int
    cursor: Cell | None = None
