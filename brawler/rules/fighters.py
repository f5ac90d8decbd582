"""classes.yaml and strikes.yaml: what sets one fighter apart from another."""

from typing import Annotated

from brawler.datafile.schema import Id, Name, Range, Record
from brawler.rules.effects import Hit
from brawler.rules.quantities import (
    Degrees,
    Factor,
    Fraction,
    Health,
    Moment,
    Points,
    Radius,
    Seconds,
    StrikeId,
    Tiles,
)


class Strike(Record):
    """A blow with a hand weapon."""

    windup: Moment
    live: Annotated[float, Range(0.02, 2, "seconds")]
    """How long the blade can hit. It is the first part of the recovery."""
    recovery: Moment
    reach: Radius
    """From the fighter's centre to the blade's tip."""
    arc: Degrees
    power: Factor = 1
    """Multiplies the class's melee_damage."""
    footwork: Fraction = 0.45
    """The part of its run speed that the fighter keeps meanwhile."""
    lunge: Tiles = 0
    """How far the fighter is carried while the blade is live."""
    hit: Hit = Hit()
    smear: Id = "slash"
    """The look of the blade's trail."""


class FighterClass(Record):
    name: Name
    look: Id
    """The SVG in assets/fighters."""
    motto: str = ""
    """One line for character select."""
    health: Health
    armor: Annotated[float, Range(0, 80, "percent of damage removed")]
    move_speed: Annotated[float, Range(0.5, 15, "tiles per second")]
    throw_speed: Annotated[float, Range(0.1, 20, "throws per second")]
    melee_damage: Points
    melee: StrikeId
    dash_cooldown: Seconds
    block_cooldown: Seconds
