"""What things and the ground do."""

from dataclasses import dataclass

from brawler.protocol.events.base import EntityEvent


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
class TrapStirred(EntityEvent):
    """Someone stepped on a trap that takes a moment to spring."""

    thing: str


@dataclass(frozen=True)
class Disarmed(EntityEvent):
    """A trap was made safe."""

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
class Caught(EntityEvent):
    """It caught what it had thrown, or took up fallen stars."""

    thing: str


@dataclass(frozen=True)
class Hatched(EntityEvent):
    """A nest sent out its young."""

    thing: str


@dataclass(frozen=True)
class Attacked(EntityEvent):
    """A thing that hunts struck or shot."""

    thing: str


@dataclass(frozen=True)
class Switched(EntityEvent):
    """It sent a signal along its link."""

    thing: str


class Ricocheted(EntityEvent):
    """A missile came off a wall or a prop."""


class Slipped(EntityEvent):
    """It lost its footing."""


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


@dataclass(frozen=True)
class GroundChanged(EntityEvent):
    """`who` is the tile, with the look that it had. Of many at once, only some are told."""

    ground: str


class Gusted(EntityEvent):
    """The wind blows here, or is about to, the way that `who` faces."""
