"""All stand still. At the bell each may cut down one who has not drawn; too soon is a foul."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import field

from brawler.modes.harmless import slay, spare_lives
from brawler.modes.placing import put, standing
from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.modes.signs import reserve_ids
from brawler.modes.versus.iai.rules import CUT, IaiRules
from brawler.protocol.command import Action
from brawler.protocol.events.base import EntityEvent, EntityRef
from brawler.protocol.events.combat import Clashed
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import ModeHud
from brawler.protocol.portable_math import heading, length
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import Entity, Vec, dot, ticks, unit
from brawler.sim.combat import statuses
from brawler.sim.combat.stances import begin_strike
from brawler.sim.core.components import Swing
from brawler.sim.core.players import Player
from brawler.sim.core.world import World

BELL = "iai_bell"
_SHOWN_FOR, _CLEAR_OF_THE_BELL = 48, 30
_SQUASH, _PAST = 0.66, 1.3
_DRAWING = frozenset({Action.MELEE, Action.THROW, Action.DASH, Action.SPECIAL})


class BoutBegan(EntityEvent):
    """The fighters took their stances."""


class BellRang(EntityEvent):
    """The true signal to draw."""


class FalseSignal(EntityEvent):
    """Its look says which."""


class DrewEarly(EntityEvent):
    """It drew before the bell."""


class DrewFirst(EntityEvent):
    """It was the first to draw after the bell."""


class DrawCut(EntityEvent):
    """It is about the victim, and faces the way of the cut."""


class Signal(NamedTuple):
    """What a bot is told: the look of the last signal, and its tick."""

    look: str
    since: int


class IaiState(ScoreState):
    signs: Entity
    places: dict[int, Vec]
    bell_at: int = 0
    next_false: int = 0
    signal: Signal = Signal("", 0)
    signal_at: Vec = 0j
    drawn: list[int] = field(default_factory=list)
    fouled: list[int] = field(default_factory=list)


class Iai(ScoreMode[IaiRules, IaiState]):
    schema, state_type = IaiRules, IaiState
    usual_hud = ModeHud(whole_arena=True, harmless=True)

    def create_state(self, world: World, setup: MatchSetup) -> IaiState:
        seats, places = list(world.players), {}
        for place, seat in enumerate(seats):
            way = heading(180 + 360 * (place + (len(seats) > 2) / 2) / len(seats))
            ring = complex(way.real, way.imag * _SQUASH) * self.rules(world).circle
            places[seat] = self._centre(world) + ring
        return IaiState(reserve_ids(world, 2), places)

    def begin(self, world: World, setup: MatchSetup) -> None:
        self._begin_bout(world, world.tick - world.fight_tick)

    def prepare(self, world: World) -> None:
        """The sticks only choose a victim. A tie for the match is fought out in the usual way."""
        state = self.state(world)
        if state.sudden_death or world.ended_at is not None:
            return
        commands, world.commands, drawing = world.commands, {}, []
        for player, entity in standing(world):
            command, body = commands.get(entity), world.bodies[entity]
            if command and player.seat not in (*state.drawn, *state.fouled):
                body.facing = unit(command.aim or command.move, body.facing)
                drawing += [(player, entity)] * bool(command.pressed & _DRAWING)
        if world.tick > state.bell_at:
            self._cut(world, drawing)
            return
        for player, entity in drawing:
            state.fouled.append(player.seat)
            lasts = state.bell_at - world.tick + ticks(self.rules(world).window)
            world.vitals[entity].unholdable_until = 0
            statuses.afflict(world, entity, self.rules(world).foul, lasts)
            world.emit(DrewEarly(world.ref(entity)))

    def _cut(self, world: World, drawing: list[tuple[Player, Entity]]) -> None:
        """Of those who draw in one tick, none can cut another."""
        state, is_first = self.state(world), not self.state(world).drawn
        state.drawn += [player.seat for player, _ in drawing]
        world.rng.shuffle(drawing)
        for player, entity in drawing:
            body, undrawn = world.bodies[entity], self._undrawn(world, player)
            if not undrawn:
                _flourish(world, entity)
                world.emit(Clashed(world.ref(entity)))
                continue
            ways = {each: world.bodies[each].at - body.at for each in undrawn}
            victim = max(
                ways, key=lambda it: dot(unit(ways[it]), body.facing) - length(ways[it]) / 99
            )
            way, beyond = unit(ways[victim], 1), world.bodies[victim].at
            state.drawn.append(world.owners[victim].seat or 0)
            put(world, entity, beyond + way * _PAST, beyond + way * 2 * _PAST)
            _flourish(world, entity)
            slay(world, victim, world.owners[entity], CUT, way)
            self.award(world, player.team, 1 + self.rules(world).first * is_first)
            world.emit(DrawCut(world.ref(victim)._replace(facing=way, seat=player.seat)))
            if is_first:
                world.emit(DrewFirst(world.ref(entity)))

    def _undrawn(self, world: World, cutter: Player) -> list[Entity]:
        drawn = self.state(world).drawn
        return [
            it
            for each, it in standing(world)
            if each.team != cutter.team and each.seat not in drawn
        ]

    def react(self, world: World) -> None:
        """Whoever dies in flames takes nobody along."""
        spare_lives(world, 1, but=CUT)

    def update(self, world: World) -> None:
        if not self.state(world).sudden_death:
            self._run_bout(world)
        super().update(world)

    def _run_bout(self, world: World) -> None:
        state, rules = self.state(world), self.rules(world)
        ends_at = state.bell_at + ticks(rules.window)
        if world.tick >= ends_at:
            self._begin_bout(world, world.tick)
            world.emit(BoutBegan(self._ref(world, BELL)))
        elif world.tick == state.bell_at:
            state.signal = Signal(BELL, world.tick)
            world.emit(BellRang(self._ref(world, BELL)))
        elif (
            state.next_false <= world.tick < state.bell_at - _CLEAR_OF_THE_BELL
            and rules.false_signals
        ):
            state.signal = Signal(world.rng.choice(rules.false_signals), world.tick)
            state.signal_at = self._centre(world) + heading(world.rng.uniform(0, 360)) * 1.6
            state.next_false = world.tick + ticks(rules.false_every.roll(world.rng))
            world.emit(
                FalseSignal(self._ref(world, state.signal.look)._replace(at=state.signal_at))
            )
        for player in world.players.values():
            if player.respawn_at is not None and world.tick < ends_at:
                player.respawn_at = ends_at

    def _begin_bout(self, world: World, now: int) -> None:
        state, rules = self.state(world), self.rules(world)
        state.bell_at = now + 1 + ticks(rules.wait.roll(world.rng))
        state.next_false = now + ticks(rules.false_every.roll(world.rng))
        state.signal, state.drawn, state.fouled = Signal("", now), [], []
        for player, entity in standing(world):
            put(world, entity, state.places[player.seat], self._centre(world))
            statuses.end(world, entity, list(world.vitals[entity].statuses))

    def _centre(self, world: World) -> Vec:
        return world.arena.layout.landmarks["centre"]

    def _ref(self, world: World, look: str) -> EntityRef:
        return EntityRef(self.state(world).signs, None, look, self._centre(world), 1)

    def spawn_spot(self, world: World, player: Player) -> Vec:
        return self.state(world).places[player.seat]

    def entity_views(self, world: World) -> Iterator[EntityView]:
        state = self.state(world)
        (look, since), centre = state.signal, self._centre(world)
        phase = min(1, max(0, world.tick - since) / _SHOWN_FOR)
        pose = "ringing" if look == BELL else "idle"
        yield EntityView(state.signs, BELL, centre, 1, 0.5, pose, phase * (look == BELL))
        if look not in ("", BELL) and phase < 1:
            yield EntityView(state.signs + 1, look, state.signal_at, 1, 0.3, phase=phase)

    def briefing(self, world: World, entity: Entity) -> Signal | None:
        return None if self.state(world).sudden_death else self.state(world).signal


def _flourish(world: World, entity: Entity) -> None:
    """A swing that is already over, and hits nobody."""
    fighter, strike = world.fighters[entity], world.class_of(entity).melee
    begin_strike(world, entity, strike)
    fighter.swing = Swing(strike, spent=True)
    fighter.clock = ticks(world.rules.strikes[strike].windup)
