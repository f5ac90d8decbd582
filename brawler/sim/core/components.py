"""Plain data. Components hold rule ids, never rule objects, and count time in ticks."""

from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct, field

from brawler.protocol.command import Action
from brawler.protocol.means import Means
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
    means: Means | None = None
    """What a death by it counts as, if that is not the usual for its side."""

    def by(self, means: Means | None) -> "Owner":
        return Owner(self.team, self.seat, self.fighter, self.might, means)

    @property
    def deals(self) -> Means:
        if self.means or self.team is None:
            return self.means or Means.ARENA
        return Means.MELEE if self.seat is None else Means.SPECIAL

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
    afflicted_by: Means | None = None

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
    ambush: bool = False
    means: Means = Means.MELEE
    load: Entity | None = None
    """What a grab has lifted."""
    lifted_for: int = 0


class Guise(NamedTuple):
    """Whom a fighter passes for."""

    class_id: str
    owner: Owner
    tint: str | None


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
    ambush_from: int = 0
    ambush_until: int = 0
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
    still: int = 0
    """Ticks for which it has stood where it is, doing nothing."""
    teeter: int = 0
    """Ticks for which it has been over a drop."""
    saving_dash_at: int = 0
    streak: Streak = field(default_factory=Streak)
    melee_streak: Streak = field(default_factory=Streak)
    stealth: Stealth = field(default_factory=Stealth)
    powerups: list[str] = field(default_factory=list)
    remote: Entity | None = None
    """What its first powerup has put out, and will set off."""
    uses_spent: int = 0
    """Of its first powerup."""
    double: Entity | None = None
    """The one that its dash button would swap it with."""
    guise: Guise | None = None
    pulled_to: Vec | None = None
    posed_for: int = 1
    """The whole length of its latest status that has a pose."""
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
    bounces: int = 0
    returned: bool = False


class TrapState(Struct, gc=False):
    armed: bool = False
    pressed_for: int = 0
    ready_at: int = 0


class RouteState(Struct, gc=False):
    home: Vec
    distance: float
    clock: int


class NestState(Struct, gc=False):
    young: list[Entity] = field(default_factory=list)
    due: int = 0
    calm_at: int = 0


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
    flight: Vec = 0j
    """To where it lands."""
    pit: str = ""
    """The look of the drop that it goes down there."""
