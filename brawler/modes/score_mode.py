"""What the modes with a score share: endless lives, a target, a clock and sudden death."""

import math
from typing import TypeVar

from msgspec import Struct, field

from brawler.protocol.events.match import Eliminated, SuddenDeath
from brawler.protocol.hud import Counter
from brawler.protocol.portable_math import total
from brawler.protocol.setup import Result
from brawler.rules.modes import TargetRules
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.entities.things import wreck
from brawler.sim.mode import Mode, OwnRules, members
from brawler.sim.physics.safe_zone import begin_closing


class ScoreState(Struct, gc=False, kw_only=True):
    sudden_death: bool = False
    awarded: dict[int, int] = field(default_factory=dict)
    """By team."""


State = TypeVar("State", bound=ScoreState)


class ScoreMode(Mode[OwnRules, State]):
    """In sudden death only the tied teams fight on, with no respawns, as the arena closes in."""

    def earned(self, world: World, team: int) -> float:
        """What a team has scored by the mode's own goal."""
        return self.state(world).awarded.get(team, 0)

    def award(self, world: World, team: int, points: int = 1) -> None:
        """No score goes under 0."""
        awarded = self.state(world).awarded
        awarded[team] = max(0, awarded.get(team, 0) + points)

    def target(self, world: World) -> float:
        """The score that ends the match early, or 0 if none does."""
        own = world.mode_rules
        return own.target_for(len(world.players)) if isinstance(own, TargetRules) else 0

    def score(self, world: World, team: int) -> float:
        return self.earned(world, team) + total([player.points for player in members(world, team)])

    def update(self, world: World) -> None:
        if (
            self.state(world).sudden_death
            or not self._is_due(world)
            or len(leaders := self._leaders(world)) < 2
        ):
            return
        self.state(world).sudden_death = True
        world.emit(SuddenDeath())
        begin_closing(world)
        for player in world.players.values():
            if player.team not in leaders:
                if player.entity:
                    world.emit(Eliminated(world.ref(player.entity)))
                    wreck(world, player.entity, 1)
                player.entity, player.respawn_at, player.out_at = None, None, world.tick

    def survives_death(self, world: World, player: Player) -> bool:
        return not self.state(world).sudden_death

    def winning_teams(self, world: World) -> list[int] | None:
        if not self._is_due(world):
            return None
        if len(leaders := self._leaders(world)) == 1:
            return leaders
        standing = {player.team for player in world.players.values() if player.out_at is None}
        return sorted(standing) if len(standing) < 2 else None

    def counters(self, world: World, player: Player) -> tuple[Counter, ...]:
        return (
            Counter("score", int(self.score(world, player.team)), math.ceil(self.target(world))),
        )

    def finish(self, world: World, result: Result) -> Result:
        standings = (
            each._replace(score=int(self.score(world, world.players[each.seat].team)))
            for each in result.standings
        )
        return result._replace(standings=tuple(standings))

    def _is_due(self, world: World) -> bool:
        if self.is_time_up(world):
            return True
        target = self.target(world)
        return bool(target) and max(self._scores(world).values()) >= target

    def _leaders(self, world: World) -> list[int]:
        scores = self._scores(world)
        best = max(scores.values())
        return [team for team, score in scores.items() if score == best]

    def _scores(self, world: World) -> dict[int, float]:
        teams = dict.fromkeys([player.team for player in world.players.values()])
        return {team: self.score(world, team) for team in teams}
