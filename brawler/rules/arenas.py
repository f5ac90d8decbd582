"""terrain.yaml and arenas/: what the symbols of a map mean, and the maps."""

from typing import Annotated, Literal

from pydantic import Field

from brawler.datafile.schema import Id, Name, Range, Record, SpeltFreely
from brawler.rules.field_types import GroundId, Speed, Statuses, ThingId
from brawler.rules.traits import Traits


class Slip(Record):
    """Pushes whoever strays from the tile's centre line farther out."""

    along: Annotated[Literal["x", "y"], SpeltFreely]
    """The way that the line runs."""
    centre: Annotated[float, Range(0, 0.5, "tiles to either side")]
    speed: Speed


class Ground(Traits):
    """Its modifiers and triggers count for the fighters who stand on it."""

    look: Id
    """Painted by the arena's theme."""
    speed: Annotated[float, Range(0.1, 3, "times run speed")] = 1
    solid: bool = False
    land: bool = True
    """False where no prop could stand, and no fire burn."""
    statuses: Statuses = {}
    slip: Slip | None = None


class Tile(Record):
    ground: GroundId | None = None
    """Without one, the arena's floor."""
    thing: ThingId | None = None
    spot: Annotated[Literal["spawn", "powerup"], SpeltFreely] | None = None


Legend = dict[Annotated[str, Field(min_length=1, max_length=1)], Tile]


class Terrain(Record):
    grounds: dict[Id, Ground]
    legend: Legend


class Arena(Record):
    name: Name
    about: str = ""
    theme: Id
    """The file in assets/themes."""
    floor: GroundId
    legend: Legend = {}
    """Adds to the legend in terrain.yaml, or overrides it."""
    map: str

    @property
    def rows(self) -> list[str]:
        return rows_of(self.map)


def rows_of(drawing: str) -> list[str]:
    return [row.rstrip() for row in drawing.rstrip().split("\n")]
