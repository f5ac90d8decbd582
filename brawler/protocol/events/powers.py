"""Powerups, specials, skills and what champions do."""

from dataclasses import dataclass

from brawler.protocol.events.base import EntityEvent
from brawler.protocol.units import Vec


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


class SpiritGained(EntityEvent, kind="inspired"):
    """An ally restored its spirit."""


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
class Triggered(EntityEvent):
    """A trigger that is `shown` has fired for it. `cause` holds the trigger."""

    cause: str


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
