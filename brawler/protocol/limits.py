"""Types that carry the limits within which a value is safe to draw.

A replay holds values to them as it is written, and refuses a file that breaks them. A field that
states none gets the wide ones at the top.
"""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta

from brawler.protocol.units import MOST_SEATS, Vec

LARGEST_NUMBER = 1 << 40
FARTHEST_TILE = 200
LONGEST_ARENA_SIDE = 160
MOST_MAP_THINGS = 4000
MOST_CHARACTERS = 200
MOST_ITEMS = 200

SeatNumber = Annotated[int, Meta(ge=0, le=MOST_SEATS - 1)]
Share = Annotated[float, Meta(ge=0, le=1)]
Reach = Annotated[float, Meta(ge=0, le=60)]
"""In tiles. Anything larger covers the whole screen just the same."""
ArenaReach = Annotated[float, Meta(ge=0, le=2 * LONGEST_ARENA_SIDE)]
SecondsLeft = Annotated[float, Meta(ge=0)]
SecondsOrEndless = Annotated[float, Meta(ge=0, extra={"endless": True})]
Direction = Annotated[Vec, Meta(extra={"farthest": 1})]
Tint = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]


def keyed_by(field: str, *, most: int) -> Meta:
    """For rows that this whole number tells apart, so that only those that change need storing."""
    return Meta(max_length=most, extra={"key": field})


def only_if(is_sound: Callable[[Any], bool]) -> Meta:
    """For a limit that spans several fields."""
    return Meta(extra={"check": is_sound})
