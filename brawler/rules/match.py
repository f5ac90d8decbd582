"""match.yaml: what holds in every mode."""

from typing import Annotated, Literal

from pydantic import field_validator

from brawler.datafile.schema import Id, Range, Record, SpeltFreely, one_of
from brawler.rules.composing.patches import MOST_LAID
from brawler.rules.difficulty import Difficulties, DifficultyId
from brawler.rules.field_types import Interval, Moment, Seconds, Span, Statuses, ThingId, Tiles

RANDOM, GENERATED = "random", "generated"
"""In place of an arena. One that has the id `generated` comes before a new one."""
UNCHOSEN: dict[str, bool | float | str] = {"mode": "survival", "arena": RANDOM, "rounds": 1}
"""The keys that leave the choice to a playlist, while they are so."""


class Closing(Record):
    duration: Interval
    """Until nowhere is safe."""
    damage: Annotated[float, Range(1, 1000, "percent of full health per second")]


class PowerupSupply(Record):
    preset: Annotated[Literal["all", "beginner", "none"], SpeltFreely]
    on_map: bool
    on_timer: Seconds
    """Everyone is given one this often. 0 is never."""
    after_combo: Annotated[int, Range(0, 20, "hits in a row; 0 is never")]
    after_damage: Annotated[float, Range(0, 10_000, "points taken; 0 is never")]
    every: Span
    """Seconds between two spawns on the map."""
    warning: Seconds
    """How long a spawn is announced before it can be taken."""
    most: Annotated[int, Range(0, 32, "on the map at once")]
    usual_fighters: Annotated[int, Range(0, 8)]
    """`every` and `most` are for so many, and go in proportion for others. 0 is for any number."""
    reach: Tiles


class Wind(Record):
    """Gusts that carry fighters and bend missiles, each from another quarter."""

    speed: Annotated[float, Range(0, 10, "tiles per second")]
    bend: Annotated[float, Range(0, 60, "tiles per second, in each second")]
    """How fast a missile is turned downwind."""
    lull: Seconds
    warning: Moment
    """For so long before a gust, leaves show its way."""
    gust: Interval


class DojoRules(Record):
    arena: Annotated[Id, one_of("arena")]
    recovery: Seconds
    """How long after the last blow health comes back, and how long spirit takes to fill."""


class MatchRules(Record):
    playlist: Annotated[Id, one_of("playlist")]
    """Or `none`. It gives way to a mode other than Survival, to one arena, and to more rounds."""
    mode: Annotated[Id, one_of("mode")]
    arena: Annotated[Id, one_of("arena")]
    rounds: Annotated[int, Range(1, 9, "to win")]
    friendly_fire: bool
    difficulty: DifficultyId
    """Of the cooperative modes."""
    difficulties: Difficulties
    mutators: dict[Annotated[Id, one_of("mutator")], bool] = {}
    """Which are on."""
    afterlife: ThingId | None = None
    """The creature that an eliminated player steers."""
    countdown: Annotated[int, Range(0, 10, "seconds")]
    respawn: Seconds
    spawn_statuses: Statuses
    kill_credit: Seconds
    """A death by hazard counts for whoever hit the victim this recently."""
    pitch_dark: bool = False
    """Night falls, and all ground that no lantern lights hides as a shadow does."""
    wind: Wind | None = None
    dojo: DojoRules
    closing: Closing
    powerups: PowerupSupply

    @field_validator("mutators")
    @classmethod
    def _not_too_many(cls, switches: dict[str, bool]) -> dict[str, bool]:
        if list(switches.values()).count(True) > MOST_LAID:
            raise ValueError(f"at most {MOST_LAID} can be on at once.")
        return switches
