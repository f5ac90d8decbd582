"""combat.yaml and statuses.yaml: the moves and conditions that every class shares."""

from typing import Annotated

from pydantic import Field

from brawler.datafile.schema import Id, Name, Range, Record
from brawler.rules.composing.traits import Traits
from brawler.rules.field_types import (
    Degrees,
    Factor,
    Few,
    Fraction,
    Health,
    Interval,
    Moment,
    Points,
    Seconds,
    Spirit,
    Statuses,
    StatusId,
    ThingId,
    Tiles,
)


class Style(Record):
    """A way to throw stars."""

    name: Name
    missile: ThingId
    damage: Points
    rate: Annotated[float, Range(0.1, 10, "times the class's throw_speed")]
    count: Annotated[int, Range(1, 12, "stars in the air")] = 1
    cost: Annotated[int, Range(0, 12, "stars from the pouch")] = 1
    spread: Degrees = 0


class Throwing(Record):
    pouch: Annotated[int, Range(1, 12, "stars")]
    refill: Interval
    per_cut: Annotated[int, Range(0, 12, "stars")]
    """Regained by a cut that lands on a fighter."""
    follow_through: Moment
    """How long a thrower keeps facing the way of the throw."""
    styles: Annotated[dict[Id, Style], Field(min_length=1)]


class Dashing(Record):
    duration: Annotated[float, Range(0.02, 1, "seconds")]
    invulnerable: Moment
    speed: Annotated[float, Range(1, 6, "times run speed")]


class Blocking(Record):
    duration: Annotated[float, Range(0.02, 5, "seconds")]
    parry: Moment
    arc: Degrees
    footwork: Fraction
    knockback: Fraction
    """The part of a blocked hit's knockback that gets through."""
    stagger: Statuses
    """Given to a swordsman who is parried."""


class HitStop(Record):
    shortest: Moment
    longest: Moment
    longest_at: Health
    """The damage that earns the longest stop."""


class Clash(Record):
    window: Moment
    """A swing that is this close to landing still meets the other."""
    knockback: Tiles


class AimAssist(Record):
    angle: Annotated[float, Range(0, 180, "degrees to either side")]
    threat_range: Tiles


class SpiritRules(Record):
    start: Spirit
    per_damage_dealt: Spirit
    per_damage_taken: Spirit
    per_parry: Spirit


class ShadowStep(Record):
    tap: Moment
    """A dash button that is let go sooner is a plain dash."""
    hold: Moment
    """Held this long, the step happens by itself."""
    angle: Annotated[float, Range(0, 180, "degrees to either side")]
    range: Tiles


class Ambush(Record):
    """A cut from hiding: in shadow, in smoke or in camouflage."""

    power: Factor
    knockback: Factor
    grace: Moment
    """How long after leaving its hiding place a fighter can still begin one."""
    lull: Moment
    """After attacking or being hit, how long before one is possible."""


class Hiding(Record):
    fade: Interval
    revealed: Moment
    """After attacking or being hit, how long before fading can begin again."""
    longest: Interval
    given_away: Statuses
    """For whoever hides for the longest time."""
    ambush: Ambush
    step: ShadowStep


class Spacing(Record):
    """Fighters who can be seen ease apart, unless one is dashing."""

    room: Annotated[float, Range(0, 1, "tiles between their bodies")]
    firmness: Annotated[float, Range(0, 0.5, "of the missing room, for each in each tick")]
    speed: Annotated[float, Range(1, 30, "tiles per second")]
    """The fastest that a crowd pushes anyone."""


class Teeter(Record):
    """A fighter who is over a drop has a moment to get back."""

    time: Moment
    overhang: Annotated[float, Range(0, 0.45, "tiles")]
    """How far past an edge one can still stand."""
    reach: Annotated[float, Range(0, 4, "tiles")]
    """With no footing so near, one falls at once."""
    footwork: Fraction
    saving_dash: Seconds
    """Teetering readies the dash, but no more often than this."""


class Slam(Record):
    """Being knocked into a wall, a prop or another fighter."""

    least: Annotated[float, Range(0.1, 40, "tiles")]
    """Of knockback that must be left."""
    damage: Points
    per_tile: Points
    """Added for each tile of knockback that is left."""
    flinch: Moment
    bodies: Fraction
    """The part of the damage that two fighters take, and of the knockback that is passed on."""


class Corpses(Record):
    flight: Annotated[float, Range(0, 8, "tiles")]
    """How far the last blow throws the fallen."""
    wrecking: Points
    """To each prop in the way."""


class Combat(Record):
    fighter_radius: Annotated[float, Range(0.2, 0.48, "tiles")]
    acceleration: Annotated[float, Range(0.01, 2, "seconds to full speed")]
    corner_slide: Annotated[float, Range(0, 1, "tiles")]
    input_buffer: Moment
    hold_immunity: Seconds
    """After a hold ends, how long no other can begin."""
    streak_gap: Seconds
    """Hits that are farther apart than this are not in a row."""
    most_abilities: Annotated[int, Range(1, 8)]
    """With no room left, a new one takes the place of the chosen one."""
    reeling: Factor
    """The knockback that a fighter takes at no health, beyond the usual, in times that."""
    spacing: Spacing
    teeter: Teeter
    slam: Slam
    corpses: Corpses
    spirit: SpiritRules
    hiding: Hiding
    aim_assist: AimAssist
    hit_stop: HitStop
    clash: Clash
    throw: Throwing
    dash: Dashing
    block: Blocking


class Drive(Record):
    """The stick only turns the fighter, which cannot run, dash or attack."""

    steer: Annotated[float, Range(0, 3600, "degrees per second")]
    speed: Annotated[float, Range(0, 30, "tiles per second")] = 0
    """It is carried ahead, until it meets an obstacle or an enemy, or presses a button."""
    warning: Tiles = 0
    """The length of the line that is marked ahead of it."""


class Sway(Record):
    """The fighter reels in circles, whatever else it does."""

    speed: Annotated[float, Range(0, 15, "tiles per second")]
    every: Interval
    """The time of one circle."""


class Status(Traits):
    name: Name
    holds: bool = False
    """No running or dashing."""
    disarms: bool = False
    """No attacking, blocking or powerups."""
    shields: bool = False
    """Nothing hurts, except the arena closing in."""
    damage: Annotated[float, Range(0, 1000, "points per second")] = 0
    spreads: Tiles = 0
    """The gap across which it passes to fighters, and to things that catch it."""
    quenches: Annotated[tuple[StatusId, ...], Few] = ()
    """Ends these, and keeps them off."""
    free_stars: bool = False
    disguises: bool = False
    """Looks like a prop of the arena, or like nothing where no prop fits."""
    impersonates: bool = False
    """Looks like the nearest rival, and monsters leave it alone. A cut is an ambush."""
    exposes: bool = False
    """No hiding, in shadow, smoke or camouflage."""
    absorbs: bool = False
    """Takes one hit, and ends."""
    harmful: bool = False
    """A cleanse ends it."""
    flies: bool = False
    """Over props and buildings."""
    baits: bool = False
    """Creatures come for it from afar, before anyone else."""
    pins: Statuses = {}
    """Slammed into a wall or a prop, it sticks there, and is given these."""
    roped: bool = False
    """A rope is drawn from it, to where it was last pulled."""
    drive: Drive | None = None
    sway: Sway | None = None
    pose: Id | None = None
    """How a fighter is drawn meanwhile, unless it is making a move."""
    ends_on_attack: bool = False
    ends_on_hurt: bool = False
