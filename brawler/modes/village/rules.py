"""village.yaml: the run, its raiders, and what can be built against them."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self, cast

from pydantic import Field

from brawler.datafile.problem import suggest
from brawler.datafile.schema import Id, Name, Range, Record, SpeltFreely, one_of
from brawler.modes.heroes.rules import VILLAGE, HeroRules
from brawler.modes.village.aliases import ALIASES
from brawler.protocol.portable_math import total
from brawler.protocol.setup import MatchSetup
from brawler.protocol.village import HOME
from brawler.rules.field_types import (
    AbilityId,
    EnemyId,
    Factor,
    Fraction,
    Gold,
    Interval,
    Line,
    Statuses,
    ThingId,
    Tiles,
)
from brawler.rules.maps.arenas import Arena, Terrain
from brawler.rules.root import Rules
from brawler.rules.things import Thing

Gate = Annotated[Literal["west", "east", "north", "south"], SpeltFreely]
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


class Scroll(Record):
    """Teaches the ability of the same id."""

    price: Gold
    """From a merchant."""


Waves = Annotated[tuple[Wave, ...], Field(min_length=1)]


class VillageRules(HeroRules):
    arena: Arena
    maps: dict[Id, Arena] = {}
    """The others."""
    map: Id = HOME
    """The one that a new run is played on: `home`, which is `arena`, or one of `maps`."""
    defences: dict[Id, Waves] = {}
    """By map, the few nights for which a journey holds it."""
    defending: bool = False
    """The map's defence is played, in place of `waves`."""
    day: Interval
    nights: Nights
    waves: Waves
    endless_elder: Line
    building: Building
    works: dict[ThingId, Structure]
    villagers: Villagers
    scrolls_a_day: Annotated[int, Range(0, 8)]
    reading: Interval
    """How long a hero stands on a scroll or a power to take it."""
    scrolls: dict[AbilityId, Scroll]
    happening_chance: Fraction
    happenings: dict[Id, DayEvent]

    cooperative = has_own_file = has_own_maps = True
    from_setup = ("map", "defending")
    catalogues = {
        "work": "works",
        "upgrade": "upgrades",
        "scroll": "scrolls",
        "happening": "happenings",
    }
    aliases = ALIASES

    @property
    def own_arena(self) -> Arena:
        return self.maps.get(self.map, self.arena)

    @property
    def own_arenas(self) -> dict[str, Arena]:
        return {HOME: self.arena} | self.maps

    @property
    def campaign(self) -> tuple[Wave, ...]:
        """The waves that win."""
        return self.defences.get(self.map, self.waves) if self.defending else self.waves

    def for_setup(self, setup: MatchSetup) -> Self:
        if setup.journey:
            return self.model_copy(update={"map": setup.journey.defending, "defending": True})
        return self.model_copy(update={"map": setup.dawn.map}) if setup.dawn else self

    def flaws(
        self, terrain: Terrain, things: Mapping[str, Thing]
    ) -> Iterator[tuple[tuple[str, ...], str]]:
        shrine, known = self.building.shrine, self.own_arenas
        for name, arena in known.items():
            legend = terrain.legend | arena.legend
            symbols = [symbol for symbol, tile in legend.items() if tile.thing == shrine]
            if (count := total(map(arena.map.count, symbols))) != 1:
                path = ("maps", name) if name in self.maps else ("arena",)
                yield (*path, "map"), f"needs one {shrine}, and has {count}."
        named: dict[tuple[str, ...], str] = {("map",): self.map}
        named |= {("defences", name): name for name in self.defences}
        for where, name in named.items():
            if name not in known:
                yield where, f"no such map as '{name}'. {suggest(name, known)}"
        if shrine in things and not things[shrine].health:
            yield ("building", "shrine"), "needs health."

    def wave(self, number: int) -> Wave:
        """From 1, and without end."""
        if number <= len(waves := self.campaign):
            return waves[number - 1]
        again = waves[-self.nights.endless_waves :]
        return again[(number - len(waves) - 1) % len(again)]


def village_rules(rules: Rules) -> VillageRules:
    """Those of the village itself, not of a mode that extends it."""
    return cast(VillageRules, rules.modes[VILLAGE])
