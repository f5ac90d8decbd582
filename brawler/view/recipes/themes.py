"""assets/themes: how an arena's ground, light and weather look."""

from typing import Annotated

from brawler.datafile.schema import Colour, Id, Range, Record
from brawler.view.recipes.numbers import Number, Share, Size


class TerrainLayer(Record):
    """One layer of paint, whose edge lies `grow` outside the ground's."""

    colour: Colour
    grow: Number = 0
    wobble: Size = 2
    opacity: Share = 1
    drop: Number = 0


class Scatter(Record):
    per_tile: Annotated[float, Range(0, 10)]
    tint: Colour | None = None


class Paint(Record):
    """How one ground is painted: layers with a flowing edge, or a stamp on each tile."""

    joins: tuple[Id, ...] = ()
    """Grounds under which it goes on, as a river does under a bridge."""
    coats: tuple[TerrainLayer, ...] = ()
    stamp: Id | None = None
    tint: Colour | None = None
    patches: tuple[Colour, ...] = ()
    scatter: dict[Id, Scatter] = {}
    stirs: dict[Id, Scatter] = {}
    """Like `scatter`, but animated."""


class WeatherEmitter(Record):
    """Things that drift across the whole stage, at `x` and `y` stage units a second."""

    look: Id | None = None
    """The SVG in assets/weather, if it is not the emitter's own name."""
    count: Annotated[int, Range(1, 200)]
    x: Number = 0
    y: Number = 0
    sway: Size = 0
    tint: Colour | None = None


class Theme(Record):
    floor: Colour
    vignette: Colour
    light: Colour = "#ffffff"
    """Multiplies the colours of the ground and of things."""
    grounds: dict[Id, Paint]
    """In the order of painting."""
    emblem: dict[Id, Colour] = {}
    """Laid in the middle of the map, each in its tint."""
    fringe: dict[Id, Scatter] = {}
    """Plants along the map's sides and bottom."""
    weather: dict[Id, WeatherEmitter] = {}
    night: Colour = "#8288c4"
    """Multiplies the ground and the fixtures, as far as a mode's lighting is dark."""
    happenings: dict[Id, dict[Id, WeatherEmitter]] = {}
    """Other weathers, which a mode's lighting picks by name."""
