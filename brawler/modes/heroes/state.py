"""What heroes add to the world. Plain data, like the components."""

from typing import cast

from msgspec import Struct, field

from brawler.modes.heroes.rules import VILLAGE, HeroRules
from brawler.protocol.portable_math import total
from brawler.protocol.units import Entity
from brawler.protocol.village import HeroSave
from brawler.sim.core.world import World


class Hero(Struct, gc=False):
    """What a seat has earned."""

    guest: bool
    experience: float
    gold: float
    upgrades: dict[str, int] = field(default_factory=dict)
    power: str | None = None
    companions: dict[str, Entity] = field(default_factory=dict)
    ready: bool = False
    """For the village's night to come early."""


class PartyState(Struct, gc=False):
    heroes: dict[int, Hero]
    absent: tuple[HeroSave, ...]
    """Saved heroes whose seats are empty today. They are kept for when they come back."""
    afield: dict[Entity, tuple[str, str | None]] = field(default_factory=dict)
    """Each enemy's id and colour, which outlive it by a moment for the sake of its bounty."""


def party_of(world: World) -> PartyState:
    return cast(PartyState, world.mode_state)


def hero_rules(world: World) -> HeroRules:
    """The mode's own, or else the village's."""
    own = world.mode_rules
    return own if isinstance(own, HeroRules) else cast(HeroRules, world.rules.modes[VILLAGE])


def party_level(world: World) -> float:
    """The mean."""
    heroes, growth = party_of(world).heroes.values(), hero_rules(world).growth
    return total(growth.level(hero.experience) for hero in heroes) / len(heroes)
