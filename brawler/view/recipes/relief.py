"""The parts of a theme that give an arena height: the edges of its land, and what lies below."""

from typing import Annotated, Literal

from brawler.datafile.schema import Colour, Id, Range, Record
from brawler.view.gfx.colours import INK, PAPER
from brawler.view.recipes.numbers import Few, Number, Share

_Small = Annotated[float, Range(0, 12, "world units")]
_Offset = Annotated[float, Range(-20, 80, "world units")]
_Scale = Annotated[float, Range(0.1, 3)]
_Room = Annotated[float, Range(0, 200, "stage units")]
_Way = Literal["north", "east", "south", "west"]


class Line(Record):
    colour: Colour
    width: Annotated[float, Range(0.5, 40, "world units")]
    drop: _Offset = 0


Lines = Annotated[tuple[Line, ...], Few]


class Trim(Record):
    """An SVG in assets/edges, set along an edge at a fixed spacing or on its outer corners."""

    every: Annotated[float, Range(8, 400, "world units")] = 40
    sides: tuple[_Way, ...] = ("north", "east", "south", "west")
    corners: bool = False
    tips: bool = False
    """It goes only where the land ends in a single tile."""
    hangs: bool = False
    """It goes behind the land, and not over it."""
    inset: _Offset = 0
    drop: _Offset = 0
    tint: Colour | None = None


class Edge(Record):
    """Where land ends and a pit begins."""

    face: Id | None = None
    """The SVG in assets/edges that hangs under each tile's southern side."""
    tints: Annotated[tuple[Colour, ...], Few] = ()
    """For the face and the trim. Each island takes the next."""
    ease: Annotated[float, Range(0, 2)] = 0
    """At 0 the outline keeps to the tiles, at 1 stairs become slopes, and at 2 curves."""
    chip: _Small = 0
    broken: _Small = 0
    """`chip`, for the rim of a hole."""
    flare: _Small = 0
    solid: bool = True
    """Foam gathers at its foot."""
    lines: Lines = (Line(colour=INK, width=7), Line(colour=PAPER, width=3))
    trim: Annotated[dict[Id, Trim], Few] = {}


class SkyColour(Record):
    y: Number
    colour: Colour


class Sight(Record):
    """Scenery, placed as on the stage. With no `x` it repeats from side to side, as a band."""

    look: Id
    """An SVG in assets/scenery, or one with its folder, such as `things/pine`."""
    x: Number | None = None
    y: Number
    size: _Scale = 1
    tint: Colour | None = None
    haze: Share = 0
    mirrored: bool = False
    fills: bool = False
    """The band repeats downward too."""
    front: bool = False
    """It lies over the land's faces."""

    @property
    def whole_look(self) -> str:
        return self.look if "/" in self.look else f"scenery/{self.look}"


class Life(Record):
    """An SVG in assets/scenery that keeps to open air or water, `count` to a screenful."""

    count: Annotated[int, Range(1, 12)] = 2
    over: tuple[Id, ...] = ("drop", "deep")
    roam: _Room = 20
    tall: _Room = 40
    """The room that it needs north of it, for itself and for any face."""
    below: _Room = 0
    """It keeps this far under the top of the frame."""
    size: _Scale = 1
    tint: Colour | None = None


class Framing(Record):
    """The room that the camera leaves between the land and the window, where a pit lies there."""

    above: _Room = 50
    below: _Room = 60
    beside: _Room = 30
