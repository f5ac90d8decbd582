"""The whole state of a match: one insertion-ordered dict for each kind of component."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from brawler.protocol.command import IDLE, Command
from brawler.protocol.events import Event, Subject
from brawler.protocol.units import Entity, Vec, ticks
from brawler.rules.arenas import Ground
from brawler.rules.fighters import FighterClass
from brawler.rules.root import Rules
from brawler.rules.things import Thing
from brawler.sim.core.arena import Land
from brawler.sim.core.components import (
    NATURE,
    Body,
    Breather,
    Brood,
    Creature,
    Fighter,
    Flight,
    Hunter,
    Pickup,
    Player,
    Prize,
    Side,
    Snare,
    Vitals,
    Wound,
    Wreck,
)
from brawler.sim.village.state import Run


@dataclass(slots=True)
class World:
    """Fields that are left out of the repr are not state: see snapshot.py."""

    rules: Rules = field(repr=False)
    land: Land = field(repr=False)
    dice: Random = field(repr=False)
    mode: str
    tick: int = 0
    last_entity: Entity = 0
    next_powerup: int = 0
    closing_since: int | None = None
    sudden_death: bool = False
    prize: Prize | None = None
    held: dict[int, int] = field(default_factory=dict)
    """The ticks for which each team has held the prize."""
    run: Run | None = None
    """In the village."""
    ended_at: int | None = None
    winners: tuple[int, ...] = ()
    players: dict[int, Player] = field(default_factory=dict)
    wounds: list[Wound] = field(default_factory=list)
    wrecks: dict[Entity, Wreck] = field(default_factory=dict)

    bodies: dict[Entity, Body] = field(default_factory=dict)
    sides: dict[Entity, Side] = field(default_factory=dict)
    vitals: dict[Entity, Vitals] = field(default_factory=dict)
    fighters: dict[Entity, Fighter] = field(default_factory=dict)
    things: dict[Entity, str] = field(default_factory=dict)
    flights: dict[Entity, Flight] = field(default_factory=dict)
    snares: dict[Entity, Snare] = field(default_factory=dict)
    creatures: dict[Entity, Creature] = field(default_factory=dict)
    expiries: dict[Entity, int] = field(default_factory=dict)
    veils: dict[Entity, None] = field(default_factory=dict)
    pulses: dict[Entity, None] = field(default_factory=dict)
    remotes: dict[Entity, None] = field(default_factory=dict)
    broods: dict[Entity, Brood] = field(default_factory=dict)
    pickups: dict[Entity, Pickup] = field(default_factory=dict)
    hunters: dict[Entity, Hunter] = field(default_factory=dict)
    lures: dict[Entity, None] = field(default_factory=dict)
    breathers: dict[Entity, Breather] = field(default_factory=dict)
    foes: dict[Entity, str] = field(default_factory=dict)
    """Those that a mode has sent against the party, each with its id among the raiders."""
    tints: dict[Entity, str] = field(default_factory=dict)

    commands: Mapping[Entity, Command] = field(default_factory=dict, repr=False)
    events: list[Event] = field(default_factory=list, repr=False)

    def create(self, body: Body, side: Side = NATURE) -> Entity:
        self.last_entity += 1
        self.bodies[self.last_entity] = body
        self.sides[self.last_entity] = side
        return self.last_entity

    def new_id(self) -> Entity:
        """For something that is shown, but has no body."""
        self.last_entity += 1
        return self.last_entity

    def destroy(self, entity: Entity) -> None:
        self.land.remove(entity)
        for store in (
            self.bodies,
            self.sides,
            self.vitals,
            self.fighters,
            self.things,
            self.flights,
            self.snares,
            self.creatures,
            self.expiries,
            self.veils,
            self.pulses,
            self.remotes,
            self.broods,
            self.pickups,
            self.hunters,
            self.lures,
            self.breathers,
            self.foes,
            self.tints,
        ):
            store.pop(entity, None)

    @property
    def fight_tick(self) -> int:
        """Ticks since the fight began; negative in the countdown."""
        return self.tick - ticks(self.rules.match.countdown)

    def command_of(self, entity: Entity) -> Command:
        return self.commands.get(entity, IDLE)

    def class_of(self, entity: Entity) -> FighterClass:
        return self.rules.classes[self.fighters[entity].class_id]

    def thing_of(self, entity: Entity) -> Thing:
        return self.rules.things[self.things[entity]]

    def player_of(self, side: Side) -> Player | None:
        return None if side.seat is None else self.players[side.seat]

    def owner_of(self, side: Side) -> Entity | None:
        """The fighter behind something, while it lives."""
        return side.fighter if side.fighter in self.fighters else None

    def ground_at(self, at: Vec) -> Ground:
        """The point must be inside the arena."""
        return self.land.grounds[int(at.imag)][int(at.real)]

    def look_of(self, entity: Entity) -> str:
        if entity in self.fighters:
            return self.class_of(entity).look
        if entity in self.pickups:
            return self.rules.powerups[self.pickups[entity].powerup].icon
        return self.thing_of(entity).look

    def subject(self, entity: Entity) -> Subject:
        body = self.bodies[entity]
        return Subject(entity, self.sides[entity].seat, self.look_of(entity), body.at, body.facing)

    def emit(self, event: Event) -> None:
        self.events.append(event)
