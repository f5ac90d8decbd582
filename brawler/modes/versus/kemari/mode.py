"""Goals, kick-offs, and where each player should be."""

import math
from collections.abc import Iterator

from brawler.modes.placing import free_spot, standing
from brawler.modes.score_mode import ScoreState
from brawler.modes.signs import reserve_ids
from brawler.modes.two_teams import TwoTeamMode
from brawler.modes.versus.kemari.ball import LOOK, Ball, play_ball
from brawler.modes.versus.kemari.rules import KemariRules
from brawler.protocol.events.base import EntityEvent
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import ModeHud
from brawler.protocol.perception import Goal, Intent
from brawler.protocol.portable_math import length
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import Entity, Vec, ticks, unit
from brawler.sim.core.world import World
from brawler.sim.physics.motion import is_firm

_DEPTH = 0.3
"""The goal line is so far out from its landmark."""
_OFF_THE_LINE, _WIDE = 2.0, 3.0
_WITHIN_A_SWING, _INSIDE_THE_POST = 2.5, 0.7


class GoalScored(EntityEvent):
    """It bears the colour of the team that scored."""


class KickedOff(EntityEvent):
    """The ball was put into play."""


class KemariState(ScoreState):
    goals: Entity
    ball: Ball
    kick_off_at: int | None = None


class Kemari(TwoTeamMode[KemariRules, KemariState]):
    schema, state_type = KemariRules, KemariState
    usual_hud = ModeHud(whole_arena=True)

    def create_state(self, world: World, setup: MatchSetup) -> KemariState:
        return KemariState(reserve_ids(world, 2), Ball(world.new_id(), self._centre(world)))

    def update(self, world: World) -> None:
        state = self.state(world)
        if state.kick_off_at is None:
            play_ball(world, self.rules(world), state.ball)
            self._judge(world, state)
        elif world.tick >= state.kick_off_at:
            state.ball, state.kick_off_at = Ball(state.ball.id, self._centre(world)), None
            self.line_up(world)
            for litter in [it for it in world.things if world.bodies[it].born]:
                world.destroy(litter)
            world.emit(KickedOff(state.ball.ref))
        super().update(world)

    def _judge(self, world: World, state: KemariState) -> None:
        rules, ball = self.rules(world), state.ball
        for side in (0, 1):
            offset = (ball.at - self.home(world, side)) / self._outward(world, side)
            if offset.real < _DEPTH and math.fabs(offset.imag) < rules.mouth:
                for team in dict.fromkeys(it.team for it in self.side(world, 1 - side)):
                    self.award(world, team)
                world.emit(GoalScored(ball.ref._replace(seat=self.colour_of(world, 1 - side))))
                ball.velocity, state.kick_off_at = 0j, world.tick + ticks(rules.kick_off)
        if length(ball.velocity) < rules.roll and not is_firm(world, ball.at):
            ball.at = free_spot(world, ball.at)

    def _centre(self, world: World) -> Vec:
        return free_spot(world, (self.home(world, 0) + self.home(world, 1)) / 2)

    def _outward(self, world: World, side: int) -> Vec:
        return unit(self.home(world, 1 - side) - self.home(world, side), 1)

    def _opening(self, world: World, side: int) -> Vec:
        """The corner of that side's goal whose line is farthest from its players."""
        home, ball = self.home(world, side), self.state(world).ball.at
        post = self._outward(world, side) * 1j * self.rules(world).mouth * _INSIDE_THE_POST
        keepers = [world.bodies[it.entity].at for it in self.side(world, side) if it.entity]

        def room(corner: Vec) -> float:
            offsets = [(at - ball) / unit(corner - ball, 1) for at in keepers]
            return min([math.fabs(it.imag) for it in offsets if it.real > 0], default=0)

        return max((home + post, home - post), key=room) if keepers else home

    def entity_views(self, world: World) -> Iterator[EntityView]:
        state, rules = self.state(world), self.rules(world)
        for side in (0, 1):
            home, way = self.home(world, side), self._outward(world, side)
            seat = self.colour_of(world, side)
            yield EntityView(state.goals + side, "kemari_goal", home, way, rules.mouth, seat=seat)
        ball = state.ball
        pose = "hot" if length(ball.velocity) > rules.hot else "idle"
        yield EntityView(ball.id, LOOK, ball.at, ball.ref.facing, rules.radius, pose)

    def goals(self, world: World, entity: Entity) -> tuple[Goal, ...]:
        """The nearest plays the ball, the hindmost keeps goal, and the rest wait for a pass."""
        state, team = self.state(world), world.owners[entity].team
        side, ball = self.side_of(world, team), state.ball
        home, away = self.home(world, side), self.home(world, 1 - side)
        mates = {it: world.bodies[it].at for player, it in standing(world) if player.team == team}
        if state.kick_off_at is not None or entity not in mates:
            return (Goal(Intent.GO, world.bodies[entity].at, radius=1),)
        nearest = min(mates, key=lambda it: length(mates[it] - ball.at))
        if nearest == entity or length(mates[entity] - ball.at) < _WITHIN_A_SWING:
            radius, aim = self.rules(world).radius, self._opening(world, 1 - side)
            return (Goal(Intent.BAT, ball.at, radius=radius, aim=aim, velocity=ball.velocity),)
        del mates[nearest]
        rank = sorted(mates, key=lambda it: length(mates[it] - home)).index(entity)
        if rank == 0 and (len(mates) > 1 or length(ball.at - home) < length(ball.at - away)):
            return (Goal(Intent.GO, home + unit(ball.at - home) * _OFF_THE_LINE, radius=0.6),)
        wing = self._outward(world, side) * (1j if rank % 2 else -1j) * _WIDE
        return (Goal(Intent.GUARD, (ball.at + away) / 2 + wing, radius=1.5),)
