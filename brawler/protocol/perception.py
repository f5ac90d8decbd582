"""What a bot may know: the same as a player who watches the screen."""

from enum import StrEnum, auto
from typing import Any, NamedTuple, Protocol, TypeAlias

from brawler.protocol.command import Action
from brawler.protocol.frame import SafeZone, Shadow
from brawler.protocol.units import Entity, Vec

Briefing: TypeAlias = tuple[Any, ...]
"""A named tuple of the mode's own."""
_WORTH_A_CHASE = 20


class SeenFighter(NamedTuple):
    """`velocity` is in tiles a second, and `health` is a fraction."""

    entity: Entity
    class_id: str
    at: Vec
    velocity: Vec
    facing: Vec
    health: float
    statuses: tuple[str, ...]
    guarding: bool
    swing: str | None
    """The strike that it has begun."""
    swing_ticks: int
    teeter: int = 0
    """Ticks for which it has been over a drop."""


class SeenThing(NamedTuple):
    """`hostile` things can hurt the bot. A signalled charge shows as velocity. `age` is ticks."""

    entity: Entity
    thing: str
    at: Vec
    velocity: Vec
    radius: float
    age: int
    hostile: bool
    danger: float
    """The radius that is marked round it as a warning."""
    threat: Vec = 0j
    """The line that is marked ahead of it."""


class SeenLever(NamedTuple):
    """A prop that does harm when it is struck: at some `places`, or along a `line` beyond it."""

    at: Vec
    places: tuple[Vec, ...]
    line: float


class Intent(StrEnum):
    GO = auto()
    """Run there, and let no duel get in the way."""
    FETCH = auto()
    """The same, as fast as dashes allow."""
    GUARD = auto()
    """Stay within the radius, and fight whoever enters it."""
    HUNT = auto()
    """Fight that entity. With a negative weight, leave it alone."""
    FLEE = auto()
    """Keep away from that entity, or without one, from every enemy."""
    BAT = auto()
    """Strike what is there, so that it flies toward the aim."""
    PASS = auto()
    """Throw toward the aim, now."""


class Goal(NamedTuple):
    """Something to do for the mode. `weight` is how many tiles of running it is worth."""

    intent: Intent
    at: Vec
    weight: float = 100
    radius: float = 0
    entity: Entity | None = None
    aim: Vec = 0j
    velocity: Vec = 0j
    """In tiles a second."""


class Objective(NamedTuple):
    """What the mode is fought over. It is `ours` while the bot's team is scoring with it."""

    at: Vec
    radius: float
    carrier: Entity | None
    ours: bool

    def goals_for(self, entity: Entity) -> tuple[Goal, ...]:
        if self.carrier == entity:
            return (Goal(Intent.FLEE, self.at),)
        if self.carrier:
            return (Goal(Intent.HUNT, self.at, _WORTH_A_CHASE, entity=self.carrier),)
        return (Goal(Intent.GUARD, self.at, radius=self.radius),)


class TerrainQueries(Protocol):
    """Questions about the lie of the land."""

    @property
    def middle(self) -> Vec:
        """Of the arena, and within its outline."""

    def screen_round(self, at: Vec) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of as much of the arena as a screen holds."""

    def next_step(self, start: Vec, goal: Vec) -> Vec:
        """The point to run at now, in order to get round obstacles to `goal`."""

    def is_clear(self, start: Vec, end: Vec) -> bool:
        """Whether a star could fly from one point to the other."""

    @property
    def has_perils(self) -> bool: ...

    def peril(self, at: Vec) -> float:
        """How bad it is to stand there: the tiles that one would sooner walk. A drop's is 30."""

    def ground_at(self, at: Vec) -> tuple[str, Vec]:
        """The tile's ground, and its current in tiles a second."""


class Perception(NamedTuple):
    """`ready` holds the actions that would work now. `size` is the arena's, in tiles."""

    tick: int
    me: SeenFighter
    ready: frozenset[Action]
    stars: int
    style: str
    powerups: tuple[str, ...]
    remote: SeenThing | None
    """What the powerup button would set off."""
    faded: bool
    """Whether it is deep enough in a shadow to step to another."""
    enemies: tuple[SeenFighter, ...]
    allies: tuple[SeenFighter, ...]
    things: tuple[SeenThing, ...]
    pickups: tuple[Vec, ...]
    graves: tuple[Vec, ...]
    """Of teammates who could be revived."""
    shadows: tuple[Shadow, ...]
    objective: Objective | None
    safe_ring: SafeZone | None
    size: Vec
    survey: TerrainQueries
    briefing: Briefing | None = None
    """What only this mode tells it."""
    abilities: tuple[tuple[str, bool], ...] = ()
    """The chosen one first, each with whether it is ready."""
    unseen: bool = False
    """Whether a cut that began now would be an ambush."""
    levers: tuple[SeenLever, ...] = ()
    portals: tuple[tuple[Vec, Vec], ...] = ()
    """Each with where it leads."""
    leaders: tuple[Entity, ...] = ()
    """Those who are ahead, or share the lead."""
    shirkers: tuple[Entity, ...] = ()
    """Those who have long neither attacked nor been hit."""
    clouds: tuple[tuple[Vec, float], ...] = ()
    """Those that nobody sees into, each with its radius."""
    goals: tuple[Goal, ...] = ()
    double: Vec | None = None
    """Where its own double stands, while the dash button would swap them."""
    lines: tuple[tuple[Vec, Vec], ...] = ()
    """The ends of each rope that would trip it."""
    grip: float = 1
    """Times the ground's."""
    wind: Vec = 0j
    """What carries it now, in tiles a second."""
    cuts: bool = True
    """Whether it has a blade."""


class GhostPerception(NamedTuple):
    """What is left to know for a player who is out, and steers the creature `thing`."""

    thing: str
    at: Vec
    ready: bool
    enemies: tuple[SeenFighter, ...]
    leaders: tuple[Entity, ...]
    survey: TerrainQueries
