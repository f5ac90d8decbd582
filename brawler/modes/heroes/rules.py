"""The keys of village.yaml that hold on the journey too."""

from bisect import bisect_right
from functools import cached_property
from typing import Annotated

from brawler.datafile.schema import Id, Range, Record
from brawler.protocol.portable_math import power
from brawler.rules.composing.effects import Effects
from brawler.rules.composing.patches import Patch
from brawler.rules.field_types import Factor, Fraction, Gold, StatusId, ThingId, Tiles
from brawler.rules.fighters import Revive
from brawler.rules.modes import ModeRules

TOP_LEVEL = 99
VILLAGE = "village"

Level = Annotated[int, Range(1, TOP_LEVEL)]
Percent = Annotated[float, Range(0, 1000, "percent")]


class Growth(Record):
    """Level 1 and wave 1 change nothing. docs/playing/village.md gives the formulas."""

    second_level: Annotated[int, Range(1, 100_000, "experience")]
    steepness: Annotated[float, Range(1, 4)]
    attack_per_level: Percent
    gold_per_level: Percent
    enemy_health_per_level: Percent
    enemy_health_per_wave: Percent
    enemy_attack_per_wave: Percent
    spread: Fraction
    """A blow is rolled from so much under its damage to so much over."""
    critical: Annotated[float, Range(0, 100, "percent")]
    critical_power: Factor

    @cached_property
    def thresholds(self) -> list[int]:
        """The experience that each level needs, from level 1."""
        return [round(self.second_level * power(step, self.steepness)) for step in range(TOP_LEVEL)]

    def level(self, experience: float) -> int:
        return bisect_right(self.thresholds, experience)

    def attack(self, level: float) -> float:
        return 1 + self.attack_per_level / 100 * (level - 1)

    def gold(self, level: float) -> float:
        return 1 + self.gold_per_level / 100 * (level - 1)

    def enemy_health(self, level: float, wave: int) -> float:
        by_wave = 1 + self.enemy_health_per_wave / 100 * (wave - 1)
        return (1 + self.enemy_health_per_level / 100 * (level - 1)) * by_wave

    def enemy_attack(self, wave: int) -> float:
        return 1 + self.enemy_attack_per_wave / 100 * (wave - 1)


class Upgrade(Patch):
    """Each rank that is bought is a stack."""

    price: Gold
    dearer: Gold
    """What each rank adds to the price."""
    level: Level = 1
    levels_apart: Annotated[int, Range(0, TOP_LEVEL)] = 0
    """What each rank adds to the level that unlocks it."""


class Reaction(Record):
    """When an enemy that has `meets` is given `brings`."""

    brings: StatusId
    meets: StatusId
    spends_both: bool = False
    effects: Effects = Effects()
    leaps: Tiles = 0
    """The blow passes on to every enemy this near that has `meets`, and on from those."""


class HeroRules(ModeRules):
    starting_gold: Gold
    revive: Revive
    """Anyone can do this. A class that revives goes at its own pace."""
    growth: Growth
    upgrades: dict[Id, Upgrade]
    reactions: dict[Id, Reaction]
    companions: dict[ThingId, Level]
    """Each joins a profile of that level."""
