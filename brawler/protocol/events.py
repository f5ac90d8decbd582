"""What happened in a tick. The view, the trace and the statistics all listen to these."""

from dataclasses import dataclass
from typing import NamedTuple

from brawler.protocol.family import Family
from brawler.protocol.limits import Direction, Reach, SeatNumber
from brawler.protocol.units import Entity, Vec


class EntityRef(NamedTuple):
    """Who or what an event is about, as it stood then. `seat` is its player, or its owner's."""

    entity: Entity
    seat: SeatNumber | None
    look: str
    at: Vec
    facing: Direction


@dataclass(frozen=True)
class Event(Family):
    """A field that is added to one needs a default, so that old replays still play."""


@dataclass(frozen=True)
class CountdownTicked(Event, kind="counted"):
    """The countdown reached a new number."""

    number: int


class FightBegan(Event):
    """The countdown ended."""


class ClosingBegan(Event):
    """The safe ground began to shrink."""


class SuddenDeath(Event):
    """Time ran out with the scores level."""


@dataclass(frozen=True)
class MatchEnded(Event):
    """The match was decided."""

    winners: tuple[SeatNumber, ...]


@dataclass(frozen=True)
class EntityEvent(Event):
    """An event with a place in the arena."""

    who: EntityRef


class Spawned(EntityEvent):
    """A fighter entered the arena."""


@dataclass(frozen=True)
class ClassChanged(EntityEvent):
    """It became another class."""

    class_id: str


class Dashed(EntityEvent):
    """It dashed."""


@dataclass(frozen=True)
class Swung(EntityEvent):
    """The wind-up is over and the blade is live."""

    strike: str
    smear: str
    reach: Reach


class Clashed(EntityEvent):
    """Two swings met."""


@dataclass(frozen=True)
class Threw(EntityEvent):
    """It threw."""

    style: str


@dataclass(frozen=True)
class StyleChanged(EntityEvent):
    """It chose another throw style."""

    style: str
    name: str


class Guarded(EntityEvent):
    """It raised its guard."""


class Blocked(EntityEvent):
    """Its guard stopped a blow."""


@dataclass(frozen=True)
class Parried(EntityEvent):
    """It turned a star, or a `blade`, with the first ticks of its guard."""

    blade: bool = False


@dataclass(frozen=True)
class Hurt(EntityEvent):
    """A fighter lost health. `push` points the way that the blow was going."""

    damage: float
    cause: str
    push: Vec
    by_seat: SeatNumber | None


@dataclass(frozen=True)
class Afflicted(EntityEvent):
    """It gained a status."""

    status: str


@dataclass(frozen=True)
class Died(EntityEvent):
    """`means` is one of `Means`. Old replays have none."""

    cause: str
    by_seat: SeatNumber | None
    means: str = ""


class LifeWon(EntityEvent):
    """Its kills earned it a life."""


class Forfeited(EntityEvent):
    """At the last call, it lost spare lives for being behind in kills."""


class Eliminated(EntityEvent):
    """It lost its last life."""


class PropHit(EntityEvent, kind="struck"):
    """A thing lost health."""


@dataclass(frozen=True)
class Crumbled(EntityEvent):
    """A damaged thing came to look more broken."""

    stage: int


@dataclass(frozen=True)
class Appeared(EntityEvent):
    """A thing entered the arena."""

    thing: str


@dataclass(frozen=True)
class ThingEnded(EntityEvent, kind="ended"):
    """A thing broke, landed, went off or ran out."""

    thing: str


@dataclass(frozen=True)
class TrapSprung(EntityEvent):
    """A trap went off."""

    thing: str


@dataclass(frozen=True)
class Signalled(EntityEvent):
    """A creature is about to charge."""

    thing: str


@dataclass(frozen=True)
class Touched(EntityEvent):
    """A creature reached its victim."""

    thing: str


@dataclass(frozen=True)
class PowerupAppeared(EntityEvent):
    """A powerup came onto the map."""

    powerup: str


@dataclass(frozen=True)
class PowerupTaken(EntityEvent):
    """It took a powerup."""

    powerup: str
    name: str = ""


@dataclass(frozen=True)
class PowerupUsed(EntityEvent):
    """It used a powerup."""

    powerup: str


@dataclass(frozen=True)
class SpecialUsed(EntityEvent):
    """It used its class's special."""

    class_id: str
    name: str


@dataclass(frozen=True)
class ComboLanded(EntityEvent):
    """It happens to the victim. `class_id` is the attacker's."""

    class_id: str


class HeavyHitReduced(EntityEvent, kind="clanged"):
    """Armour that works backwards turned a heavy hit."""


@dataclass(frozen=True)
class Healed(EntityEvent):
    """It regained health."""

    amount: float


class SpiritGained(EntityEvent, kind="inspired"):
    """An ally restored its spirit."""


class Revived(EntityEvent):
    """A teammate brought it back."""


@dataclass(frozen=True)
class Blasted(EntityEvent):
    """A blast went off there."""

    cause: str
    reach: Reach


