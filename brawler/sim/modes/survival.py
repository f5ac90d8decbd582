"""The last team with lives left wins."""

import math

from brawler.protocol.frame import Meter
from brawler.protocol.portable_math import total
from brawler.protocol.setup import MatchSetup, Option
from brawler.protocol.units import ticks
from brawler.sim.core.components import Player
from brawler.sim.core.world import World
from brawler.sim.modes.base import TIME, Mode, members
from brawler.sim.physics.safe_zone import begin_closing


class Survival(Mode):
    options = (Option("lives", "Lives", (1, 2, 3, 4, 5, 7, 9)), TIME)

    def begin(self, world: World, setup: MatchSetup) -> None:
        for player in world.players.values():
            player.lives = world.rules.modes.survival.lives

    def update(self, world: World) -> None:
        if world.fight_tick >= ticks(self.time_limit(world)):
            begin_closing(world)

    def survives_death(self, world: World, player: Player) -> bool:
        player.lives -= 1
        return player.lives > 0

    def winning_teams(self, world: World) -> list[int] | None:
        teams = {player.team for player in world.players.values() if player.lives}
        return sorted(teams) if len(teams) < 2 else None

    def score(self, world: World, team: int) -> float:
        return total(player.lives for player in members(world, team))

    def rank(self, world: World, team: int) -> float:
        return max(
            math.inf if player.out_at is None else player.out_at for player in members(world, team)
        )

    def meters(self, world: World, player: Player) -> dict[str, Meter]:
        return {"lives": Meter(player.lives, world.rules.modes.survival.lives)}

    def time_limit(self, world: World) -> float:
        return world.rules.modes.survival.time
