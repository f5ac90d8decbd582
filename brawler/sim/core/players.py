"""A seat's part in the match, which outlasts its fighters."""

from typing import NamedTuple

from msgspec import Struct, field

from brawler.protocol.units import Entity, Vec


class Grave(Struct, gc=False):
    """Where an eliminated player can be revived. `vigil` runs from 0 to 1."""

    id: Entity
    at: Vec
    vigil: float = 0.0


class LaidPatch(NamedTuple):
    stacks: int = 1
    until: int | None = None


class Player(Struct, gc=False):
    """A seat's part in the match. Its fighter is a new entity in each life."""

    seat: int
    team: int
    class_id: str
    handicap: float = 1.0
    entity: Entity | None = None
    ghost: Entity | None = None
    """The creature that it steers once it is out."""
    ghost_due: int = 0
    style: str | None = None
    spirit: float | None = None
    grave: Grave | None = None
    revived: bool = False
    respawn_at: int | None = None
    out_at: int | None = None
    lives: int = 0
    points: int = 0
    """From effects. A mode that keeps a score adds them to its own."""
    kills: int = 0
    deaths: int = 0
    damage: float = 0.0
    patches: dict[str, LaidPatch] = field(default_factory=dict)
    scaling: dict[str, float] = field(default_factory=dict)
    """What the mode multiplies its stats by, as for a level."""
    roles: tuple[str, ...] = ()
    abilities: list[str] = field(default_factory=list)
    """The chosen one first."""
    ability_ready_at: dict[str, int] = field(default_factory=dict)
