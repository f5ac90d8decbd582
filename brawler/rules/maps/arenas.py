"""terrain.yaml and arenas/: what the symbols of a map mean, and the maps."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from brawler.datafile.schema import Id, Name, Range, Record, SpeltFreely, one_of
from brawler.protocol.limits import LONGEST_ARENA_SIDE
from brawler.protocol.units import MOST_SEATS
from brawler.rules.field_types import (
    Few,
    Fraction,
    GroundId,
    Interval,
    Seconds,
    ThingId,
)
from brawler.rules.maps.grounds import Ground

Facing = Annotated[Literal["east", "south", "west", "north"], SpeltFreely]
Heads = Annotated[int, Range(2, MOST_SEATS, "fighters")]


class Tile(Record):
    ground: GroundId | None = None
    """Without one, the arena's floor."""
    thing: ThingId | None = None
    spot: Annotated[Literal["spawn", "respawn", "powerup", "refuge"], SpeltFreely] | None = None
    """Nobody begins at a `respawn`. The arena closes in on its `refuge`."""
    facing: Facing | None = None
    """Of its thing and of its current. Without one, east."""
    link: Id | None = None
    """A signal reaches the tiles and things with the same link, and a portal leads to the next."""
    delay: Seconds = 0
    """Puts off its ground's first change, and its thing's timers and route."""
    travel: Annotated[float, Range(0, LONGEST_ARENA_SIDE, "tiles")] | None = None
    """In place of the distance of its thing's route."""
    landmark: Id | None = None
    """A place that a mode looks for, such as a goal."""


Legend = dict[Annotated[str, Field(min_length=1, max_length=1)], Tile]


class HeadCount(Record):
    least: Heads = 2
    most: Heads = MOST_SEATS

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.least > self.most:
            raise ValueError(f"least ({self.least}) is more than most ({self.most}).")
        return self


class ArenaClosing(Record):
    """In place of what match.yaml and Survival say."""

    ground: GroundId | None = None
    """What the tiles become from the outside in, where there would be a ring."""
    after: Seconds | None = None
    """Survival closes in no later than this."""
    duration: Interval | None = None


class Terrain(Record):
    grounds: dict[Id, Ground]
    legend: Legend


class Arena(Record):
    name: Name
    about: str = ""
    theme: Id
    """The file in assets/themes."""
    floor: GroundId
    players: HeadCount = HeadCount()
    """Whom it suits. It only guides a random draw."""
    modes: Annotated[tuple[Annotated[Id, one_of("mode")], ...], Few] = ()
    """Those that it is drawn for, with their variants. Without any, all."""
    only: bool = False
    """It refuses every other mode."""
    darkness: Fraction = 0
    """How dim it is, away from fighters and flames."""
    closing: ArenaClosing = ArenaClosing()
    legend: Legend = {}
    """Adds to the legend in terrain.yaml, or overrides it."""
    map: str

    @model_validator(mode="after")
    def _is_for_something(self) -> Self:
        if self.only and not self.modes:
            raise ValueError("'only' needs the 'modes' that it is for.")
        return self

    @property
    def rows(self) -> list[str]:
        return rows_of(self.map)


def rows_of(drawing: str) -> list[str]:
    return [row.rstrip() for row in drawing.rstrip().split("\n")]
