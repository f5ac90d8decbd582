"""What happened in a tick. The view, the trace and the statistics all listen to these."""

import re
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from brawler.protocol.units import Entity, Vec


class Subject(NamedTuple):
    """Who or what an event is about, as it stood then. `seat` is its player, or its owner's."""

    entity: Entity
    seat: int | None
    look: str
    at: Vec
    facing: Vec


@dataclass(frozen=True)
class Event:
    kind: ClassVar[str]
    """The class's name in snake_case, as traces and statistics spell it."""

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


@dataclass(frozen=True)
class Counted(Event):
    number: int


class FightBegan(Event):
    pass


class ClosingBegan(Event):
    pass


class SuddenDeath(Event):
    pass


@dataclass(frozen=True)
class MatchEnded(Event):
    winners: tuple[int, ...]


@dataclass(frozen=True)
class Deed(Event):
    """An event with a place in the arena."""

    who: Subject


class Spawned(Deed):
    """A fighter entered the arena."""


@dataclass(frozen=True)
class ClassChanged(Deed):
    class_id: str


class Dashed(Deed):
    pass


@dataclass(frozen=True)
class Swung(Deed):
    """The wind-up is over and the blade is live."""

    strike: str
    smear: str
    reach: float


class Clashed(Deed):
    pass


@dataclass(frozen=True)
class Threw(Deed):
    style: str


@dataclass(frozen=True)
class StyleChanged(Deed):
    style: str
    name: str


class Guarded(Deed):
    pass


class Blocked(Deed):
    pass


class Parried(Deed):
    pass


@dataclass(frozen=True)
class Hurt(Deed):
    """A fighter lost health. `push` points the way that the blow was going."""

    damage: float
    cause: str
    push: Vec
    by_seat: int | None


@dataclass(frozen=True)
class Afflicted(Deed):
    status: str


@dataclass(frozen=True)
class Died(Deed):
    cause: str
    by_seat: int | None


class Eliminated(Deed):
    pass


class Struck(Deed):
    """A thing lost health."""


@dataclass(frozen=True)
class Crumbled(Deed):
    stage: int


@dataclass(frozen=True)
class Appeared(Deed):
    thing: str


@dataclass(frozen=True)
class Ended(Deed):
    """A thing broke, landed, went off or ran out."""

    thing: str


@dataclass(frozen=True)
class TrapSprung(Deed):
    thing: str


@dataclass(frozen=True)
class Signalled(Deed):
    """A creature is about to charge."""

    thing: str


@dataclass(frozen=True)
class Touched(Deed):
    """A creature reached its victim."""

    thing: str


@dataclass(frozen=True)
class PowerupAppeared(Deed):
    powerup: str


@dataclass(frozen=True)
class PowerupTaken(Deed):
    powerup: str


@dataclass(frozen=True)
class PowerupUsed(Deed):
    powerup: str


@dataclass(frozen=True)
class SpecialUsed(Deed):
    class_id: str
    name: str


@dataclass(frozen=True)
class ComboLanded(Deed):
    """It happens to the victim. `class_id` is the attacker's."""

    class_id: str


class Clanged(Deed):
    """Armour that works backwards turned a heavy hit."""


@dataclass(frozen=True)
class Healed(Deed):
    amount: float


class Inspired(Deed):
    """An ally restored its spirit."""


class Revived(Deed):
    pass


@dataclass(frozen=True)
class Blasted(Deed):
    cause: str
    reach: float


@dataclass(frozen=True)
class Quenched(Deed):
    status: str


@dataclass(frozen=True)
class TrapStirred(Deed):
    thing: str


@dataclass(frozen=True)
class Disarmed(Deed):
    thing: str


@dataclass(frozen=True)
class Caught(Deed):
    thing: str


@dataclass(frozen=True)
class Hatched(Deed):
    thing: str


class ShrineMoved(Deed):
    pass


class LanternTaken(Deed):
    pass


class LanternDropped(Deed):
    pass


class Slipped(Deed):
    pass


class Hid(Deed):
    pass


class GivenAway(Deed):
    pass


@dataclass(frozen=True)
class ShadowStepped(Deed):
    """`who` is as it left, and `to` is where it arrived."""

    to: Vec


# The modes in which the seats fight together.


class Defeated(Event):
    """It comes just before the match ends."""


@dataclass(frozen=True)
class Dawned(Event):
    """`number` is the wave that is to come."""

    number: int


@dataclass(frozen=True)
class NightFell(Event):
    number: int


@dataclass(frozen=True)
class Attacked(Deed):
    """A thing that hunts struck or shot."""

    thing: str


class CriticalHit(Deed):
    """It happens to the victim."""


class RallyBegan(Deed):
    pass


class RallyBroken(Deed):
    pass


@dataclass(frozen=True)
class ChampionCame(Deed):
    name: str


@dataclass(frozen=True)
class SlimeCaught(Deed):
    colour: str


@dataclass(frozen=True)
class Built(Deed):
    """Something was put up, repaired, upgraded, posted or trained."""

    thing: str


@dataclass(frozen=True)
class Bought(Deed):
    name: str


@dataclass(frozen=True)
class Learned(Deed):
    """A hero read a scroll, or took a champion's power."""

    name: str


@dataclass(frozen=True)
class SkillChosen(Deed):
    name: str


@dataclass(frozen=True)
class SkillCast(Deed):
    skill: str


@dataclass(frozen=True)
class LevelledUp(Deed):
    number: int


@dataclass(frozen=True)
class Reacted(Deed):
    """Two elements met."""

    cause: str


@dataclass(frozen=True)
class Arced(Deed):
    to: Vec


_TOPICS = ("thing", "status", "powerup", "skill", "smear", "cause", "class_id")


def topic_of(event: Event) -> str | None:
    """The id, from the rules, of what an event is about."""
    return next((getattr(event, name) for name in _TOPICS if hasattr(event, name)), None)


def cue_names(event: Event) -> list[str]:
    """The names under which its sight or its sound is looked up, the most exact first."""
    details = (topic_of(event), event.who.look if isinstance(event, Deed) else None)
    return [*(f"{event.kind}.{detail}" for detail in details if detail), event.kind]
