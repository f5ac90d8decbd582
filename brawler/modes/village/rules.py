"""village.yaml: the run, its raiders, and what can be built against them."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, cast

from pydantic import Field

from brawler.datafile.schema import Id, Name, Range, Record, SpeltFreely, one_of
from brawler.modes.village.aliases import ALIASES
from brawler.modes.village.progression import Growth, Level, Scroll, Upgrade
from brawler.protocol.portable_math import total
from brawler.rules.arenas import Arena, Terrain
from brawler.rules.effects import Effects
from brawler.rules.field_types import (
    AbilityId,
    EnemyId,
    Factor,
    Fraction,
    Gold,
    Interval,
    Statuses,
    StatusId,
    ThingId,
    Tiles,
)
from brawler.rules.fighters import Revive
from brawler.rules.modes import ModeRules
from brawler.rules.root import Rules
from brawler.rules.things import Thing

VILLAGE = "village"

Gate = Annotated[Literal["west", "east", "north", "south"], SpeltFreely]
Line = Annotated[str, Field(max_length=200)]
WorkId = Annotated[ThingId, one_of("work")]


class Wave(Record):
    raiders: dict[EnemyId, Annotated[float, Range(0, 500, "for a lone hero")]]
    champions: tuple[EnemyId, ...] = ()
    """One of each, whatever the party."""
    gates: Annotated[int, Range(1, 4)] = 1
    pace: Annotated[float, Range(0.1, 10, "times as fast to come in")] = 1
    elder: Line = ""


class Nights(Record):
    gates: Annotated[tuple[Gate, ...], Field(min_length=1)]
    """A wave through n gates draws them from the first n + 1 of these."""
    arrival: Interval
    """The time over which a wave comes in."""
    surges: Annotated[int, Range(1, 100)]
    longest: Interval
    """Then the dawn drives off whatever is left."""
    most_at_once: Annotated[int, Range(1, 300, "raiders")]
    per_hero: Factor
    """What each hero after the first adds to a wave's numbers, and to a champion's health."""
    endless_waves: Annotated[int, Range(1, 99)]
    """After the last wave, so many of the last come round again."""
    rest_every: Annotated[int, Range(1, 99, "nights")]
    """Endless play then stops for its results, so that its recording cannot grow without end."""
    short_handed: Annotated[tuple[Factor, ...], Field(max_length=8)]
    """Times the raiders' attack, for one hero, two and so on. Few have nobody to revive them."""


class Structure(Record):
    """A building or a posted villager, under the id of its thing."""

    price: Gold
    upgrade: WorkId | None = None
    shelters: Annotated[int, Range(0, 8, "villagers")] = 0


class Building(Record):
    plans: Annotated[tuple[WorkId, ...], Field(max_length=4)]
    """On the wheel."""
    shrine: WorkId
    reach: Tiles
    clear_of_gates: Tiles
    repair: Factor
    """Mending from nothing costs so many times the price."""
    refund: Fraction
    most: Annotated[int, Range(1, 400, "works")]


class Villagers(Record):
    idle: ThingId
    posted: WorkId
    """Training is its upgrade."""
    tithe: Gold
    """What each pays every hero at dawn."""


class DayEvent(Record):
    """An event that lasts one day and its night."""

    name: Name
    elder: Line
    visitor: ThingId | None = None
    discount: Fraction = 0
    sells_scrolls: bool = False
    gift: Gold = 0
    blessing: Statuses = {}
    """Given to the heroes at dusk."""
    weather: Statuses = {}
    """Given to every raider, over and over."""


class Reaction(Record):
    """When a raider that has `meets` is given `brings`."""

    brings: StatusId
    meets: StatusId
    spends_both: bool = False
    effects: Effects = Effects()
    leaps: Tiles = 0
    """The blow passes on to every raider this near that has `meets`, and on from those."""


class VillageRules(ModeRules):
    arena: Arena
    day: Interval
    starting_gold: Gold
    revive: Revive
    """Anyone can do this. A class that revives goes at its own pace."""
    growth: Growth
    nights: Nights
    waves: Annotated[tuple[Wave, ...], Field(min_length=1)]
    endless_elder: Line
    building: Building
    works: dict[ThingId, Structure]
    villagers: Villagers
    upgrades: dict[Id, Upgrade]
    scrolls_a_day: Annotated[int, Range(0, 8)]
    reading: Interval
    """How long a hero stands on a scroll or a power to take it."""
    scrolls: dict[AbilityId, Scroll]
    reactions: dict[Id, Reaction]
    happening_chance: Fraction
    happenings: dict[Id, DayEvent]
    companions: dict[ThingId, Level]
    """Each joins a profile of that level."""

    cooperative = has_own_file = True
    catalogues = {
        "work": "works",
        "upgrade": "upgrades",
        "scroll": "scrolls",
        "happening": "happenings",
    }
    aliases = ALIASES

    @property
    def own_arena(self) -> Arena:
        return self.arena

    def flaws(
        self, terrain: Terrain, things: Mapping[str, Thing]
    ) -> Iterator[tuple[tuple[str, ...], str]]:
        shrine, legend = self.building.shrine, terrain.legend | self.arena.legend
        symbols = [symbol for symbol, tile in legend.items() if tile.thing == shrine]
        if (count := total(map(self.arena.map.count, symbols))) != 1:
            yield ("arena", "map"), f"needs one {shrine}, and has {count}."
        if shrine in things and not things[shrine].health:
            yield ("building", "shrine"), "needs health."

    def wave(self, number: int) -> Wave:
        """From 1, and without end."""
        if number <= len(self.waves):
            return self.waves[number - 1]
        again = self.waves[-self.nights.endless_waves :]
        return again[(number - len(self.waves) - 1) % len(again)]


def village_rules(rules: Rules) -> VillageRules:
    """Those of the village itself, not of a mode that extends it."""
    return cast(VillageRules, rules.modes[VILLAGE])
