"""The traits of things that carry fighters, or follow a path of their own."""

from typing import Annotated, Literal

from brawler.datafile.schema import Range, Record, SpeltFreely
from brawler.rules.field_types import Seconds, Speed, Tiles

Side = Annotated[float, Range(0.3, 24, "tiles")]


class Deck(Record):
    """Footing over water and drops. If it moves, it carries whatever stands on it."""

    length: Side
    """The way that the thing faces."""
    width: Side
    round: bool = False
    ahead: Tiles = 0
    """From the thing to the deck's middle."""


class Route(Record):
    """It sets out the way that it faces, through anything."""

    kind: Annotated[Literal["shuttle", "loop", "circle"], SpeltFreely] = "shuttle"
    """There and back; across the map and in again at the other side; or round to the right."""
    speed: Speed
    distance: Tiles = 4
    """To a shuttle's far end, or to a circle's centre."""
    pause: Seconds = 0
    """At each end of a shuttle's way."""
