"""terrain.yaml's grounds: what a tile is made of, and how it changes."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import model_validator

from brawler.datafile.schema import Id, Range, Record, SpeltFreely
from brawler.rules.combat import Status
from brawler.rules.composing.traits import Traits
from brawler.rules.field_types import Few, GroundId, Seconds, Speed, Statuses

TIME = "time"
DEADLY = 30.0
"""The peril of a drop. Perils are in tiles: how far round one would sooner walk."""
_SOON, _LONGEST_CHAIN = 3, 8


class Slip(Record):
    """Pushes whoever strays from the tile's centre line farther out."""

    along: Annotated[Literal["x", "y"], SpeltFreely]
    """The way that the line runs."""
    centre: Annotated[float, Range(0, 0.5, "tiles to either side")]
    speed: Speed


class Ground(Traits):
    """Its modifiers and triggers count for the fighters who stand on it."""

    look: Id | None = None
    """Painted by the arena's theme. Without one, it is the map's own there, or the floor's."""
    mark: Id = ""
    """Drawn over the look, as cracks are."""
    speed: Annotated[float, Range(0.1, 3, "times run speed")] = 1
    solid: bool = False
    """A solid tile never changes, and no tile becomes solid."""
    land: bool = True
    """False where no prop could stand, and no fire burn."""
    drop: bool = False
    """Whoever is over it teeters, and then falls."""
    grip: Annotated[float, Range(0.02, 1, "fraction")] = 1
    """With less, runners are slow to start and to stop, and knockback goes farther."""
    current: Annotated[float, Range(0, 20, "tiles per second")] = 0
    """It carries fighters the way that its tile faces."""
    hides: bool = False
    """As a shadow does."""
    statuses: Statuses = {}
    slip: Slip | None = None
    becomes: Annotated[dict[Id, GroundId], Few] = {}
    """By what disturbs it: `step`, `cut`, `blast`, `signal`, `time`, a status, or your own word."""
    lasts: Seconds = 0
    """Then `time` disturbs it. 0 is never."""
    covers: bool = False
    """It lies over the tile's own ground, which is back once it has lasted. An effect lays it only
    where there is no drop, and the ground gives no status."""
    passes_on: Id | None = None
    """When its time is up, this disturbs the four tiles beside it."""

    @model_validator(mode="after")
    def _cover_ends(self) -> Self:
        if self.covers and not self.lasts:
            raise ValueError("a ground that covers needs 'lasts', in seconds.")
        return self


def peril_of(name: str, grounds: Mapping[str, Ground], statuses: Mapping[str, Status]) -> float:
    """How bad it is to stand there, now or in a moment."""
    ground, peril = grounds[name], 0.0
    for step in range(_LONGEST_CHAIN):
        peril = max(peril, _harm(ground, statuses) / (2 if step else 1))
        if not (0 < ground.lasts <= _SOON and TIME in ground.becomes):
            break
        ground = grounds[ground.becomes[TIME]]
    return peril


def _harm(ground: Ground, statuses: Mapping[str, Status]) -> float:
    harm = DEADLY * ground.drop
    given = dict(ground.statuses)
    for trigger in ground.triggers.values():
        blast, boon = trigger.effects.first("blast"), trigger.effects.first("boon")
        for hit in filter(None, (trigger.effects.first("hit"), blast and blast.hit)):
            harm += hit.damage / (trigger.every or 1) / 2
            given |= hit.statuses
        given |= boon.statuses if boon else {}
    for name, seconds in given.items():
        status = statuses[name]
        harm += 3 * (status.holds or status.damage > 0) + status.damage * max(1, seconds) / 3
    return min(DEADLY, harm)
