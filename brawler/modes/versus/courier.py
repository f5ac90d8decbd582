"""A race through numbered gates, in order. The fallen go on from their last gate."""

from collections.abc import Iterator
from itertools import count, takewhile
from typing import Annotated

from msgspec import field

from brawler.datafile.schema import Range
from brawler.modes.placing import put, standing
from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.modes.signs import pointer, reserve_ids
from brawler.protocol.events.base import EntityEvent
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import ModeHud
from brawler.protocol.perception import Goal, Intent
from brawler.protocol.portable_math import length
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import MOST_SEATS, Entity, Vec
from brawler.rules.field_types import Radius
from brawler.rules.modes import TIME, Option, TargetRules
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.mode import members

_MOST_GATES, _PENNANTS_APART, _ON_THE_BEAM = 8, 0.45, -2.2j


class GatePassed(EntityEvent):
    """It ran through its next gate."""


class LastLapBegan(EntityEvent):
    """For the first who gets there."""


class CourierRules(TargetRules):
    laps: Annotated[int, Range(1, 20)]
    radius: Radius
    """Of a gate."""

    options = (Option("laps", "Laps", (1, 2, 3, 4, 5, 7)), TIME)
    landmarks = ("gate_1", "gate_2", "gate_3")
    roles = ("trailing",)


class CourierState(ScoreState):
    signs: Entity
    gates: tuple[Vec, ...]
    passed: dict[int, int] = field(default_factory=dict)
    """By seat."""


class Courier(ScoreMode[CourierRules, CourierState]):
    schema, state_type = CourierRules, CourierState
    usual_hud = ModeHud(whole_arena=True)

    def create_state(self, world: World, setup: MatchSetup) -> CourierState:
        marks = world.arena.layout.landmarks
        names = takewhile(marks.__contains__, (f"gate_{number}" for number in count(1)))
        gates = tuple(marks[name] for name in names)[:_MOST_GATES]
        return CourierState(reserve_ids(world, 2 * MOST_SEATS + len(gates)), gates)

    def begin(self, world: World, setup: MatchSetup) -> None:
        """From the front of the grid, in an order that owes nothing to the seats."""
        first, runners = self.state(world).gates[0], [entity for _, entity in standing(world)]
        grid = sorted(world.arena.layout.spawns, key=lambda at: length(at - first))
        world.rng.shuffle(runners)
        for place, entity in enumerate(runners):
            put(world, entity, grid[place % len(grid)], first)

    def update(self, world: World) -> None:
        state, radius = self.state(world), self.rules(world).radius
        for player, entity in standing(world) if not state.sudden_death else ():
            if length(world.bodies[entity].at - self._next_gate(world, player.seat)) <= radius:
                best, passed = self._best(world), state.passed.get(player.seat, 0) + 1
                state.passed[player.seat] = passed
                world.emit(GatePassed(world.ref(entity)))
                if passed > best and passed == self.target(world) - len(state.gates) > 1:
                    world.emit(LastLapBegan(world.ref(entity)))
        super().update(world)

    def _next_gate(self, world: World, seat: int, back: int = 0) -> Vec:
        state = self.state(world)
        return state.gates[(state.passed.get(seat, 0) - back) % len(state.gates)]

    def _best(self, world: World) -> int:
        return max(self.state(world).passed.values(), default=0)

    def spawn_spot(self, world: World, player: Player) -> Vec:
        if self.state(world).passed.get(player.seat):
            return self._next_gate(world, player.seat, back=1)
        return world.rng.choice(world.arena.layout.spawns)

    def earned(self, world: World, team: int) -> float:
        return max([self.state(world).passed.get(it.seat, 0) for it in members(world, team)])

    def target(self, world: World) -> float:
        """The first gate is the finish too."""
        laps = self.rules(world).target_for(len(world.players))
        return laps * len(self.state(world).gates) + 1

    def roles(self, world: World, player: Player) -> tuple[str, ...]:
        return ("trailing",) * (self.state(world).passed.get(player.seat, 0) < self._best(world))

    def entity_views(self, world: World) -> Iterator[EntityView]:
        state, radius = self.state(world), self.rules(world).radius
        for number, at in enumerate(state.gates):
            gate = state.signs + 2 * MOST_SEATS + number
            yield EntityView(gate, "race_gate", at, 1, radius, stage=number)
        for place, player in enumerate(world.players.values()):
            gate_at, sign = self._next_gate(world, player.seat), state.signs + 2 * player.seat
            aside = (place - (len(world.players) - 1) / 2) * _PENNANTS_APART
            yield EntityView(
                sign, "race_pennant", gate_at + aside + _ON_THE_BEAM, 1, 0.2, seat=player.seat
            )
            if player.entity:
                yield from pointer(world, player.entity, sign + 1, gate_at)

    def goals(self, world: World, entity: Entity) -> tuple[Goal, ...]:
        seat = world.owners[entity].seat
        return () if seat is None else (Goal(Intent.FETCH, self._next_gate(world, seat)),)
