"""modes.yaml and match.yaml: how a match is won, and what holds in every mode."""

from typing import Annotated, Literal

from brawler.datafile.schema import Id, Name, Range, Record, SpeltFreely, one_of
from brawler.rules.field_types import (
    Interval,
    Radius,
    RaiderId,
    Seconds,
    Span,
    StatusId,
    ThingId,
    Tiles,
)

RANDOM = "random"
VILLAGE = "village"

MatchTime = Annotated[float, Range(1, 3600, "seconds")]


class ModeRules(Record):
    name: Name
    about: str


class SurvivalRules(ModeRules):
    lives: Annotated[int, Range(1, 99)]
    time: MatchTime
    """When the arena starts to close in."""


class FirstToRules(ModeRules):
    kills: Annotated[int, Range(1, 999)]
    time: MatchTime


class DeathmatchRules(ModeRules):
    time: MatchTime


class ShrineRules(ModeRules):
    target: MatchTime
    """The seconds for which a team must hold it."""
    time: MatchTime
    radius: Radius
    moves_every: Interval
    warning: Seconds
    """How long its next place is shown before it moves."""


class LanternRules(ModeRules):
    target: MatchTime
    """The seconds for which a team must carry it."""
    time: MatchTime
    reach: Radius
    status: StatusId
    """Its carrier has this."""
    fumble: Seconds
    """How long a fighter who is cut cannot pick it up again."""


class ShowdownRules(ModeRules):
    time: MatchTime
    """When the arena starts to close in."""
    party: Annotated[int, Range(1, 8, "different classes")]
    most_opponents: Annotated[int, Range(1, 8)]
    warrior: RaiderId
    """Two or more opponents are these, and share as much health as a full party of them."""
    lone: RaiderId
    lone_toughness: Annotated[float, Range(0.1, 10, "times less damage taken")]


class Modes(Record):
    survival: SurvivalRules
    first_to: FirstToRules
    deathmatch: DeathmatchRules
    shrine: ShrineRules
    lantern: LanternRules
    village: ModeRules
    showdown: ShowdownRules

    def by_id(self) -> dict[str, ModeRules]:
        return dict(self)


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
    reach: Tiles


class DojoRules(Record):
    arena: Annotated[Id, one_of("arena")]
    recovery: Seconds
    """How long after the last blow health comes back, and how long spirit takes to fill."""


class MatchRules(Record):
    mode: Annotated[Id, one_of("mode")]
    arena: Annotated[Id, one_of("arena")]
    rounds: Annotated[int, Range(1, 9, "to win")]
    friendly_fire: bool
    one_hit_kills: bool
    catch_up: bool
    catch_up_statuses: dict[StatusId, Seconds]
    """Given, on each respawn, to whoever is last."""
    afterlife: ThingId | None = None
    """The creature that an eliminated player steers."""
    countdown: Annotated[int, Range(0, 10, "seconds")]
    respawn: Seconds
    spawn_statuses: dict[StatusId, Seconds]
    kill_credit: Seconds
    """A death by hazard counts for whoever hit the victim this recently."""
    dojo: DojoRules
    closing: Closing
    powerups: PowerupSupply
