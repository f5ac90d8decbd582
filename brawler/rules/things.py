"""props.yaml, hazards.yaml, mechanisms.yaml and gear.yaml. A thing is a set of optional traits."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import model_validator

from brawler.datafile.schema import Id, Name, Range, Record, SpeltFreely
from brawler.rules.composing.effects import Effects, Hit
from brawler.rules.composing.stats import Stats
from brawler.rules.composing.traits import Traits
from brawler.rules.field_types import (
    Few,
    Fraction,
    Health,
    Interval,
    Moment,
    PowerupId,
    Radius,
    Seconds,
    Span,
    Speed,
    StatusId,
    ThingId,
    Tiles,
)
from brawler.rules.maps.moving_ground import Deck, Route

Blocked = Annotated[Literal["feet", "missiles", "sight"], SpeltFreely]


Turning = Annotated[float, Range(0, 3600, "degrees per second")]


class Return(Record):
    """At the end of its range, or at an obstacle, it flies back over everything."""

    range: Tiles
    homing: Turning
    caught_as: PowerupId | None = None


class Missile(Record):
    speed: Speed
    range: Tiles
    hit: Hit | None = None
    """Without one, it flies past fighters."""
    warning: Moment = 0
    """How long it shows its line before it sets off."""
    pierces: bool = False
    """It goes on through fighters."""
    tramples: bool = False
    """It goes on through walls and props."""
    lofted: bool = False
    """It flies over walls and props, and leaves them unhurt."""
    steer: Turning = 0
    """How fast its thrower's stick bends it."""
    returns: Return | None = None


class Trap(Record):
    """Arms once its owner steps clear, then springs on anyone."""

    effects: Effects = Effects()
    """Run for each victim."""
    alarm: Effects = Effects()
    """Run once. That of a trap which the map placed is on the side of whoever set it off."""
    pressure: Moment = 0
    """How long it must be stood on, by anyone who was not knocked onto it."""
    rearm: Interval | None = None
    """Without this, it springs only once."""
    hidden: bool = False
    """Bots notice it only once it stirs."""


class Remote(Record):
    """Its owner ends it by pressing the powerup button again. One that it leaves is next."""

    steer: Annotated[float, Range(0, 60, "tiles per second")] = 0
    """The owner's stick moves it, in place of the owner."""
    effects: Effects | None = None
    """Run for the owner at that press, in place of `on_end`."""


class Pulse(Record):
    every: Interval
    effects: Effects


class Nest(Record):
    thing: ThingId
    most: Annotated[int, Range(1, 12, "alive at once")] = 1
    after: Interval
    """How long it takes to replace one, and to calm down."""
    roused: Effects = Effects()
    """Run when a fighter strikes it, on that fighter's side. It needs `health`."""


class Wander(Record):
    speed: Speed
    turn_every: Interval
    flies: bool = False
    """Ground does not slow it."""
    roams: Tiles = 40
    """Farther than this from where it began, it turns for home."""


class Charge(Record):
    """Signals at a fighter that it sees, then rushes along that line."""

    sight: Tiles
    signal: Moment
    speed: Speed
    range: Tiles
    rest: Seconds
    """How long it ignores everyone afterwards."""


class Touch(Record):
    """What meeting a fighter does. A creature that charges touches only while it charges."""

    effects: Effects
    rest: Interval = 1
    always: bool = False
    """It touches between its charges too."""


class Hunt(Record):
    """Attacks the nearest enemy in sight. With none, it keeps its post, or makes for a lure."""

    speed: Annotated[float, Range(0, 20, "tiles per second")] = 0
    flies: bool = False
    """Over props and buildings."""
    sight: Tiles
    reach: Tiles
    """The gap across which it attacks."""
    windup: Annotated[float, Range(0.02, 5, "seconds")]
    rest: Seconds
    effects: Effects
    lunge: Tiles = 0
    """It rushes so far as it attacks, the way that it faced when it began to wind up."""
    unflinching: bool = False
    """No blow moves it, or cancels its attack."""

    @property
    def warning(self) -> tuple[float, float]:
        """What is marked as it winds up: the radius of a ring, or the length of a line."""
        if (blast := self.effects.first("blast")) is None:
            return 0, 0
        return (0, blast.length) if blast.length else (blast.radius, 0)


