"""The statue chants, turns and watches. Whoever it sees move, or be moved, starts again."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated, NamedTuple

from brawler.datafile.schema import Range
from brawler.modes.harmless import spare_lives
from brawler.modes.placing import put, standing
from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.protocol.events.base import EntityEvent, EntityRef
from brawler.protocol.events.powers import Teleported
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import ModeHud
from brawler.protocol.perception import Goal, Intent
from brawler.protocol.portable_math import length
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import TICK_RATE, Entity, Vec, ticks
from brawler.rules.field_types import Interval, Radius, Span, Speed
from brawler.rules.modes import TIME, Option, TargetRules
from brawler.sim.combat.stances import is_uninterruptible
from brawler.sim.core.components import Stance
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.spatial.collision import SIGHT

_LOOK = "daruma_statue"
_SYLLABLES = 5


class Gaze(StrEnum):
    AWAY = auto()
    TURNING = auto()
    WATCHING = auto()


class StatueChanted(EntityEvent):
    """A syllable. There are always as many, so their pace tells when it will turn."""


class StatueTurned(EntityEvent):
    """The statue turned to look."""


class StatueLookedAway(EntityEvent):
    """The statue turned its back."""


class SeenMoving(EntityEvent):
    """The statue saw it move."""


class StatueTouched(EntityEvent):
    """It reached the statue."""


class DarumaRules(TargetRules):
    target: Annotated[int, Range(1, 99, "touches")]
    chant: Span
    """Seconds for which it looks away."""
    turn: Interval
    watch: Span
    stir: Speed
    """Anything slower counts as still."""
    reach: Radius

    options = (Option("target", "Touches to win", (1, 2, 3, 5)), TIME)
    landmarks = ("finish",)


class Watch(NamedTuple):
    """What a bot is told: the gaze, the ticks that it has lasted, and whether it is in cover."""

    gaze: Gaze
    age: int
    covered: bool


class DarumaState(ScoreState):
    id: Entity
    starts: dict[int, Vec]
    gaze: Gaze = Gaze.WATCHING
    since: int = 0
    until: int = 0


class Daruma(ScoreMode[DarumaRules, DarumaState]):
    schema, state_type = DarumaRules, DarumaState
    usual_hud = ModeHud(whole_arena=True, harmless=True)

    def create_state(self, world: World, setup: MatchSetup) -> DarumaState:
        starts = {player.seat: world.bodies[entity].at for player, entity in standing(world)}
        return DarumaState(world.new_id(), starts)

    def begin(self, world: World, setup: MatchSetup) -> None:
        """Side by side, in the lanes that are nearest."""
        starts, statue = self.state(world).starts, self._statue(world)
        lanes = sorted(world.arena.layout.spawns, key=lambda at: length(at - statue))
        runners = list(standing(world))
        world.rng.shuffle(runners)
        for place, (player, entity) in enumerate(runners):
            starts[player.seat] = lanes[place % len(lanes)]
            put(world, entity, starts[player.seat], statue)

    def react(self, world: World) -> None:
        spare_lives(world, 1)

    def update(self, world: World) -> None:
        state, rules = self.state(world), self.rules(world)
        if not state.sudden_death:
            self._chant(world, state)
        for player, entity in standing(world) if not state.sudden_death else ():
            if state.gaze is Gaze.WATCHING and self._is_seen_moving(world, entity):
                world.emit(SeenMoving(world.ref(entity)))
                self._send_back(world, player, entity)
            elif length(world.bodies[entity].at - self._statue(world)) <= rules.reach:
                self.award(world, player.team)
                world.emit(StatueTouched(world.ref(entity)))
                if self.score(world, player.team) < self.target(world):
                    self._send_back(world, player, entity)
        super().update(world)

    def _chant(self, world: World, state: DarumaState) -> None:
        rules, ref = self.rules(world), EntityRef(state.id, None, _LOOK, self._statue(world), -1)
        if world.tick >= state.until:
            if state.gaze is Gaze.AWAY:
                state.gaze, seconds = Gaze.TURNING, rules.turn
                world.emit(StatueTurned(ref))
            elif state.gaze is Gaze.TURNING:
                state.gaze, seconds = Gaze.WATCHING, rules.watch.roll(world.rng)
            else:
                state.gaze, seconds = Gaze.AWAY, rules.chant.roll(world.rng)
                world.emit(StatueLookedAway(ref))
            state.since, state.until = world.tick, world.tick + max(1, ticks(seconds))
        elif state.gaze is Gaze.AWAY:
            beat = (state.until - state.since) // (_SYLLABLES + 1) + 1
            if (world.tick - state.since) % beat == 0:
                world.emit(StatueChanted(ref))

    def _is_seen_moving(self, world: World, entity: Entity) -> bool:
        """A blow that began in time may be finished, so the last moment is the one for a shove."""
        body, fighter = world.bodies[entity], world.fighters[entity]
        moves = length(body.velocity + body.shove) * TICK_RATE > self.rules(world).stir
        has_begun = fighter.stance in (Stance.STRIKE, Stance.THROW) and not (
            fighter.clock or fighter.stop
        )
        is_special = is_uninterruptible(world, entity)  # Some carry their striker a long way.
        return (moves or has_begun or is_special) and not self._is_covered(world, entity)

    def _is_covered(self, world: World, entity: Entity) -> bool:
        return bool(world.arena.space.between(self._statue(world), world.bodies[entity].at, SIGHT))

    def _send_back(self, world: World, player: Player, entity: Entity) -> None:
        who = world.ref(entity)
        put(world, entity, self.spawn_spot(world, player), self._statue(world))
        world.emit(Teleported(who, world.bodies[entity].at))

    def _statue(self, world: World) -> Vec:
        return world.arena.layout.landmarks["finish"]

    def spawn_spot(self, world: World, player: Player) -> Vec:
        return self.state(world).starts.get(player.seat, world.arena.layout.spawns[0])

    def entity_views(self, world: World) -> Iterator[EntityView]:
        state = self.state(world)
        phase = min(1, (world.tick - state.since) / max(1, state.until - state.since))
        yield EntityView(state.id, _LOOK, self._statue(world), -1, 0.9, state.gaze.value, phase)

    def goals(self, world: World, entity: Entity) -> tuple[Goal, ...]:
        return () if self.state(world).sudden_death else (Goal(Intent.GO, self._statue(world)),)

    def briefing(self, world: World, entity: Entity) -> Watch | None:
        if (state := self.state(world)).sudden_death:
            return None
        return Watch(state.gaze, world.tick - state.since, self._is_covered(world, entity))
