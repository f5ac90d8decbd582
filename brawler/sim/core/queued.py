"""What has happened in a tick, and waits for its turn to take effect."""

from typing import NamedTuple

from brawler.protocol.events.base import EntityRef
from brawler.protocol.units import Entity, Vec
from brawler.sim.core.components import Owner


class PendingDamage(NamedTuple):
    """Harm that has got through, and waits to be applied with the rest of the tick's."""

    target: Entity
    owner: Owner
    cause: str
    damage: float = 0.0
    push: Vec = 0j
    knockback: float = 0.0
    flinch: int = 0
    statuses: tuple[tuple[str, int], ...] = ()
    quiet: bool = False
    """A steady drain, which is not announced as a blow."""
    non_lethal: bool = False
    pulls: bool = False


class Actor(NamedTuple):
    """Whom an effect is for. Only a fighter has a `seat`, which outlives it."""

    entity: Entity
    seat: int | None = None


class EffectContext(NamedTuple):
    """The circumstances in which effects run.

    `other` is whoever was hit or set it off, and otherwise the bearer. `helped` is whom the kinder
    effects go to. The blows of a `chained` one set off no more effects, or thorns would never end.
    """

    at: Vec
    facing: Vec
    owner: Owner
    cause: str
    source: EntityRef
    other: Actor
    helped: Actor
    chained: bool = False


class Firing(NamedTuple):
    """A trigger whose effects wait for their turn in the tick."""

    traits: str
    trigger: str
    context: EffectContext
