"""The whole state of a match: one insertion-ordered dict for each kind of component."""

from msgspec import Struct, field

from brawler.protocol.events.base import Event
from brawler.protocol.rng import Rng
from brawler.protocol.units import Entity, Vec
from brawler.sim.core.components import (
    Body,
    Creature,
    Fighter,
    Hunter,
    MissileState,
    NestState,
    Owner,
    Pickup,
    RouteState,
    SelfHealState,
    TrapState,
    Vitals,
    Wreck,
)
from brawler.sim.core.ground_map import ChangedTile
from brawler.sim.core.players import LaidPatch, Player
from brawler.sim.core.queued import Firing, PendingDamage


class Components(Struct, gc=False, kw_only=True):
    """Each goes by entity, and is removed with it."""

    bodies: dict[Entity, Body] = field(default_factory=dict)
    owners: dict[Entity, Owner] = field(default_factory=dict)
    vitals: dict[Entity, Vitals] = field(default_factory=dict)
    afflicted: dict[Entity, None] = field(default_factory=dict)
    """Those that may have a status, so that a tick need not ask every tree."""
    fighters: dict[Entity, Fighter] = field(default_factory=dict)
    things: dict[Entity, str] = field(default_factory=dict)
    missiles: dict[Entity, MissileState] = field(default_factory=dict)
    traps: dict[Entity, TrapState] = field(default_factory=dict)
    creatures: dict[Entity, Creature] = field(default_factory=dict)
    expiries: dict[Entity, int] = field(default_factory=dict)
    concealers: dict[Entity, None] = field(default_factory=dict)
    pulses: dict[Entity, None] = field(default_factory=dict)
    remotes: dict[Entity, None] = field(default_factory=dict)
    loose_stars: dict[Entity, None] = field(default_factory=dict)
    doubles: dict[Entity, None] = field(default_factory=dict)
    stakes: dict[Entity, Vec] = field(default_factory=dict)
    """The far end of each rope that is tied down."""
    routes: dict[Entity, RouteState] = field(default_factory=dict)
    portals: dict[Entity, None] = field(default_factory=dict)
    arrivals: dict[Entity, None] = field(default_factory=dict)
    """Those that have come through a portal, and not yet left it."""
    nests: dict[Entity, NestState] = field(default_factory=dict)
    pickups: dict[Entity, Pickup] = field(default_factory=dict)
    hunters: dict[Entity, Hunter] = field(default_factory=dict)
    lures: dict[Entity, None] = field(default_factory=dict)
    self_heals: dict[Entity, SelfHealState] = field(default_factory=dict)
    enemies: dict[Entity, str] = field(default_factory=dict)
    """Those that a mode has sent against the party, each with its id in enemies.yaml."""
    tints: dict[Entity, str] = field(default_factory=dict)

    drifting_shadows: dict[Entity, None] = field(default_factory=dict)
    """Things that move, and cast a shadow or a light."""
    patches: dict[Entity, dict[str, LaidPatch]] = field(default_factory=dict)
    scalings: dict[Entity, dict[str, float]] = field(default_factory=dict)
    """What a mode multiplies its stats by, as for a wave."""
    trigger_cooldowns: dict[Entity, dict[str, int]] = field(default_factory=dict)


class WorldState(Components, kw_only=True):
    """Snapshots and the hash follow these annotations, so a new field needs no more code."""

    rng: Rng
    mode: str
    mutators: tuple[str, ...] = ()
    named_mutators: bool = False
    """Whether the setup chose them. If not, they follow a reload of the rules."""
    tick: int = 0
    last_entity: Entity = 0
    next_powerup: int = 0
    closing_since: int | None = None
    tiles_closed: int = 0
    tiles: dict[int, ChangedTile] = field(default_factory=dict)
    """By key: those that have changed, or will in time."""
    next_tile_change: int | None = None
    ended_at: int | None = None
    leading_teams: tuple[int, ...] = ()
    """Empty while all are level."""
    winners: tuple[int, ...] = ()
    players: dict[int, Player] = field(default_factory=dict)
    common_patches: dict[str, LaidPatch] = field(default_factory=dict)
    """Laid on everyone, as the mutators are."""
    rule_patches: tuple[str, ...] = ()
    """Those of them whose changes to the rules have been taken up."""
    rules_stand_until: int = 0
    next_turns: dict[str, Entity] = field(default_factory=dict)
    """For each system that ran out of its allowance, the first entity that it did not reach."""
    pending_damage: list[PendingDamage] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    """Between ticks it is empty, but for those of the opening."""
    firings: list[Firing] = field(default_factory=list)
    wrecks: dict[Entity, Wreck] = field(default_factory=dict)
