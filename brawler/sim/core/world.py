"""The whole state of a match: one insertion-ordered dict for each kind of component."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec import Struct

from brawler.protocol.command import IDLE, Command
from brawler.protocol.events import EntityRef, Event
from brawler.protocol.rng import Rng
from brawler.protocol.units import Entity, Vec, ticks
from brawler.rules.arenas import Ground
from brawler.rules.fighters import FighterClass
from brawler.rules.modes import ModeRules
from brawler.rules.root import Rules
from brawler.rules.things import Thing
from brawler.sim.core.arena import ArenaIndex
from brawler.sim.core.components import (
    NATURE,
    Body,
    Creature,
    Fighter,
    Hunter,
    MissileState,
    NestState,
    Owner,
    PendingDamage,
    Pickup,
    Player,
    SelfHealState,
    TrapState,
    Vitals,
    Wreck,
)


@dataclass(slots=True)
class World:
    """Fields that are left out of the repr are not state: see snapshot.py."""

    rules: Rules = field(repr=False)
    arena: ArenaIndex = field(repr=False)
    rng: Rng = field(repr=False)
    mode: str
    tick: int = 0
    last_entity: Entity = 0
    next_powerup: int = 0
    closing_since: int | None = None
    mode_state: Struct | None = None
    ended_at: int | None = None
    winners: tuple[int, ...] = ()
    players: dict[int, Player] = field(default_factory=dict)
    pending_damage: list[PendingDamage] = field(default_factory=list)
    wrecks: dict[Entity, Wreck] = field(default_factory=dict)

    bodies: dict[Entity, Body] = field(default_factory=dict)
    owners: dict[Entity, Owner] = field(default_factory=dict)
    vitals: dict[Entity, Vitals] = field(default_factory=dict)
    fighters: dict[Entity, Fighter] = field(default_factory=dict)
    things: dict[Entity, str] = field(default_factory=dict)
    missiles: dict[Entity, MissileState] = field(default_factory=dict)
    traps: dict[Entity, TrapState] = field(default_factory=dict)
    creatures: dict[Entity, Creature] = field(default_factory=dict)
    expiries: dict[Entity, int] = field(default_factory=dict)
    concealers: dict[Entity, None] = field(default_factory=dict)
    pulses: dict[Entity, None] = field(default_factory=dict)
    remotes: dict[Entity, None] = field(default_factory=dict)
    nests: dict[Entity, NestState] = field(default_factory=dict)
    pickups: dict[Entity, Pickup] = field(default_factory=dict)
    hunters: dict[Entity, Hunter] = field(default_factory=dict)
    lures: dict[Entity, None] = field(default_factory=dict)
    self_heals: dict[Entity, SelfHealState] = field(default_factory=dict)
    enemies: dict[Entity, str] = field(default_factory=dict)
    """Those that a mode has sent against the party, each with its id in enemies.yaml."""
    tints: dict[Entity, str] = field(default_factory=dict)

    commands: Mapping[Entity, Command] = field(default_factory=dict, repr=False)
    events: list[Event] = field(default_factory=list, repr=False)

    def create(self, body: Body, owner: Owner = NATURE) -> Entity:
        self.last_entity += 1
        self.bodies[self.last_entity] = body
        self.owners[self.last_entity] = owner
        return self.last_entity

    def new_id(self) -> Entity:
        """For something that is shown, but has no body."""
        self.last_entity += 1
        return self.last_entity

    def destroy(self, entity: Entity) -> None:
        self.arena.remove(entity)
        for store in (
            self.bodies,
            self.owners,
            self.vitals,
            self.fighters,
            self.things,
            self.missiles,
            self.traps,
            self.creatures,
            self.expiries,
            self.concealers,
            self.pulses,
            self.remotes,
            self.nests,
            self.pickups,
            self.hunters,
            self.lures,
            self.self_heals,
            self.enemies,
            self.tints,
        ):
            store.pop(entity, None)

    @property
    def fight_tick(self) -> int:
        """Ticks since the fight began; negative in the countdown."""
        return self.tick - ticks(self.rules.match.countdown)

    @property
    def mode_rules(self) -> ModeRules:
        return self.rules.modes[self.mode]

    def command_of(self, entity: Entity) -> Command:
        return self.commands.get(entity, IDLE)

    def class_of(self, entity: Entity) -> FighterClass:
        return self.rules.classes[self.fighters[entity].class_id]

    def thing_of(self, entity: Entity) -> Thing:
        return self.rules.things[self.things[entity]]

    def player_of(self, owner: Owner) -> Player | None:
        return None if owner.seat is None else self.players[owner.seat]

    def fighter_of(self, owner: Owner) -> Entity | None:
        """The fighter behind something, while it lives."""
        return owner.fighter if owner.fighter in self.fighters else None

    def ground_at(self, at: Vec) -> Ground:
        """The point must be inside the arena."""
        return self.arena.grounds[int(at.imag)][int(at.real)]

    def look_of(self, entity: Entity) -> str:
        if entity in self.fighters:
            return self.class_of(entity).look
        if entity in self.pickups:
            return self.rules.powerups[self.pickups[entity].powerup].icon
        return self.thing_of(entity).look

    def ref(self, entity: Entity) -> EntityRef:
        body = self.bodies[entity]
        return EntityRef(
            entity, self.owners[entity].seat, self.look_of(entity), body.at, body.facing
        )

    def emit(self, event: Event) -> None:
        self.events.append(event)
