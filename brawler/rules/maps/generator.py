"""generator.yaml: what generated arenas are made of. Whatever the other rules lack is left out."""

from typing import Annotated, Literal

from pydantic import Field

from brawler.datafile.schema import Id, Name, Range, Record
from brawler.rules.field_types import Few, Seconds
from brawler.rules.maps.arenas import Facing

FloorPlan = Literal["ring", "twins", "hub", "quarters", "keep"]
_Side = Annotated[int, Range(13, 41, "tiles")]


class StampTile(Record):
    """As in an arena's legend."""

    ground: Id | None = None
    thing: Id | None = None
    facing: Facing | None = None
    link: Id | None = None
    delay: Seconds = 0


class Stamp(Record):
    """A small map that is laid on free floor, with its twins. A `.` stays as it is, and clear."""

    about: str
    middle: bool = False
    """It goes in the middle of the arena, or not at all."""
    legend: dict[Annotated[str, Field(min_length=1, max_length=1)], StampTile]
    map: Annotated[str, Field(max_length=200)]


class ArenaStyle(Record):
    names: Annotated[tuple[Name, ...], Field(min_length=1), Few]
    """The first word of an arena's name."""
    theme: Id
    floor: Id
    drop: Id = "sheer_drop"
    bridge: Id = "planks"
    accent: Id | None = None
    """The ground of its paths and its plaza."""
    closing: Id = "cracking_floor"
    plans: Annotated[tuple[FloorPlan, ...], Field(min_length=1), Few]
    mechanisms: Annotated[tuple[Id, ...], Few] = ()
    """One or two are drawn."""
    props: Annotated[tuple[Id, ...], Few] = ()


class LandSize(Record):
    width: _Side
    height: Annotated[int, Range(11, 25, "tiles")]


class Generator(Record):
    sizes: Annotated[tuple[LandSize, ...], Field(min_length=7, max_length=7)]
    """For 2 to 8 players. An even side is made one longer."""
    mechanisms: dict[Id, Stamp]
    styles: dict[Id, ArenaStyle]
