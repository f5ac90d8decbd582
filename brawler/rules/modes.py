"""modes.yaml and match.yaml: how a match is won, and what holds in every mode."""

from typing import Annotated

from brawler.datafile.schema import Id, Name, Range, Record, one_of
from brawler.rules.quantities import Interval, Seconds, Span, StatusId, Tiles

RANDOM = "random"

MatchTime = Annotated[float, Range(1, 3600, "seconds")]


class ModeRules(Record):
    name: Name
    about: str


class SurvivalRules(ModeRules):
    lives: Annotated[int, Range(1, 99)]
    time: MatchTime
    """When the arena starts to close in."""


class Modes(Record):
    survival: SurvivalRules

    def by_id(self) -> dict[str, ModeRules]:
        return dict(self)


class Closing(Record):
    duration: Interval
    """Until nowhere is safe."""
    damage: Annotated[float, Range(1, 1000, "percent of full health per second")]


class PowerupSupply(Record):
    on_timer: Seconds
    """Everyone is given one this often. 0 is never."""
    after_combo: Annotated[int, Range(0, 20, "hits in a row; 0 is never")]
    after_damage: Annotated[float, Range(0, 10_000, "points taken; 0 is never")]
    every: Span
    """Seconds between two spawns on the map."""
    warning: Seconds
    """How long a spawn is announced before it can be taken."""
    most: Annotated[int, Range(0, 32, "on the map at once")]
    reach: Tiles


class MatchRules(Record):
    mode: Annotated[Id, one_of("mode")]
    arena: Annotated[Id, one_of("arena")]
    countdown: Annotated[int, Range(0, 10, "seconds")]
    respawn: Seconds
    spawn_statuses: dict[StatusId, Seconds]
    kill_credit: Seconds
    """A death by hazard counts for whoever hit the victim this recently."""
    closing: Closing
    powerups: PowerupSupply
