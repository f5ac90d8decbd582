"""assets/themes: how an arena's ground, light and weather look."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator

from brawler.datafile.schema import Colour, Id, Range, Record
from brawler.protocol.frame import ArenaLook
from brawler.view.recipes.numbers import Few, Number, Share, Size

_MOST_PER_TILE = 20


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


def _not_too_dense(scatters: dict[str, Scatter]) -> dict[str, Scatter]:
    if (total := sum(each.per_tile for each in scatters.values())) > _MOST_PER_TILE:
        raise ValueError(f"these come to {total:g} a tile. Keep them within {_MOST_PER_TILE}.")
    return scatters


Scatters = Annotated[dict[Id, Scatter], Few, AfterValidator(_not_too_dense)]


class Paint(Record):
    """How one ground is painted: layers with a flowing edge, or a stamp on each tile."""

    joins: tuple[Id, ...] = ()
    """Grounds under which it goes on, as a river does under a bridge."""
    coats: Annotated[tuple[TerrainLayer, ...], Few] = ()
    stamp: Id | None = None
    tint: Colour | None = None
    patches: Annotated[tuple[Colour, ...], Few] = ()
    scatter: Scatters = {}
    stirs: Scatters = {}
    """Like `scatter`, but animated."""
    liquid: bool = False
    """On the GL back end it ripples."""


class WeatherEmitter(Record):
    """Things that drift across the whole stage, at `x` and `y` stage units a second."""

    look: Id | None = None
    """The SVG in assets/weather, if it is not the emitter's own name."""
    count: Annotated[int, Range(1, 200)]
    x: Number = 0
    y: Number = 0
    sway: Size = 0
    tint: Colour | None = None


Weather = Annotated[dict[Id, WeatherEmitter], Few]


class Grade(Record):
    """Colour grading, which only the GL back end does. Black and white become these two colours."""

    saturation: Annotated[float, Range(0, 2)] = 1
    contrast: Annotated[float, Range(0.5, 2)] = 1
    shadows: Colour = "#000000"
    highlights: Colour = "#ffffff"


class Theme(Record):
    floor: Colour
    vignette: Colour
    light: Colour = "#ffffff"
    """Multiplies the colours of the ground and of things."""
    grounds: dict[Id, Paint]
    """In the order of painting."""
    emblem: Annotated[dict[Id, Colour], Few] = {}
    """Laid in the middle of the map, each in its tint."""
    fringe: Scatters = {}
    """Plants round the arena."""
    backdrop: Scatters = {}
    """Looks in assets/things, which stand beyond the fringe."""
    grade: Grade | None = None
    weather: Weather = {}
    night: Colour = "#8288c4"
    """Multiplies all that no light reaches, as far as a mode's lighting is dark."""
    happenings: dict[Id, Weather] = {}
    """Other weathers, which a mode's lighting picks by name."""


def theme_for(themes: Mapping[str, Theme], arena: ArenaLook) -> Theme:
    """It paints every ground of the arena. One that it lacks may be deadly, so it stands out."""
    theme = themes.get(arena.theme) or next(iter(themes.values()))
    lacking = {look for row in arena.grounds for look in row} - theme.grounds.keys()
    if not lacking:
        return theme
    stand_ins = dict.fromkeys(sorted(lacking), Paint(stamp="unpainted"))
    return theme.model_copy(update={"grounds": theme.grounds | stand_ins})
