"""journey.yaml: how its regions are played. Levels, shops and elements are the village's."""

from typing import Annotated, Self

from pydantic import Field

from brawler.datafile.schema import Id, Range, one_of
from brawler.protocol.setup import MatchSetup
from brawler.rules.field_types import Factor, Fraction, Interval, Tiles
from brawler.rules.modes import ModeRules

JOURNEY = "journey"


class JourneyRules(ModeRules):
    region: Annotated[Id, one_of("region")]
    """Where it begins."""
    boss_tune: Id
    ending_tune: Id
    per_hero: Factor
    """What each hero after the first adds to a camp's numbers, and to a champion's health."""
    short_handed: Annotated[tuple[Factor, ...], Field(max_length=8)]
    """Times the monsters' attack, for one hero, two and so on."""
    gold: Factor
    experience: Factor
    """These multiply the bounties in enemies.yaml."""
    reach: Tiles
    """From a hero to a person or a shrine."""
    notice: Tiles
    """From how far a camp sees a hero."""
    pursuit: Tiles
    """How far beyond its radius it follows."""
    calm_after: Interval
    """With no hero in sight."""
    mending: Annotated[float, Range(0, 1, "of full health per second")]
    """While there is no fight. The fallen then rise too."""
    fall: Fraction
    """Of full health, for going down a drop. It never kills."""
    together: Annotated[tuple[Tiles, ...], Field(min_length=2, max_length=2)]
    """Across and down. A hero who is farther from the leader is brought along."""

    cooperative = has_own_file = has_own_maps = True
    from_setup = ("region",)

    @property
    def usual_seats(self) -> int:
        return 3

    def for_setup(self, setup: MatchSetup) -> Self:
        region = setup.journey and setup.journey.region
        return self.model_copy(update={"region": region}) if region else self
