"""What a mode shows, in terms that any mode can use. The view finds words and art by each `id`."""

from typing import NamedTuple

from brawler.protocol.limits import Share
from brawler.protocol.units import Vec


class Counter(NamedTuple):
    """A whole number. A `full` of 0 means that it has no target or limit."""

    id: str
    value: int
    full: int = 0


class Bar(NamedTuple):
    """`fill` is a fraction, as is `second`, a thinner bar under it. `name` is from the rules."""

    id: str
    fill: Share
    name: str = ""
    second: Share | None = None


class Marker(NamedTuple):
    """A place that players must know about."""

    id: str
    at: Vec


class Lighting(NamedTuple):
    """`dark` runs from 0, by day, to 1. `weather` picks another of the theme's weathers."""

    dark: Share = 0.0
    weather: str = ""


class ModeHud(NamedTuple):
    """In a `cooperative` match the players have nothing to hide from one another."""

    counters: tuple[Counter, ...] = ()
    bars: tuple[Bar, ...] = ()
    markers: tuple[Marker, ...] = ()
    lighting: Lighting = Lighting()
    cooperative: bool = False
    whole_arena: bool = False
    """Places matter as much as people, so the camera does not lean in."""
    harmless: bool = False
    """Blows show no damage."""
