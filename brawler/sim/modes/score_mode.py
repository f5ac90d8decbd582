"""What the modes with a score share: endless lives, a target, a clock and sudden death."""

from abc import abstractmethod

from brawler.protocol.events import Eliminated, SuddenDeath
from brawler.protocol.frame import Meter
from brawler.protocol.units import ticks
from brawler.sim.core.components import Player
from brawler.sim.core.world import World
from brawler.sim.entities.things import wreck
from brawler.sim.modes.base import Mode
from brawler.sim.physics.safe_zone import begin_closing


class ScoreMode(Mode):
    """In sudden death only the tied teams fight on, with no respawns, as the arena closes in."""

    @abstractmethod
    def target(self, world: World) -> float:
        """The score that ends the match early, or 0 if none does."""

    def update(self, world: World) -> None:
        if (
            world.sudden_death
            or not self._is_due(world)
            or len(leaders := self._leaders(world)) < 2
        ):
            return
        world.sudden_death = True
        world.emit(SuddenDeath())
        begin_closing(world)
        for player in world.players.values():
            if player.team not in leaders:
                if player.entity:
                    world.emit(Eliminated(world.ref(player.entity)))
                    wreck(world, player.entity, 1)
                player.entity, player.respawn_at, player.out_at = None, None, world.tick

    def survives_death(self, world: World, player: Player) -> bool:
        return not world.sudden_death

    def winning_teams(self, world: World) -> list[int] | None:
        if not self._is_due(world):
            return None
        if len(leaders := self._leaders(world)) == 1:
            return leaders
        standing = {player.team for player in world.players.values() if player.out_at is None}
        return sorted(standing) if len(standing) < 2 else None

    def meters(self, world: World, player: Player) -> dict[str, Meter]:
        return {"score": Meter(int(self.score(world, player.team)), self.target(world))}

    def _is_due(self, world: World) -> bool:
        if world.fight_tick >= ticks(self.time_limit(world)):
            return True
        target = self.target(world)
        return bool(target) and max(self._scores(world).values()) >= target

    def _leaders(self, world: World) -> list[int]:
        scores = self._scores(world)
        best = max(scores.values())
        return [team for team, score in scores.items() if score == best]

    def _scores(self, world: World) -> dict[int, float]:
        return {player.team: self.score(world, player.team) for player in world.players.values()}
