"""What players and bots see and hear of the festival."""

from typing import NamedTuple

from brawler.protocol.events.base import EntityEvent
from brawler.protocol.units import Vec


class TaikoRolled(EntityEvent):
    """The beat is coming."""


class TaikoStruck(EntityEvent):
    """The drum was struck."""


class RingScored(EntityEvent):
    """It is about a ring, and bears the colour of a player who is somewhere in it."""


class Unmasked(EntityEvent):
    """It showed itself among the dancers."""


class DancerFell(EntityEvent):
    """A dancer was cut down by mistake."""


class Assassinated(EntityEvent):
    """It is about the victim."""


class Beat(NamedTuple):
    """What a bot is told. `scored` holds the ring of each rival who scored at the last beat."""

    struck_at: int
    next_at: int
    rings: tuple[Vec, ...]
    scored: tuple[Vec, ...]
