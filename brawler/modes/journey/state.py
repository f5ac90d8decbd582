"""What a journey adds to the world. Plain data, like the components."""

from typing import cast

from msgspec import Struct, field

from brawler.modes.heroes.state import PartyState
from brawler.modes.journey.rules import JourneyRules
from brawler.protocol.journey import CampSave, JourneySave
from brawler.protocol.units import Cell, Entity, Vec
from brawler.rules.journey.regions import Region
from brawler.sim.core.players import Player
from brawler.sim.core.world import World


class CampState(Struct, gc=False):
    """One whose monsters are in the world. `posts` holds where each stands when it is calm."""

    posts: dict[Entity, Vec] = field(default_factory=dict)
    wave: int = 0
    roused_until: int = 0
    has_fought: bool = False


class TalkState(Struct, gc=False):
    """`seat` began it. After a `reply`, `line` counts through what is said to that."""

    person: str
    talk: str
    seat: int
    line: int = 0
    reply: int | None = None


class CounterState(Struct, gc=False):
    """The party stands at a shrine, or in a person's shop. `seat` began that."""

    site: str
    seat: int


class JourneyState(PartyState):
    began: JourneySave = field(default_factory=JourneySave)
    shrine: str = ""
    flags: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()
    companions: tuple[str, ...] = ()
    people: list[int] = field(default_factory=list)
    """The seats that no bot plays."""
    first_view: Entity = 0
    """Of the ids that the sites are shown under."""
    last_mapped: Entity = 0
    """Of the entities that the map placed."""
    camps: dict[str, CampState] = field(default_factory=dict)
    left_camps: dict[str, CampSave] = field(default_factory=dict)
    offspring: list[Entity] = field(default_factory=list)
    """Monsters that others made. They pay nothing, or they could be farmed."""
    signalled: list[str] = field(default_factory=list)
    """The links that have been opened on this visit."""
    talk: TalkState | None = None
    counter: CounterState | None = None
    seen: dict[int, None] = field(default_factory=dict)
    district: str = ""
    at_shrine: bool = True
    footing: dict[int, Vec] = field(default_factory=dict)
    """Where each seat last stood on firm ground."""
    astray_since: dict[int, int] = field(default_factory=dict)
    fought_at: int = -1000
    bound_for: str = ""
    """The shrine that ends this visit."""
    defending: str = ""
    ending: bool = False


def journey_of(world: World) -> JourneyState:
    return cast(JourneyState, world.mode_state)


def rules_of(world: World) -> JourneyRules:
    return cast(JourneyRules, world.mode_rules)


def region_of(world: World) -> Region:
    return world.rules.regions[rules_of(world).region]


def standing(world: World) -> list[tuple[Player, Vec]]:
    """The heroes who are up, each with its place."""
    return [(it, world.bodies[it.entity].at) for it in world.players.values() if it.entity]


def is_at_peace(world: World) -> bool:
    return all(camp.roused_until <= world.tick for camp in journey_of(world).camps.values())


def square_key(square: Cell) -> int:
    return square[0] + square[1] * 256


def square_at(key: int) -> Cell:
    return key % 256, key // 256
