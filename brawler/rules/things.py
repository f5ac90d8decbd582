"""props.yaml, hazards.yaml, gear.yaml and powerups.yaml. A thing is a set of optional traits."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from brawler.datafile.schema import Id, Name, Range, Record, SpeltFreely
from brawler.rules.effects import Effects, Hit
from brawler.rules.quantities import (
    Fraction,
    Health,
    Interval,
    Moment,
    Radius,
    Seconds,
    Span,
    Speed,
    Tiles,
)

Blocked = Annotated[Literal["feet", "missiles", "sight"], SpeltFreely]


class Missile(Record):
    speed: Speed
    range: Tiles
    hit: Hit | None = None
    """Without one, it flies past fighters."""


class Trap(Record):
    """Arms once its owner steps clear, then springs on anyone."""

    effects: Effects = Effects()


class Wander(Record):
    speed: Speed
    turn_every: Interval
    flies: bool = False
    """Ground does not slow it."""


class Charge(Record):
    """Signals at a fighter that it sees, then rushes along that line."""

    sight: Tiles
    signal: Moment
    speed: Speed
    range: Tiles
    rest: Seconds
    """How long it ignores everyone afterwards."""


class Touch(Record):
    """What meeting a fighter does. A creature that charges touches only while it charges."""

    effects: Effects
    rest: Interval = 1


class Thing(Record):
    name: Name
    look: Id
    radius: Radius
    swell: Span | None = None
    """Tiles added to the radius."""
    square: bool = False
    blocks: tuple[Blocked, ...] = ()
    conceals: bool = False
    """Nobody sees into it."""
    health: Health | None = None
    stages: tuple[Fraction, ...] = ()
    """It crumbles a stage as its health falls to each of these fractions."""
    lifetime: Span | None = None
    """Seconds."""
    remains: Annotated[float, Range(0, 3600, "seconds")] = 0
    """How long its wreck is shown."""
    missile: Missile | None = None
    trap: Trap | None = None
    wander: Wander | None = None
    charge: Charge | None = None
    touch: Touch | None = None
    on_end: Effects = Effects()
    """Runs when it breaks, lands, is sprung or runs out."""

    @model_validator(mode="after")
    def _traits_agree(self) -> Self:
        if "feet" in self.blocks and (self.missile or self.wander):
            raise ValueError("a thing that moves cannot block feet.")
        if self.missile and self.wander:
            raise ValueError("a thing cannot be both a missile and a wanderer.")
        if self.charge and not self.wander:
            raise ValueError("a thing that charges needs 'wander' too.")
        if self.wander and self.radius + (self.swell.most if self.swell else 0) > 0.5:
            raise ValueError("a thing that wanders must fit a tile: a radius of at most 0.5.")
        return self


class Tactic(Record):
    """When a bot uses something: with its target in this range, and at most this healthy itself."""

    nearest: Tiles = 0
    farthest: Tiles = 40
    health: Fraction = 1


class Powerup(Record):
    name: Name
    icon: Id
    """The SVG in assets/icons."""
    about: str = ""
    weight: Annotated[float, Range(0, 100)] = 1
    """How often it appears, against the others. 0 is never."""
    use: Effects
    tactic: Tactic = Tactic()