class Thing(Traits):
    name: Name
    about: str = ""
    """With this, it is listed in How to play."""
    enabled: bool = True
    look: Id
    radius: Radius
    swell: Span | None = None
    """Tiles added to the radius."""
    square: bool = False
    blocks: Annotated[tuple[Blocked, ...], Few] = ()
    conceals: bool = False
    """Nobody sees into it."""
    tags: Annotated[tuple[Id, ...], Few] = ()
    """For `melee_against`. A camouflaged fighter can pass for a thing tagged `disguise`."""
    shadow: Tiles = 0
    """The radius of the shadow that it casts."""
    light: Tiles = 0
    """It banishes the shadows whose centres are this near."""
    danger: Tiles = 0
    """The radius that is marked on the ground as a warning."""
    needs_land: bool = False
    health: Health | None = None
    low: bool = False
    """Blades and missiles pass over it."""
    tall: bool = False
    """Nothing is lofted over it, and nobody leaps or flies over it."""
    thin: bool = False
    """Missiles and flung fighters tear through it."""
    floats: bool = False
    """It stays up over a drop."""
    catches: dict[StatusId, Annotated[float, Range(0, 100, "times")]] = {}
    """The statuses that it can take, each with what it multiplies their damage by."""
    stages: Annotated[tuple[Fraction, ...], Few] = ()
    """It crumbles a stage as its health falls to each of these fractions."""
    lifetime: Span | None = None
    """Seconds."""
    remains: Annotated[float, Range(0, 3600, "seconds")] = 0
    """How long its wreck is shown."""
    missile: Missile | None = None
    trap: Trap | None = None
    remote: Remote | None = None
    pulse: Pulse | None = None
    nest: Nest | None = None
    wander: Wander | None = None
    charge: Charge | None = None
    touch: Touch | None = None
    hunt: Hunt | None = None
    route: Route | None = None
    deck: Deck | None = None
    portal: bool = False
    """Fighters and missiles come out at the next portal on its link, as fast as they went in."""
    loyal: bool = False
    """It and its own side never hurt each other."""
    lure: bool = False
    """Enemies make for it."""
    stars: Annotated[int, Range(0, 12, "stars")] = 0
    """It goes into the pouch of whoever walks over it with room for more."""
    thrown_as: ThingId | None = None
    """The missile that it turns into when a strike grabs or scatters it."""
    double: bool = False
    """It passes for its owner, whose dash button swaps the two, once. Being exposed ends it."""
    tether: Annotated[Literal["held", "staked"], SpeltFreely] | None = None
    """A rope runs to its owner, or to where that stood as it appeared. A trap springs all along."""
    on_end: Effects = Effects()
    """Runs when it breaks, lands, is sprung or runs out."""
    on_miss: Effects = Effects()
    """Runs as well, for a missile that ends on no fighter or monster."""

    @cached_property
    def stats(self) -> Stats:
        """What its modifiers start from. Those of blades, stars and guards mean nothing to it."""
        walk = self.hunt or self.wander
        needed: dict[str, Any] = {
            name: 0 for name, field in Stats.model_fields.items() if field.is_required()
        }
        own = {"health": self.health or 1, "move_speed": walk.speed if walk else 0}
        return Stats.model_construct(None, **(needed | own))

    @property
    def walks(self) -> bool:
        return bool(self.wander or (self.hunt and self.hunt.speed))

    @cached_property
    def moves(self) -> bool:
        return bool(self.missile or self.remote or self.wander or self.hunt or self.route)

    @cached_property
    def falls(self) -> bool:
        """Whether it needs something under it. Smoke and warnings do not."""
        legs = self.hunt or self.wander
        borne = self.floats or self.missile or self.route or (legs and legs.flies)
        is_solid = self.blocks or self.health or self.trap or self.needs_land or legs
        return not borne and bool(is_solid or not (self.lifetime or self.remote))

    @cached_property
    def yields_to_blades(self) -> bool:
        blows = (it.blow for it in self.triggers.values() if it.event == "hurt" and it.blow)
        changes = any(it.effects.first("become") for it in self.triggers.values())
        return bool(self.health) and not (self.low or changes) and all(it.power for it in blows)

    @cached_property
    def line(self) -> float:
        """How far ahead it strikes as it ends."""
        return blast.length if (blast := self.on_end.first("blast")) else 0

    @model_validator(mode="after")
    def _traits_agree(self) -> Self:
        if self.hunt and (self.missile or self.wander or self.remote):
            raise ValueError("a thing that hunts cannot be a missile, a wanderer or a remote.")
        if "feet" in self.blocks and (self.missile or self.walks or self.remote or self.route):
            raise ValueError("a thing that moves cannot block feet.")
        if self.route and (self.missile or self.wander or self.hunt or self.remote):
            raise ValueError("a thing with a route cannot move in any other way.")
        if self.deck and self.moves and not self.route:
            raise ValueError("a deck can move only by a route.")
        if self.missile and self.wander:
            raise ValueError("a thing cannot be both a missile and a wanderer.")
        if self.charge and not self.wander:
            raise ValueError("a thing that charges needs 'wander' too.")
        if self.walks and self.radius + (self.swell.most if self.swell else 0) > 0.5:
            raise ValueError("a thing that walks must fit a tile: a radius of at most 0.5.")
        return self
