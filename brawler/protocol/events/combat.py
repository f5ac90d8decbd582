"""Blows, guards and wounds."""

from dataclasses import dataclass

from brawler.protocol.events.base import EntityEvent
from brawler.protocol.limits import Reach, SeatNumber
from brawler.protocol.units import Vec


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
class Quenched(EntityEvent):
    """Another status ended this one, as water does fire."""

    status: str


@dataclass(frozen=True)
class ComboLanded(EntityEvent):
    """It happens to the victim. `class_id` is the attacker's."""

    class_id: str


class HeavyHitReduced(EntityEvent, kind="clanged"):
    """Armour that works backwards turned a heavy hit."""


class CriticalHit(EntityEvent):
    """It happens to the victim."""


@dataclass(frozen=True)
class Healed(EntityEvent):
    """It regained health."""

    amount: float


@dataclass(frozen=True)
class Blasted(EntityEvent):
    """A blast went off there."""

    cause: str
    reach: Reach


class ChargeBegan(EntityEvent):
    """It began to charge a move."""


class FullyCharged(EntityEvent):
    """Its charged move became full."""


class Grabbed(EntityEvent):
    """It happens to the fighter or the prop that is lifted."""


class Hurled(EntityEvent):
    """A fighter threw what it had lifted."""


class Pinned(EntityEvent):
    """A fighter stuck to what it was slammed into."""


class Scattered(EntityEvent):
    """A strike sent a missile or a loose thing flying."""


class Slammed(EntityEvent):
    """A fighter was knocked into a wall, a prop or another. `who` is where they met."""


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
