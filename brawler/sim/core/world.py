"""A match's state, with its rules and all that is worked out from the two."""

from collections.abc import Mapping
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct, field

from brawler.protocol.command import IDLE, Action, Command
from brawler.protocol.events.base import EntityRef, Event
from brawler.protocol.units import Entity, Vec, ticks
from brawler.rules.composing.stats import Stats
from brawler.rules.composing.traits import Trigger
from brawler.rules.fighters import FighterClass
from brawler.rules.maps.arenas import ArenaClosing
from brawler.rules.maps.grounds import Ground
from brawler.rules.modes import ModeRules
from brawler.rules.root import Rules
from brawler.rules.things import Thing
from brawler.sim.core.arena import ArenaIndex
from brawler.sim.core.components import NATURE, Body, Owner
from brawler.sim.core.players import Player
from brawler.sim.core.state import Components, WorldState

_components = attrgetter(*Components.__struct_fields__, "stats", "triggers")


class RulesInForce(NamedTuple):
    """`patches` are those whose rule changes have been laid over the rules that were `loaded`."""

    loaded: Rules
    patches: tuple[str, ...]


class BoundTrigger(NamedTuple):
    """`traits` is a key of `Rules.traits`."""

    traits: str
    name: str
    trigger: Trigger
    cooldown: float


class World(WorldState, kw_only=True):
    rules: Rules
    in_force: RulesInForce
    arena: ArenaIndex
    mode_state: Struct | None = None
    """It is state too, of a type that only the mode knows."""
    stats: dict[Entity, Stats] = field(default_factory=dict)
    """Of every fighter and thing. `traits.stack` keeps these and the `triggers` true."""
    triggers: dict[Entity, dict[str, tuple[BoundTrigger, ...]]] = field(default_factory=dict)
    """By event, for those that have any."""

    # These last for one tick.
    commands: Mapping[Entity, Command] = field(default_factory=dict)
    effect_budget: int = 0
    last_ended: Entity = 0
    """The thing whose `on_end` is running, until it has become another."""
    effects_began: int = 0
    """The work that had been done when the effects that are running began."""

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
        for store in _components(self):
            store.pop(entity, None)

    @property
    def fight_tick(self) -> int:
        """Ticks since the fight began; negative in the countdown."""
        return self.tick - ticks(self.rules.match.countdown)

    @property
    def mode_rules(self) -> ModeRules:
        return self.rules.modes[self.mode]

    @property
    def own_closing(self) -> ArenaClosing:
        return self.rules.arenas[self.arena.arena_id].closing

    def command_of(self, entity: Entity) -> Command:
        return self.commands.get(entity, IDLE)

    def take_press(self, entity: Entity, action: Action) -> None:
        """Later systems do not see it."""
        if action in (command := self.command_of(entity)).pressed:
            rest = command._replace(pressed=command.pressed - {action})
            self.commands = {**self.commands, entity: rest}

    def take_sticks(self, entity: Entity) -> None:
        """Later systems see them at rest."""
        rest = self.command_of(entity)._replace(move=0j, aim=0j)
        self.commands = {**self.commands, entity: rest}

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
        return self.arena.ground_map.ground_at(at)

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
