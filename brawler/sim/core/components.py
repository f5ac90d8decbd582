"""Plain data. Components hold rule ids, never rule objects, and count time in ticks."""

from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct, field

from brawler.protocol.command import Action
from brawler.protocol.events import EntityRef
from brawler.protocol.units import Entity, Vec


class Body(Struct, gc=False):
    """`velocity` is its own motion and `shove` is knockback, both in tiles a tick."""

    at: Vec
    facing: Vec
    radius: float
    born: int
    velocity: Vec = 0j
    shove: Vec = 0j
    aloft: bool = False


class Might(NamedTuple):
    """The stats that travel with an attack, or with whatever is thrown or left behind."""

    damage: float = 1.0
    damage_spread: float = 0.0
    critical_chance: float = 0.0
    critical_power: float = 2.0
    knockback: float = 1.0
    missile_speed: float = 1.0


PLAIN_MIGHT = Might()


class Owner(NamedTuple):
    """Whose something is. It outlives the fighter, so a late star still earns its kill."""

    team: int | None = None
    seat: int | None = None
    fighter: Entity | None = None
    might: Might = PLAIN_MIGHT

    def without_might(self, damage: float) -> float:
        return damage / self.might.damage if self.might.damage else damage

    def opposes(self, other: "Owner") -> bool:
        return self.team is None or self.team != other.team


NATURE = Owner()
PARTY, ENEMIES = 1, 2
"""The teams, in a mode where the seats fight together."""


class Vitals(Struct, gc=False):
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
    CHARGE = auto()


class Swing(Struct, gc=False):
    """`struck` keeps one swing from hitting anyone twice. A `spent` one hits nobody more."""

    strike: str
    struck: list[Entity] = field(default_factory=list)
    spent: bool = False
    landed: bool = False


class Streak(Struct, gc=False):
    """Hits in a row. `last` is the tick of the latest."""

    hits: int = 0
    last: int = -1


class Stealth(Struct, gc=False):
    """`fade` runs from 0, in plain sight, to 1. `hidden_for` counts toward being given away."""

    fade: float = 0.0
    in_shadow: bool = False
    hidden_for: int = 0
    revealed_until: int = 0
    disguise: str | None = None


class Fighter(Struct, gc=False):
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
    melee_streak: Streak = field(default_factory=Streak)
    stealth: Stealth = field(default_factory=Stealth)
    powerups: list[str] = field(default_factory=list)
    remote: Entity | None = None
    """What its first powerup has put out, and will set off."""
    suffered: float = 0.0
    """Damage taken since that last earned it a powerup."""
    charged_move: Action | None = None
    charge: float = 0.0
    """From 0 to 1, once the `charged_move` has been let go and until it is over."""
    ground: str | None = None
    """The one that it stands on, if that has traits."""
    presses: dict[Action, int] = field(default_factory=dict)
    """The ticks for which each buffered press will still wait."""


class MissileState(Struct, gc=False):
    """`damage` is added to the missile's own. `passed` holds those that it flew through."""

    range: float
    damage: float = 0.0
    passed: list[Entity] = field(default_factory=list)
    returning: bool = False


class TrapState(Struct, gc=False):
    armed: bool = False
    pressed_for: int = 0
    ready_at: int = 0


class NestState(Struct, gc=False):
    young: list[Entity] = field(default_factory=list)
    due: int = 0


class CreatureMode(StrEnum):
    WANDER = auto()
    SIGNAL = auto()
    CHARGE = auto()


class Creature(Struct, gc=False):
    """`wait` counts down to its next turn, or to the end of its mood."""

    home: Vec
    mood: CreatureMode = CreatureMode.WANDER
    wait: int = 0
    rests_until: int = 0


class Hunter(Struct, gc=False):
    """`windup` counts down to its blow."""

    post: Vec | None = None
    target: Entity | None = None
    windup: int = 0
    struck_at: int = -1000


class SelfHealState(Struct, gc=False):
    """A fighter's rest. `health` is what it would have now, had nothing hit it since it began."""

    ready_at: int = 0
    until: int = 0
    health: float = 0.0


class Pickup(Struct, gc=False):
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
    non_lethal: bool = False


class Grave(Struct, gc=False):
    """Where an eliminated player can be revived. `vigil` runs from 0 to 1."""

    id: Entity
    at: Vec
    vigil: float = 0.0


class LaidPatch(NamedTuple):
    stacks: int = 1
    until: int | None = None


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
