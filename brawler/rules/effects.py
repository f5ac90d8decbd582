"""The small set of effects from which moves, powerups and hazards are composed."""

from typing import Annotated

from brawler.datafile.schema import Range, Record
from brawler.rules.quantities import Degrees, Moment, Points, Seconds, StatusId, ThingId, Tiles


class Hit(Record):
    damage: Points = 0
    knockback: Tiles = 0
    flinch: Moment = 0
    """Cancels the victim's swing, and keeps it from attacking for this long."""
    statuses: dict[StatusId, Seconds] = {}
    """Given to the victim, each for so many seconds."""
    blockable: bool = True


class Spawn(Record):
    thing: ThingId
    count: Annotated[int, Range(1, 24)] = 1
    spread: Degrees = 0
    """The angle between the first and the last."""
    ahead: Tiles = 0


class Effects(Record):
    """What a trigger does. Keys, not a list, so that a later file can override one number."""

    hit: Hit | None = None
    """Hurts whoever set off the trigger."""
    spawn: Spawn | None = None
    """Puts a thing into the arena."""
