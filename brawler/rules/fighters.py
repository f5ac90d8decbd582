"""classes.yaml and strikes.yaml: what sets one fighter apart from another."""

from typing import Annotated

from brawler.datafile.schema import Id, Name, Range, Record
from brawler.rules.effects import BotHint, Effects, Hit
from brawler.rules.field_types import (
    Degrees,
    Factor,
    Fraction,
    Health,
    Interval,
    Moment,
    Points,
    Radius,
    Seconds,
    Spirit,
    StatusId,
    StrikeId,
    Tiles,
)


class Strike(Record):
    """A blow with a hand weapon."""

    windup: Moment
    live: Annotated[float, Range(0.02, 2, "seconds")]
    """How long the blade can hit. It is the first part of the recovery."""
    recovery: Moment
    reach: Radius
    """From the fighter's centre to the blade's tip."""
    arc: Degrees
    power: Factor = 1
    """Multiplies the class's melee_damage."""
    footwork: Fraction = 0.45
    """The part of its run speed that the fighter keeps meanwhile."""
    lunge: Tiles = 0
    """How far the fighter is carried while the blade is live."""
    hit: Hit = Hit()
    smear: Id = "slash"
    """The look of the blade's trail."""
    recoil: Fraction = 0
    """The part of the damage dealt that comes back on the striker."""
    drain: Factor = 0
    """Heals the striker by so many times the damage dealt."""
    mighty: bool = False
    """Marks its reach in the wind-up. It never clashes, and a flinch does not cancel it."""


class Special(Record):
    name: Name
    about: str = ""
    cost: Spirit
    use: Effects
    tactic: BotHint = BotHint()


class Combo(Record):
    """What every so-manyth hit in a row does."""

    every: Annotated[int, Range(2, 20, "hits")]
    melee_only: bool = False
    power: Factor = 1
    statuses: dict[StatusId, Seconds] = {}


class ReverseArmor(Record):
    heavy_above: Points
    heavy: Fraction
    """The part of a heavier hit that gets through."""
    growth: Annotated[float, Range(1, 3, "times, for each 10 of the target's armor")]


class Revive(Record):
    """Brings back an eliminated teammate, once each in a round."""

    time: Interval
    reach: Radius
    health: Annotated[float, Range(0.01, 1, "fraction")]


class SelfHeal(Record):
    """When badly hurt, it stops to heal, and enough damage meanwhile breaks that off."""

    below: Fraction
    """Of its full health, as are `heals` and `broken_by`."""
    heals: Fraction
    broken_by: Fraction
    time: Interval
    cooldown: Seconds
    status: StatusId
    """It has this meanwhile."""
    broken: dict[StatusId, Seconds] = {}


class FighterClass(Record):
    name: Name
    look: Id
    """The SVG in assets/fighters."""
    passive: str = ""
    """Its traits, in one line for character select."""
    health: Health
    armor: Annotated[float, Range(0, 80, "percent of damage removed")]
    move_speed: Annotated[float, Range(0.5, 15, "tiles per second")]
    throw_speed: Annotated[float, Range(0.1, 20, "throws per second")]
    melee_damage: Points
    melee: StrikeId
    dash_cooldown: Seconds
    block_cooldown: Seconds
    special: Special | None = None

    combo: Combo | None = None
    guard_arc: Factor = 1
    parry_window: Factor = 1
    regeneration: Annotated[float, Range(0, 100, "points per second, in plain sight")] = 0
    revive: Revive | None = None
    stealth: Annotated[float, Range(0.1, 10, "times as fast to fade")] = 1
    reverse_armor: ReverseArmor | None = None
    fury: Factor = 0
    """The damage that is added at no health, in times the usual."""
    on_death: Effects = Effects()
    melee_against: dict[Id, Annotated[float, Range(0, 1000, "times")]] = {}
    """Multiplies melee damage to things with each tag."""
    own_blasts: Fraction = 1
    """The part of its own blasts that it feels."""
    disarms_traps: bool = False
    refill_rate: Annotated[float, Range(0.1, 10, "times as fast to regain stars")] = 1
    forage: Seconds = 0
    """It is given a powerup this often. 0 is never."""
    powerup_slots: Annotated[int, Range(0, 2)] = 1
    bulk: Annotated[float, Range(1, 4, "times the usual radius")] = 1
    """To blades, stars and other fighters. It still fits through any gap."""
    throws: bool = True
    unflinching: bool = False
    """No blow moves it, or stops it for a moment."""
    kindling: Annotated[float, Range(0, 100, "percent of the spirit meter per second")] = 0
    rally: SelfHeal | None = None
