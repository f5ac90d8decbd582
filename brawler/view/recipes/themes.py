"""assets/themes: how an arena's ground, light and weather look."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import AfterValidator, model_validator

from brawler.datafile.schema import Colour, Id, Range, Record
from brawler.protocol.frame import VOID_LOOK, ArenaLook
from brawler.view.recipes.numbers import Few, Number, Share, Size
from brawler.view.recipes.relief import Edge, Framing, Life, Lines, Sight, SkyColour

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

    level: Literal["floor", "pit", "span", "wall"] = "floor"
    """A pit lies far below the land. A span bridges it, and a wall stands over all the rest."""
    like: Id | None = None
    """A ground as which it is painted first."""
    joins: tuple[Id, ...] = ()
    """Grounds under which it goes on, as a river does under a bridge."""
    coats: Annotated[tuple[TerrainLayer, ...], Few] = ()
    stamp: Id | None = None
    sloped: bool = False
    """The stamp is a quarter of a tile, tagged with the way that a hipped roof slopes there."""
    texture: Id | None = None
    """An SVG that repeats across the tiles, or within the coats."""
    tint: Colour | None = None
    patches: Annotated[tuple[Colour, ...], Few] = ()
    scatter: Scatters = {}
    stirs: Scatters = {}
    """Like `scatter`, but animated."""
    liquid: bool = False
    """On the GL back end it ripples."""
    flow: Id | None = None
    """An animated SVG that is turned the way that its tile faces."""
    edge: Id | None = None
    """One of the theme's `edges`, in place of its usual one."""
    fill: Colour | None = None
    """A pit without one shows the theme's scenery."""
    hole: Colour | None = None
    """The fill of a small pit that has land all round it."""
    depth: Annotated[float, Range(1, 80, "world units")] | None = None
    """How far below the land a pit's surface lies. Without one, faces fade into the haze."""
    foam: Lines = ()
    shadow: Colour | None = None
    """That of the land, on a pit's surface."""

    @model_validator(mode="before")
    @classmethod
    def _painted_on_the_floor(cls, written: object) -> object:
        """A pit has neither coats nor a stamp. A mod that gives `lava` either means a floor."""
        if not (isinstance(written, dict) and written.get("level") == "pit"):
            return written
        is_floor = written.get("coats") or written.get("stamp")
        return written | {"level": "floor", "texture": None} if is_floor else written


UNPAINTED = Paint(stamp="unpainted")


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
    edges: Annotated[dict[Id, Edge], Few] = {}
    edge: Id | None = None
    """The one of `edges` that land has, unless its ground names another."""
    sky: Annotated[tuple[SkyColour, ...], Few] = ()
    """The colour behind all else, at each height on the stage."""
    scenery: Annotated[tuple[Sight, ...], Few] = ()
    """From far to near."""
    haze: Colour = "#a47cd0"
    """What the far and the deep fade to."""
    life: Annotated[dict[Id, Life], Few] = {}
    framing: Framing = Framing()
    grade: Grade | None = None
    weather: Weather = {}
    night: Colour = "#8288c4"
    """Multiplies all that no light reaches, as far as a mode's lighting is dark."""
    happenings: dict[Id, Weather] = {}
    """Other weathers, which a mode's lighting picks by name."""


def theme_for(themes: Mapping[str, Theme], arena: ArenaLook) -> Theme:
    """It paints every ground of the arena. One that it lacks may be deadly, so it stands out."""
    theme = themes.get(arena.theme) or next(iter(themes.values()))
    lacking = {look for row in arena.grounds for look in row} - {*theme.grounds, VOID_LOOK}
    if not lacking:
        return theme
    stand_ins = dict.fromkeys(sorted(lacking), UNPAINTED)
    return theme.model_copy(update={"grounds": theme.grounds | stand_ins})
