"""The schemas of the YAML files in assets/ that the view reads."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from brawler.datafile.assets import Assets
from brawler.datafile.schema import Colour, Id, Range, Record
from brawler.datafile.validation import validate
from brawler.protocol.units import MOST_SEATS

Number = Annotated[float, Range(-10_000, 10_000)]
Size = Annotated[float, Range(0, 2000, "stage units")]
Share = Annotated[float, Range(0, 1, "fraction")]
Lasting = Annotated[float, Range(0, 3600, "seconds")]
_OneOrMore = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
Keys = Annotated[tuple[Number, ...], _OneOrMore]
"""Evenly spaced through a pose, or drawn from between the first and the last for a particle."""


class Motion(Record):
    x: Keys = ()
    y: Keys = ()
    turn: Keys = ()
    wide: Keys = ()
    tall: Keys = ()
    size: Keys = ()
    fade: Keys = ()


class Pose(Record):
    frames: Annotated[int, Range(1, 60)] = 1
    loop: Lasting = 0
    """The time for one cycle. Without it, the pose follows the item's phase."""
    spill: Size = 0
    """How far it reaches beyond the viewBox. Rasterising costs by the area."""
    aims: bool = False
    """The arm turns to where the fighter faces."""
    leans: bool = False
    """Turns are reversed when the item faces right, so that it falls away from a blow."""
    parts: dict[Id, Motion] = {}


class Joint(Record):
    parent: Id = "all"
    pivot: tuple[Number, Number] = (0, 0)


class View(Record):
    order: tuple[Id, ...]
    """The parts that show, from back to front."""
    parts: dict[Id, Motion] = {}


class Rig(Record):
    facing: Literal["fixed", "mirror", "turn", "views"] = "fixed"
    joints: dict[Id, Joint] = {}
    views: dict[Id, View] = {}
    poses: dict[Id, Pose] = {}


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
    """How one ground is painted: coats with a flowing edge, or a stamp on each tile."""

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
    """The SVG in assets/weather, if it is not the flurry's own name."""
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
    """In the village, it multiplies the ground and the buildings after dusk."""
    happenings: dict[Id, dict[Id, WeatherEmitter]] = {}
    """The weather on the village's special days."""


class Burst(Record):
    """Particles of one look. Speeds are in stage units a second."""

    count: Annotated[int, Range(1, 60)] = 1
    life: Keys = (0.4,)
    speed: Keys = (0,)
    angle: Keys = (-180, 180)
    """Degrees from the way that the event points."""
    ahead: Number = 0
    scatter: Size = 0
    height: Keys = (0,)
    rise: Keys = (0,)
    gravity: Number = 0
    drag: Annotated[float, Range(0.01, 100)] = 5
    size: Annotated[float, Range(0.05, 10)] = 1
    tint: Colour | Literal["player"] | None = None
    look: Id | None = None
    """The SVG in assets/effects, if it is not the burst's own name."""
    flashes: bool = False
    """Left out when flashing is reduced."""
    floor: bool = False
    """Drawn under everything that stands."""


class Cue(Record):
    """What an event looks like."""

    bursts: dict[Id, Burst] = {}
    shake: Size = 0
    word: str = ""
    stain: Id | None = None
    """An SVG in assets/effects that stays on the ground for the rest of the round."""


class PlayerStyle(NamedTuple):
    """A player's colour and marker. A plain tuple, because every frame hashes it."""

    colour: str
    marker: str


class _PlayerStyle(Record):
    colour: Colour
    marker: Id
    """The shape behind the player's number, in assets/ui/marker.svg."""


class _Rigs(Record):
    rigs: dict[Id, Rig]


class _Themes(Record):
    themes: Annotated[dict[Id, Theme], Field(min_length=1)]


class _Cues(Record):
    cues: dict[str, Cue]


class _Players(Record):
    players: Annotated[tuple[_PlayerStyle, ...], Field(min_length=MOST_SEATS)]
    colour_blind: Annotated[tuple[_PlayerStyle, ...], Field(min_length=MOST_SEATS)]


class ArtData(NamedTuple):
    rigs: dict[str, Rig]
    themes: dict[str, Theme]
    cues: dict[str, Cue]
    players: tuple[PlayerStyle, ...]
    colour_blind: tuple[PlayerStyle, ...]


def read_recipes(assets: Assets) -> ArtData:
    """Raises DataError."""
    palettes = validate(assets.tree("players.yaml"), _Players)
    return ArtData(
        validate(assets.catalogue("rigs"), _Rigs).rigs,
        validate(assets.catalogue("themes"), _Themes).themes,
        validate(assets.catalogue("cues"), _Cues).cues,
        tuple(PlayerStyle(each.colour, each.marker) for each in palettes.players),
        tuple(PlayerStyle(each.colour, each.marker) for each in palettes.colour_blind),
    )
