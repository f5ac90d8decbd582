"""classes.yaml and strikes.yaml: what sets one fighter apart from another."""

from typing import Annotated

from pydantic import AfterValidator

from brawler.datafile.problem import suggest
from brawler.datafile.schema import Id, Name, Range, Record
from brawler.rules.combat import Style
from brawler.rules.composing.effects import BotHint, Effects, Hit
from brawler.rules.composing.stats import Modifiers, Stats
from brawler.rules.composing.traits import Traits
from brawler.rules.field_types import (
    Degrees,
    Factor,
    Fraction,
    Interval,
    Moment,
    Radius,
    Seconds,
    Spirit,
    Statuses,
    StatusId,
    StrikeId,
    ThingId,
    Tiles,
)


def _chargeable(move: str) -> str:
    if move not in (moves := ("melee", "throw", "special", "use")):
        raise ValueError(f"'{move}' cannot be charged. {suggest(move, moves)}")
    return move


ChargedMove = Annotated[Id, AfterValidator(_chargeable)]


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
    pose: Id = "melee"
    """How the fighter is drawn once the wind-up is over."""
    recoil: Fraction = 0
    """The part of the damage dealt that comes back on the striker."""
    drain: Factor = 0
    """Heals the striker by so many times the damage dealt."""
    uninterruptible: bool = False
    """Marks its reach in the wind-up. It never clashes, and a flinch does not cancel it."""
    grab: Moment = 0
    """It lifts one fighter, or a prop that can be thrown, for so long. Its hit then goes the way
    that the stick points."""
    scatters: bool = False
    """It sends missiles, and things that can be thrown, flying away on the striker's side."""
    blunt: bool = False
    """It neither mows grass nor frays planks."""


class Special(Record):
    name: Name
    about: str = ""
    cost: Spirit
    use: Effects
    tactic: BotHint = BotHint()


class Charging(Record):
    """The move waits while its button is held, and happens when that is let go."""

    time: Annotated[float, Range(0.05, 10, "seconds")]
    """To a full charge."""
    footwork: Fraction = 0.5
    """The part of its run speed that the fighter keeps meanwhile."""
    modifiers: Modifiers = {}
    """For the length of the move. A part of a charge gives that part of them."""
    effects: Effects = Effects()
    """Run as well, after a full charge."""
    missile: ThingId | None = None
    """What a fully charged throw sends, in place of its style's."""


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
    broken: Statuses = {}


class FighterClass(Traits, Stats):
    name: Name
    look: Id
    """The SVG in assets/fighters."""
    passive: str = ""
    """Its traits, in one line for character select."""
    melee: StrikeId
    melee_against: dict[Id, Annotated[float, Range(0, 1000, "times")]] = {}
    """Multiplies melee damage to things with each tag. The highest counts."""
    throw_styles: dict[Id, Style] = {}
    """In place of those in combat.yaml."""
    special: Special | None = None
    charging: dict[ChargedMove, Charging] = {}
    """By move: `melee`, `throw`, `special` or `use`."""
    revive: Revive | None = None
    self_heal: SelfHeal | None = None
