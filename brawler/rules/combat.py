"""combat.yaml and statuses.yaml: the moves and conditions that every class shares."""

from typing import Annotated

from pydantic import Field

from brawler.datafile.schema import Id, Name, Range, Record
from brawler.rules.quantities import (
    Degrees,
    Factor,
    Fraction,
    Health,
    Interval,
    Moment,
    Points,
    Seconds,
    StatusId,
    ThingId,
    Tiles,
)


class Style(Record):
    """A way to throw stars."""

    name: Name
    missile: ThingId
    damage: Points
    rate: Annotated[float, Range(0.1, 10, "times the class's throw_speed")]
    count: Annotated[int, Range(1, 12, "stars in the air")] = 1
    cost: Annotated[int, Range(0, 12, "stars from the pouch")] = 1
    spread: Degrees = 0


class Throwing(Record):
    pouch: Annotated[int, Range(1, 12, "stars")]
    refill: Interval
    follow_through: Moment
    """How long a thrower keeps facing the way of the throw."""
    styles: Annotated[dict[Id, Style], Field(min_length=1)]


class Dashing(Record):
    duration: Annotated[float, Range(0.02, 1, "seconds")]
    invulnerable: Moment
    speed: Annotated[float, Range(1, 6, "times run speed")]


class Blocking(Record):
    duration: Annotated[float, Range(0.02, 5, "seconds")]
    parry: Moment
    arc: Degrees
    footwork: Fraction
    knockback: Fraction
    """The part of a blocked hit's knockback that gets through."""
    stagger: dict[StatusId, Seconds]
    """Given to a swordsman who is parried."""


class HitStop(Record):
    shortest: Moment
    longest: Moment
    longest_at: Health
    """The damage that earns the longest stop."""


class Clash(Record):
    window: Moment
    """A swing that is this close to landing still meets the other."""
    knockback: Tiles


class AimAssist(Record):
    angle: Annotated[float, Range(0, 180, "degrees to either side")]
    threat_range: Tiles


class Combat(Record):
    fighter_radius: Annotated[float, Range(0.2, 0.48, "tiles")]
    acceleration: Annotated[float, Range(0.01, 2, "seconds to full speed")]
    corner_slide: Annotated[float, Range(0, 1, "tiles")]
    input_buffer: Moment
    hold_immunity: Seconds
    """After a hold ends, how long no other can begin."""
    aim_assist: AimAssist
    hit_stop: HitStop
    clash: Clash
    throw: Throwing
    dash: Dashing
    block: Blocking


class Status(Record):
    name: Name
    move: Factor = 1
    """Multiplies run speed."""
    holds: bool = False
    """No running or dashing."""
    disarms: bool = False
    """No attacking, blocking or powerups."""
    shields: bool = False
    """Nothing hurts, except the arena closing in."""
    ends_on_attack: bool = False
    ends_on_hurt: bool = False
