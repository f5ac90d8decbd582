"""What a bot is told on a journey."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from brawler.modes.journey.queries import Speech
from brawler.protocol.perception import SeenThing
from brawler.protocol.units import Cell, Entity, Vec
from brawler.protocol.village import Offer


class Lead(NamedTuple):
    """A pin on the map. `monster` is where one of a camp's stands."""

    number: int
    site: str
    kind: str
    cell: Cell
    monster: Vec | None


class TravellerInfo(NamedTuple):
    """`leader` is whom it follows, if anyone. One that `chooses` leads a party with no people."""

    leader: Vec | None
    chooses: bool
    monsters: list[tuple[Entity, str, Vec, Vec]]
    """Those that are roused, each with its id, its place and its speed."""
    warnings: list[SeenThing]
    speech: Speech | None
    offers: tuple[Offer, ...] | None
    at_hand: str | None
    gold: int
    progress: int
    """It grows whenever something has happened."""
    leads: Callable[[], list[Lead]]
    route: Callable[[Mapping[Cell, float]], list[Cell]]
    """On foot, to the nearest of some tiles, each with a handicap."""
    is_barred: Callable[[Cell], bool]


class SentryPost(NamedTuple):
    """For an enemy."""

    at: Vec
    is_roused: bool
