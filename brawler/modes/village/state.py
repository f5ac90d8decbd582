"""What a run adds to the world. Plain data, like the components."""

from typing import cast

from msgspec import Struct, field

from brawler.modes.heroes.state import PartyState
from brawler.modes.village.rules import VillageRules
from brawler.protocol.journey import JourneySave
from brawler.protocol.units import Entity, Vec
from brawler.protocol.village import RunSave
from brawler.sim.core.world import World


class Loot(Struct, gc=False):
    """A scroll or a power on the ground. `reading` holds each seat's ticks of standing on it."""

    id: Entity
    what: str
    is_power: bool
    at: Vec
    since: int
    reading: dict[int, int] = field(default_factory=dict)


class VillageState(PartyState):
    """`wave` is the one that is coming, or being fought. `since` is when day or night began."""

    seed: int = 0
    wave: int = 1
    journey: JourneySave | None = None
    """The one that this defence is a part of."""
    shrine: Entity = 0
    shrine_at: Vec = 0j
    by_day: bool = True
    since: int = 0
    happening: str | None = None
    gates: tuple[Vec, ...] = ()
    coming: list[str] = field(default_factory=list)
    """The raiders that are still to enter, the next one last."""
    wave_size: int = 0
    finds: list[Loot] = field(default_factory=list)
    idlers: list[Entity] = field(default_factory=list)
    """The villagers without a post, by day."""
    visitor: Entity | None = None
    dawn: RunSave | None = None
    """The run as it stood when this day began."""
    won: bool = False


def run_of(world: World) -> VillageState:
    return cast(VillageState, world.mode_state)


def rules_of(world: World) -> VillageRules:
    return cast(VillageRules, world.mode_rules)
