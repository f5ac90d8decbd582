"""What a mode tells one player alone, if they have a screen of their own."""

from dataclasses import dataclass
from typing import NamedTuple

from brawler.protocol.command import Query
from brawler.protocol.units import Entity, Vec


class Secret(NamedTuple):
    target: int | None = None
    """The seat that they are after."""
    signs: tuple[Entity, ...] = ()
    """What tells the whole sofa so, for those who have no other way to know."""
    me: Vec | None = None
    """Where they stand, among `doubles` who look the same."""
    doubles: tuple[Vec, ...] = ()
    areas: tuple[tuple[Vec, float], ...] = ()
    """Centres and radii, to find one's way by."""


@dataclass(frozen=True, slots=True)
class AskSecret(Query[Secret]):
    seat: int