@dataclass(frozen=True)
class Quenched(EntityEvent):
    """Another status ended this one, as water does fire."""

    status: str


@dataclass(frozen=True)
class TrapStirred(EntityEvent):
    """Someone stepped on a trap that takes a moment to spring."""

    thing: str


@dataclass(frozen=True)
class Disarmed(EntityEvent):
    """A trap was made safe."""

    thing: str


@dataclass(frozen=True)
class Caught(EntityEvent):
    """It caught what it had thrown, or took up fallen stars."""

    thing: str


@dataclass(frozen=True)
class Hatched(EntityEvent):
    """A nest sent out its young."""

    thing: str


class Slipped(EntityEvent):
    """It lost its footing."""


class Hid(EntityEvent):
    """It faded from sight."""


class Ambushed(EntityEvent):
    """It happens to the victim of a cut from hiding."""


class GivenAway(EntityEvent):
    """It hid for too long, and shows."""


@dataclass(frozen=True)
class ShadowStepped(EntityEvent):
    """`who` is as it left, and `to` is where it arrived."""

    to: Vec


class Defeated(Event):
    """The seats fought together, and lost. It comes just before the match ends."""


@dataclass(frozen=True)
class Attacked(EntityEvent):
    """A thing that hunts struck or shot."""

    thing: str


class CriticalHit(EntityEvent):
    """It happens to the victim."""


class RallyBegan(EntityEvent):
    """A champion began to rally."""


class RallyBroken(EntityEvent):
    """Blows broke a champion's rally."""


@dataclass(frozen=True)
class ChampionCame(EntityEvent):
    """A champion entered the arena."""

    name: str


@dataclass(frozen=True)
class PhaseBegan(EntityEvent):
    """A champion changed its way of fighting. `text` is a warning for the players."""

    thing: str
    text: str


@dataclass(frozen=True)
class Learned(EntityEvent):
    """It gained an ability, or a power."""

    name: str


@dataclass(frozen=True)
class SkillChosen(EntityEvent):
    """It chose another of its skills."""

    name: str


@dataclass(frozen=True)
class SkillCast(EntityEvent):
    """It cast a skill."""

    skill: str


@dataclass(frozen=True)
class Teleported(EntityEvent):
    """`who` is as it left, and `to` is where it arrived."""

    to: Vec


@dataclass(frozen=True)
class TeamChanged(EntityEvent):
    """It joined another team."""

    team: int


@dataclass(frozen=True)
class Scored(EntityEvent):
    """It gained points in the mode's score."""

    points: int


@dataclass(frozen=True)
class Patched(EntityEvent):
    """A patch was laid on it."""

    patch: str


@dataclass(frozen=True)
class Reprieved(EntityEvent):
    """A trigger has saved it from a fall or a last blow."""

    cause: str


class ChargeBegan(EntityEvent):
    """It began to charge a move."""


class FullyCharged(EntityEvent):
    """Its charged move became full."""


class Taunted(EntityEvent):
    """It comes from the application, and the simulation never learns of it."""


@dataclass(frozen=True)
class Teetered(EntityEvent):
    """A fighter is over a drop, and has a moment to get back."""

    ground: str


class Recovered(EntityEvent):
    """It got back."""


@dataclass(frozen=True)
class Fell(EntityEvent):
    """A fighter or a thing went down a drop."""

    ground: str


class Slammed(EntityEvent):
    """A fighter was knocked into a wall, a prop or another. `who` is where they met."""


@dataclass(frozen=True)
class Switched(EntityEvent):
    """It sent a signal along its link."""

    thing: str


@dataclass(frozen=True)
class GroundChanged(EntityEvent):
    """`who` is the tile, with the look that it had. Of many at once, only some are told."""

    ground: str


class Grabbed(EntityEvent):
    """It happens to the fighter or the prop that is lifted."""


class Hurled(EntityEvent):
    """A fighter threw what it had lifted."""


class Pinned(EntityEvent):
    """A fighter stuck to what it was slammed into."""


class Scattered(EntityEvent):
    """A strike sent a missile or a loose thing flying."""


@dataclass(frozen=True)
class Triggered(EntityEvent):
    """A trigger that is `shown` has fired for it. `cause` holds the trigger."""

    cause: str


class Ricocheted(EntityEvent):
    """A missile came off a wall or a prop."""


class Gusted(EntityEvent):
    """The wind blows here, or is about to, the way that `who` faces."""


_TOPICS = ("ground", "thing", "status", "powerup", "skill", "patch", "smear", "cause", "class_id")


def topic_of(event: Event) -> str | None:
    """The id, from the rules, of what an event is about."""
    return next((getattr(event, name) for name in _TOPICS if hasattr(event, name)), None)


def cue_names(event: Event) -> list[str]:
    """The names under which its sight or its sound is looked up, the most exact first."""
    details = (topic_of(event), event.who.look if isinstance(event, EntityEvent) else None)
    return [*(f"{event.kind}.{detail}" for detail in details if detail), event.kind]
