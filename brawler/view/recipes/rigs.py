"""assets/rigs: how the parts of a model move."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from brawler.datafile.schema import Id, Range, Record
from brawler.view.recipes.numbers import Few, Keys, Lasting, Number, Size

_SHORTEST_LOOP = 0.001
_Parts = Field(max_length=100)


class Motion(Record):
    x: Keys = ()
    y: Keys = ()
    turn: Keys = ()
    wide: Keys = ()
    tall: Keys = ()
    size: Keys = ()
    fade: Keys = ()
    tilt: Keys = ()
    """Degrees that it has tipped over, toward where an `aimed` rig faces."""
    about: tuple[Number, Number] | None = None
    """The point that it turns and scales about, if not its pivot."""


class Pose(Record):
    frames: Annotated[int, Range(1, 60)] = 1
    loop: Annotated[Lasting, AfterValidator(lambda time: time and max(time, _SHORTEST_LOOP))] = 0
    """The time for one cycle. Without it, the pose follows the entity's phase."""
    spill: Size = 0
    """How far it reaches beyond the viewBox. Rasterising costs by the area."""
    aims: bool = False
    """The arm turns to where the fighter faces."""
    leans: bool = False
    """Turns are reversed when the entity faces right, so that it falls away from a blow."""
    tags: Annotated[tuple[Id, ...], Few] = ()
    """Shown as well as its name, so that it can borrow another pose's face."""
    parts: dict[Id, Motion] = {}


class Joint(Record):
    parent: Id = "all"
    pivot: tuple[Number, Number] = (0, 0)
    turns: bool = False
    """It points where an `aimed` rig faces."""
    keeps_shape: bool = False
    """Its parent carries it and leans it, but never squashes it, as a falling trunk does leaves."""


class View(Record):
    order: Annotated[tuple[Id, ...], _Parts]
    """The parts that show, from back to front."""
    parts: dict[Id, Motion] = {}


class Rig(Record):
    facing: Literal["fixed", "mirror", "turn", "views", "aimed"] = "fixed"
    joints: Annotated[dict[Id, Joint], _Parts] = {}
    views: dict[Id, View] = {}
    poses: dict[Id, Pose] = {}
