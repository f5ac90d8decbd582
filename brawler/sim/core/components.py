"""Plain data. Components hold rule ids, never rule objects, and count time in ticks."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from brawler.protocol.command import Action
from brawler.protocol.units import Entity, Vec


@dataclass(slots=True)
class Body:
    """`velocity` is its own motion and `shove` is knockback, both in tiles a tick."""

    at: Vec
    facing: Vec
    radius: float
    born: int
    velocity: Vec = 0j
    shove: Vec = 0j
    aloft: bool = False


class Edge(NamedTuple):
    """What levels and upgrades make of a side's blows. Where there is none, nothing is rolled."""

    power: float = 1.0
    spread: float = 0.0
    critical_chance: float = 0.0
    critical_power: float = 1.0
    rate: float = 1.0
    toughness: float = 1.0
    """Divides the damage that it takes."""


class Owner(NamedTuple):
    """Whose something is. It outlives the fighter, so a late star still earns its kill."""

    team: int | None = None
    seat: int | None = None
    fighter: Entity | None = None
    edge: Edge | None = None

    def without_edge(self, damage: float) -> float:
        """What a blow of this side's would have done at level 1."""
        return damage / self.edge.power if self.edge and self.edge.power else damage

    def opposes(self, other: "Owner") -> bool:
        return self.team is None or self.team != other.team


NATURE = Owner()
PARTY, ENEMIES = 1, 2
"""The teams, in a mode where the seats fight together."""


@dataclass(slots=True)
class Vitals:
    """Anything that can be hurt. `statuses` holds the ticks left of each."""

    health: float
    full: float
    statuses: dict[str, int] = field(default_factory=dict)
    unholdable_until: int = 0
    last_attacker: Owner = NATURE
    last_attacked: int = 0

    def rescale(self, full: float) -> None:
        if full != self.full:
            self.health, self.full = min(full, self.health / self.full * full), full


class Stance(StrEnum):
    FREE = auto()
    STRIKE = auto()
    THROW = auto()
    DASH = auto()
    GUARD = auto()
    STALK = auto()
    """Faded, with the dash button down: it may become a dash or a shadow-step."""


@dataclass(slots=True)
class Swing:
    """`struck` keeps one swing from hitting anyone twice. A `spent` one hits nobody more."""

    strike: str
    struck: list[Entity] = field(default_factory=list)
    spent: bool = False
    landed: bool = False


@dataclass(slots=True)
class Streak:
    """Hits in a row. `last` is the tick of the latest."""

    hits: int = 0
    last: int = -1


@dataclass(slots=True)
class Stealth:
    """`fade` runs from 0, in plain sight, to 1. `hidden_for` counts toward being given away."""

    fade: float = 0.0
    in_shadow: bool = False
    hidden_for: int = 0
    revealed_until: int = 0
    disguise: str | None = None


@dataclass(slots=True)
class Fighter:
    """`clock` counts up through the stance. The waits, `flinch` and `stop` count down."""

    class_id: str
    stars: int
    style: str
    spirit: float
    stance: Stance = Stance.FREE
    clock: int = 0
    swing: Swing | None = None
    dash_wait: int = 0
    block_wait: int = 0
    throw_wait: int = 0
    melee_wait: int = 0
    refill: int = 0
    flinch: int = 0
    stop: int = 0
    slipping: bool = False
    streak: Streak = field(default_factory=Streak)
    stealth: Stealth = field(default_factory=Stealth)
    powerups: list[str] = field(default_factory=list)
    remote: Entity | None = None
    """What its first powerup has put out, and will set off."""
    suffered: float = 0.0
    """Damage taken since that last earned it a powerup."""
    presses: dict[Action, int] = field(default_factory=dict)
    """The ticks for which each buffered press will still wait."""


@dataclass(slots=True)
class MissileState:
    """`damage` is added to the missile's own. `passed` holds those that it flew through."""

    range: float
    damage: float = 0.0
    passed: list[Entity] = field(default_factory=list)
    returning: bool = False


@dataclass(slots=True)
class TrapState:
    armed: bool = False
    pressed_for: int = 0
    ready_at: int = 0


@dataclass(slots=True)
class NestState:
    young: list[Entity] = field(default_factory=list)
    due: int = 0


class CreatureMode(StrEnum):
    WANDER = auto()
    SIGNAL = auto()
    CHARGE = auto()


@dataclass(slots=True)
class Creature:
    """`wait` counts down to its next turn, or to the end of its mood."""

    home: Vec
    mood: CreatureMode = CreatureMode.WANDER
    wait: int = 0
    rests_until: int = 0


@dataclass(slots=True)
class Hunter:
    """`windup` counts down to its blow."""

    post: Vec | None = None
    target: Entity | None = None
    windup: int = 0
    struck_at: int = -1000


@dataclass(slots=True)
class SelfHealState:
    """A fighter's rally. `health` is what it would have now, had nothing hit it since it began."""

    ready_at: int = 0
    until: int = 0
    health: float = 0.0


@dataclass(slots=True)
class Pickup:
    powerup: str
    ripe_at: int


class Wreck(NamedTuple):
    """What is left to look at. It takes no part in the fight."""

    look: str
    at: Vec
    facing: Vec
    radius: float
    seat: int | None
    since: int
    until: int
    tint: str | None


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
    spares: bool = False


@dataclass(slots=True)
class Grave:
    """Where an eliminated player can be revived. `vigil` runs from 0 to 1."""

    id: Entity
    at: Vec
    vigil: float = 0.0


@dataclass(slots=True)
class Player:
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
