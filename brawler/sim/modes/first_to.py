"""The first team to so many kills wins."""

from brawler.protocol.portable_math import total
from brawler.protocol.setup import Option
from brawler.sim.core.world import World
from brawler.sim.modes.base import TIME, members
from brawler.sim.modes.score_mode import ScoreMode


class FirstTo(ScoreMode):
    options = (Option("kills", "Kills to win", (1, 3, 5, 7, 10, 15, 20, 30)), TIME)

    def score(self, world: World, team: int) -> float:
        return total(player.kills for player in members(world, team))

    def target(self, world: World) -> float:
        return world.rules.modes.first_to.kills

    def time_limit(self, world: World) -> float:
        return world.rules.modes.first_to.time
