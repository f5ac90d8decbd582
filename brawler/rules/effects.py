"""The small set of effects from which specials, powerups and hazards are composed."""

from typing import Annotated, Literal

from brawler.datafile.schema import Range, Record, SpeltFreely
from brawler.rules.field_types import (
    Degrees,
    Factor,
    Fraction,
    Moment,
    Points,
    Radius,
    Seconds,
    Spirit,
    StatusId,
    StrikeId,
    ThingId,
    Tiles,
)


class Hit(Record):
    damage: Points = 0
    knockback: Tiles = 0
    flinch: Moment = 0
    """Cancels the victim's swing, and keeps it from attacking for this long."""
    statuses: dict[StatusId, Seconds] = {}
    """Given to the victim, each for so many seconds."""
    blockable: bool = True
    spares: bool = False
    """It never takes the last point of health."""


class Blast(Record):
    """Hits everything within reach that no wall shelters, its maker included."""

    radius: Radius
    hit: Hit
    wrecking: Factor = 1
    """Multiplies the damage to things."""
    spares_maker: bool = False


class Boon(Record):
    """Helps whoever set off the trigger, and its allies within the radius."""

    radius: Tiles = 0
    allies_only: bool = False
    heal: Points = 0
    spirit: Spirit = 0
    cleanses: bool = False
    """Ends every harmful status."""
    statuses: dict[StatusId, Seconds] = {}


class Spawn(Record):
    thing: ThingId
    count: Annotated[int, Range(1, 80)] = 1
    place: Annotated[Literal["here", "quarter", "edge"], SpeltFreely] = "here"
    """`quarter` is all over this quarter of the map; `edge` is the map's edge, straight behind."""
    spread: Degrees = 0
    """The angle between the first and the last."""
    abreast: Tiles = 0
    """The distance sideways between the first and the last."""
    ahead: Tiles = 0
    scatter: Tiles = 0
    """The radius over which they are strewn."""


class Effects(Record):
    """What a trigger does. Keys, not a list, so that a later file can override one number."""

    hit: Hit | None = None
    """Hurts whoever set off the trigger."""
    blast: Blast | None = None
    boon: Boon | None = None
    strike: StrikeId | None = None
    """Whoever set off the trigger begins this strike."""
    spawn: Spawn | None = None
    """Puts things into the arena."""


class BotHint(Record):
    """When a bot uses something: with its target in this range, and at most this healthy itself."""

    nearest: Tiles = 0
    farthest: Tiles = 40
    health: Fraction = 1
